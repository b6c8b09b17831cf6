package io.sluice.rules.procedure.bank;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Phrase;
import io.sluice.rules.procedure.Draft;
import java.time.Instant;
import java.util.List;

/** Why the sources about one Procedure cannot all be true, so that a person must look even if no money is open. */
public enum Conflict implements Phrase {
    SECOND_WORD("The bank said {1} and now says {2}."),
    NEVER_ARRIVED("The bank says that it took the money and did not pay it, and the books have it as paid."),
    OTHER_AMOUNT("The bank says {1}, for {2} instead of {3}."),
    OTHER_ACCOUNT("The bank says {1}, for the account {2} instead of {3}."),
    OTHER_BANK_ACCOUNT("The bank says {1}, for the bank account {2} instead of {3}."),
    MEANINGLESS_WORD("The bank says {1}, which has no meaning here."),
    NOT_SENT_BY_US("The bank says {1}, though Sluice has not sent it."),
    SHARED_REFERENCE("Procedure {1} already has the bank's reference {2}."),
    OTHER_MONEY("This is not the money of Procedure {1} after all."),
    LIKE_CREDITED_LINE(
            "The bank has given this money back, and Procedure {1} has already credited a statement's line of this amount, or of most of it. The account was suspended. If that line is this return, match it."),
    RESTORED(
            "The database was restored from an older backup, and this may have been paid since. Look for it on the bank's statement, and then resolve this case."),
    MAY_REPEAT_LOST(
            "This may repeat a transfer that was made in a time which the database has lost, so it has not been sent. If it does, end it. Resolving this case sends it."),
    OWN_UPLOAD(
            "The only statement that shows this payment is upload {1}, from someone who had a hand in it. Have someone else upload the bank's statement, or a supervisor close this case."),
    LIST_AWAITED(
            "The provider's list differed from the books before the upgrade. The next merchants' check of that day says by how much."),
    /** One that 0.1.0 stored as a sentence alone. */
    RECORDED("{1}");

    private final String template;

    Conflict(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }

    /** Whether a statement that covers its time says which source was right. */
    public boolean endsWithStatement() {
        return this == SECOND_WORD || this == OTHER_AMOUNT;
    }

    /** A conflict as a Procedure remembers it. One that people have dealt with is no longer open. */
    public record Raised(Conflict kind, List<String> arguments, Instant at, boolean open) {
        public Message message() {
            return kind.with(arguments.toArray());
        }
    }

    /** Polls and repeated reports say the same again and again, and that must not undo what people did about it. */
    public void raise(Draft draft, Object... values) {
        BankLeg leg = BankProgress.of(draft).bank;
        List<String> arguments = with(values).arguments();
        Raised known = leg.conflict;
        // The check after a restore keeps a payment from being made again, so no other conflict may take its place.
        boolean stays = known != null
                && ((known.kind == this && known.arguments.equals(arguments))
                        || (known.kind == RESTORED && known.open));
        if (!stays) {
            leg.conflict = new Raised(this, arguments, draft.now(), true);
        }
    }
}

package io.sluice.rules.payments.provider;

import static io.sluice.rules.procedure.State.ACCEPTED;
import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.SUBMITTING;
import static io.sluice.rules.procedure.Transition.leaving;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankRole;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a split and its refund share when an outside provider carries them out. The money stays frozen until the
 * provider's final word, and the ledger then mirrors what it has done.
 */
public abstract class AtProvider extends Lifecycle implements BankRole {
    protected static final String FREEZE = "available → frozen";
    protected static final String RELEASE = "frozen → available";

    private static final String UNSENT = "certainly unsent";
    private static final String DOUBTFUL = "outcome unknown";

    private final State done;

    /** Its own rows lead from {@code new/waiting} to {@code pending/submitting}, and those of this class on from there. */
    protected AtProvider(State done, List<Transition> own, Consumer<Draft> pay, Consumer<Draft> release) {
        super(
                State.WAITING,
                Stream.concat(own.stream(), rows(done, pay, release).stream()).toList());
        this.done = done;
    }

    // spotless:off
    private static List<Transition> rows(State done, Consumer<Draft> pay, Consumer<Draft> release) {
        Predicate<Draft> unsent = draft -> draft.progress().bank.certainlyUnsent();
        return List.of(
            leaving(SUBMITTING).when("the provider has accepted it, or done it", draft -> draft.progress().bank.accepted() || paid(draft))
                .to(ACCEPTED),
            leaving(ACCEPTED).when("the provider has done it", AtProvider::paid).to(done)
                .moving("frozen → payees", pay),
            leaving(SUBMITTING, ACCEPTED).on(Trigger.TRANSFER_DONE).when(DOUBTFUL, Draft::outcomeUnknown).to(done)
                .moving("frozen → payees", pay),

            leaving(SUBMITTING, ACCEPTED).on(Trigger.REFUSED).to(REJECTED)
                .doing(draft -> draft.fail(Code.PROVIDER_REFUSED)).moving(RELEASE, release),
            leaving(SUBMITTING, ACCEPTED).on(Trigger.TRANSFER_FAILED).when(DOUBTFUL, Draft::outcomeUnknown).to(REJECTED)
                .doing(draft -> draft.fail(Code.TRANSFER_FAILED)).moving(RELEASE, release),
            leaving(SUBMITTING).on(Trigger.STOPPED).when(UNSENT, unsent).to(REJECTED)
                .moving(RELEASE, release),
            leaving(SUBMITTING).on(Trigger.CANCEL).when(UNSENT, unsent).to(CANCELLED)
                .doing(draft -> draft.fail(Code.CANCELLED)).moving(RELEASE, release));
    }
    // spotless:on

    /** What each participant gets from a split, or gives back in a refund. The provider is sent these. */
    public abstract List<Share> lines(Procedure procedure);

    /** Rejects one that has not been sent, and returns whether it did. */
    public static boolean stop(Draft draft, Reason why, Draft.Cause cause) {
        if (draft.state().end() || !draft.progress().bank.certainlyUnsent()) {
            return false;
        }
        draft.fail(why);
        return draft.fire(Trigger.STOPPED, cause);
    }

    private static boolean paid(Draft draft) {
        return draft.progress().bank.finalWord() == BankResult.PAID;
    }

    @Override
    public final boolean needsSecondPerson(Action action) {
        return action == Action.TRANSFER_DONE || super.needsSecondPerson(action);
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return followsSettings(draft) && draft.paused()
                ? Flags.raiseAt(
                        draft,
                        draft.stateSince().plus(draft.settings().timings().unsentCase()),
                        Attention.NOT_SENT,
                        "The provider's channel is paused.")
                : null;
    }

    @Override
    public final boolean followsSettings(Draft draft) {
        return draft.state() == SUBMITTING && draft.progress().bank.certainlyUnsent();
    }

    @Override
    public final BankRole bankRole() {
        return this;
    }

    @Override
    public final boolean instructs(Draft draft) {
        return draft.terms().channel() != null;
    }

    @Override
    public final boolean sending(Draft draft) {
        return draft.state() == SUBMITTING || draft.state() == ACCEPTED;
    }

    @Override
    public final boolean beforeSending(Draft draft) {
        return !sending(draft) && !draft.state().end();
    }

    @Override
    public final ChannelRules.@Nullable Polling polling(ChannelRules channel) {
        return channel.splits();
    }

    @Override
    public final boolean understands(BankResult word) {
        return word == BankResult.PAID || word == BankResult.REFUSED;
    }

    @Override
    public final void confirmed(Draft draft) {
        CaseId mismatch = DisputedMoney.atProvider(draft.id());
        Cases.closeItself(draft.decision(), mismatch, "The provider now agrees with the books.");
        Undo.beyond(
                draft.decision(), mismatch, new Money(0, draft.terms().amount().ccy()));
    }

    @Override
    public final Verdict judge(Draft draft, BankResult word) {
        boolean booked = draft.state() == done;
        if (word != BankResult.PAID) {
            return booked ? Verdict.CONTRADICTS : Verdict.AGREES;
        }
        // The payer of a split that was given up has its money back, and the participants have it too.
        boolean twice = draft.state().end() && draft.terms().bizType() == BizType.SPLIT;
        return booked ? Verdict.AGREES : twice ? Verdict.CUSTOMER_GAINS : Verdict.CONTRADICTS;
    }
}

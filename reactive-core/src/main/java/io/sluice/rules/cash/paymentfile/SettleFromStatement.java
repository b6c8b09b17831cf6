package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.cash.suspense.Returns;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.review.ReviewId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Ends a filed withdrawal as its bank's statements say. It carries no evidence, so it may come twice, or late.
 *
 * @param returnTrusted a statement that no person brought shows its return
 */
public record SettleFromStatement(ProcedureId id, AccountId accountId, boolean returnTrusted)
        implements Command.Internal<SettleFromStatement.Result> {
    private static final String PAID = "The bank's statement shows it paid.";
    private static final String RETURNED = "The bank's statement shows it returned in full.";

    /** What came of it. */
    public enum Result {
        SETTLED,
        RETURN_NEEDS_APPROVAL,
        UNCHANGED
    }

    /** Whether these lines are a waiting payment's debit and nothing else. It is about to end then, and is no difference. */
    public static boolean pays(Procedure procedure, List<Shown.Line> lines) {
        return filed(procedure)
                && procedure.state() == State.TRANSFER_MANUAL
                && lines.size() == 1
                && count(procedure.terms(), lines, -1) == 1;
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(accountId, id, new Shown.Of(id));
    }

    @Override
    public Result decide(Decision decision) {
        Procedure withdrawal = decision.get(id);
        if (!filed(withdrawal)) {
            return Result.UNCHANGED;
        }
        Draft draft = Draft.of(decision, withdrawal);
        if (draft.state() == State.TRANSFER_MANUAL && plain(draft) && count(draft.terms(), lines(draft), -1) == 1) {
            new BankAnswers(draft).report(BankAnswer.of(BankResult.PAID, PAID));
        }
        if (returnTrusted) {
            reverseIfReturned(draft);
        }
        boolean moved = draft.state() != withdrawal.decided();
        if (moved) {
            draft.save();
        }
        boolean agrees = !Returns.is(draft) || lines(draft).size() == 1;
        return returned(draft) ? Result.RETURN_NEEDS_APPROVAL : moved && agrees ? Result.SETTLED : Result.UNCHANGED;
    }

    /** The returns on a statement that a person has uploaded wait for one approval. It is asked for once. */
    public record AskAboutReturns(
            long reconciliation, String uploader, List<String> otherUploaders, List<ProcedureId> ids)
            implements Command.Internal<ReviewId> {
        @Override
        public List<Key<?>> needs() {
            return Stream.<Key<?>>concat(Stream.of(review()), ids.stream()).toList();
        }

        @Override
        public ReviewId decide(Decision decision) {
            List<GiveBack.Item> items = ids.stream()
                    .filter(id -> OutgoingProgress.of(decision.get(id)).giveBackReview == null)
                    .map(id -> new GiveBack.Item(id, RETURNED))
                    .toList();
            if (decision.find(review()) == null && !items.isEmpty()) {
                new GiveBack(GiveBack.Source.STATEMENT, items)
                        .ask(
                                decision,
                                review(),
                                uploader,
                                otherUploaders,
                                Map.of("reconciliation_id", Long.toString(reconciliation)),
                                null);
            }
            return review();
        }

        private ReviewId review() {
            return new ReviewId(RepeatedRequests.id("returns", Long.toString(reconciliation)));
        }
    }

    static void reverseIfReturned(Draft draft) {
        if (returned(draft)) {
            new BankAnswers(draft).report(BankAnswer.of(BankResult.RETURNED, RETURNED));
        }
    }

    /** A return to a payer that comes back is an exposure, which offers to put its money into suspense again. */
    private static boolean returned(Draft draft) {
        return (draft.state() == State.TRANSFER_DONE || draft.state() == State.WAITING_TRADE)
                && plain(draft)
                && count(draft.terms(), lines(draft), 1) == 1
                && !Returns.is(draft);
    }

    /** Its amount, at most once each way. Anything else is an exposure. */
    private static boolean plain(Draft draft) {
        List<Shown.Line> lines = lines(draft);
        return Math.min(1, count(draft.terms(), lines, -1)) + Math.min(1, count(draft.terms(), lines, 1))
                == lines.size();
    }

    private static boolean filed(Procedure procedure) {
        return procedure.progress() instanceof OutgoingProgress progress && progress.paymentFile != null;
    }

    private static List<Shown.Line> lines(Draft draft) {
        return requireNonNullElse(draft.decision().find(new Shown.Of(draft.id())), Shown.NOTHING)
                .lines();
    }

    private static long count(Terms terms, List<Shown.Line> lines, int sign) {
        Money wanted =
                new Money(sign * terms.amount().minorUnits(), terms.amount().ccy()).asReconciled();
        return lines.stream().filter(line -> line.amount().equals(wanted)).count();
    }
}

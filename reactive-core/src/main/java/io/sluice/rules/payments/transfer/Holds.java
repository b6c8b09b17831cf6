package io.sluice.rules.payments.transfer;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What is done to a hold while it waits: it is captured, in one part or several, and increased. */
final class Holds {
    private Holds() {}

    static boolean expired(Draft draft) {
        Instant until = TransferProgress.of(draft).holdUntil;
        return until != null && !draft.now().isBefore(until);
    }

    static boolean partlyCaptured(Draft draft) {
        return TransferProgress.of(draft).captured > 0;
    }

    /** Whether this capture is to leave the rest frozen, and there is a rest. */
    static boolean staysOpen(Draft draft) {
        return !draft.portion().last() && draft.portion().minorUnits() < frozen(draft);
    }

    static void capture(Draft draft) {
        long frozen = frozen(draft);
        long part = draft.portion().minorUnits() == 0 ? frozen : draft.portion().minorUnits();
        if (part > frozen) {
            throw Rejection.invalid(
                    "amount", "must be at most the " + ccy(draft).format(frozen) + " that is held");
        }
        if (draft.portion().force()) {
            TransferDetails details = BookTransfer.details(draft.terms());
            TransferDetails.mustBeForceable(details.from(), details.to());
        }
        var money = new TransferMoney(draft);
        refuse(money.obstacle());
        if (Concern.newlyBlacklisted(draft.lifecycle().blacklistHits(draft), draft.progress().approved)) {
            throw Rejection.illegal("The payer or the payee has been blacklisted since this hold was made.");
        }
        money.capture(part);
    }

    /** A hold cannot go back to review with some of it paid, so whatever would need one is refused. */
    static void increase(Draft draft) {
        TransferProgress progress = TransferProgress.of(draft);
        long more = draft.portion().minorUnits();
        long total = draft.terms().amount().minorUnits() + progress.increased + more;
        if (total > Money.MAX_MINOR_UNITS) {
            throw Rejection.invalid(
                    "amount", "would take the hold past " + ccy(draft).format(Money.MAX_MINOR_UNITS));
        }
        var money = new TransferMoney(draft);
        refuse(money.obstacle());
        refuse(money.outflow().obstacle(draft.decision(), draft.account(), more));
        refuse(Debits.obstacleToIncrease(draft, total));
        Side payee = BookTransfer.details(draft.terms()).to();
        if (payee.accountId() == null && !payee.book().equals(Book.FEES)) {
            Creation.mustBeConfigured(
                    draft.decision(), "to_account_id", payee, draft.voucher().caller());
        }
        if (BookTransfer.counts(draft)) {
            countToday(draft, total);
        }
        if (!BookTransfer.concerns(draft).isEmpty()) {
            throw Rejection.illegal(
                    "This increase would need a review. Ask for the amount as a new hold, which can have one.");
        }
        Debits.count(draft, total);
        money.freezeMore(more);
        progress.increased += more;
    }

    /** An earlier day's total would be a second allowance, so the whole hold moves to the present day's. */
    private static void countToday(Draft draft, long total) {
        DayCount.set(draft, 0);
        draft.setTransactionDate(draft.settings()
                .calendar()
                .transactionDay(draft.market(), draft.now(), null)
                .date());
        DayCount.set(draft, total);
    }

    private static void refuse(@Nullable Reason obstacle) {
        if (obstacle != null) {
            boolean funds = obstacle.code() == Reason.Code.INSUFFICIENT_FUNDS;
            throw new Rejection(
                    funds ? Rejection.Code.INSUFFICIENT_FUNDS : Rejection.Code.ILLEGAL_TRANSITION,
                    null,
                    obstacle.text());
        }
    }

    private static long frozen(Draft draft) {
        return TransferProgress.of(draft).frozen(draft.terms());
    }

    private static Currency ccy(Draft draft) {
        return draft.terms().amount().ccy();
    }
}

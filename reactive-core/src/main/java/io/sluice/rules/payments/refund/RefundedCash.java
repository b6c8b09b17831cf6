package io.sluice.rules.payments.refund;

import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Unsettled;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.payments.transfer.TransferProgress;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Outflow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.SpentUnsettled;
import io.sluice.rules.procedure.UnsettledCash;

/** Undoes what a transfer did to unsettled money, so that a refund is no way to make that money withdrawable. */
final class RefundedCash {
    private RefundedCash() {}

    /** A split may have paid anyone, so only settled money goes back. */
    static Outflow outflow(Draft refund) {
        return Refunds.original(refund).terms().details() instanceof TransferDetails transfer
                ? Outflow.between(refund.decision(), transfer.to(), transfer.from())
                : Outflow.AWAY;
    }

    /** Runs once the refund has been allotted, and before its postings. */
    static void follow(Draft refund) {
        Procedure original = Refunds.original(refund);
        if (!(original.terms().details() instanceof TransferDetails transfer) || outflow(refund) == Outflow.AWAY) {
            return;
        }
        long amount = refund.terms().amount().minorUnits();
        AccountId giver = transfer.to().accountId();
        if (giver == null) {
            // A purchase uses up its unsettled money first, and its refunds give that back first.
            Unsettled spent = UnsettledCash.changedBy(original, transfer.from(), -1);
            long soFar = TransferProgress.of(original).refunds().taken().get(0);
            Unsettled back = spent.latest(soFar).minus(spent.latest(soFar - amount));
            UnsettledCash.add(refund, transfer.from(), back);
            if (transfer.from().accountId() != null && !transfer.to().book().equals(Book.FEES)) {
                SpentUnsettled.remove(refund, transfer.from().accountId(), back);
            }
            return;
        }
        // What the transfer itself brought goes back first. Taking other unsettled money would leave settled money in
        // its place.
        Account account = refund.decision().get(giver);
        Unsettled there = account.unsettled(refund.now());
        Unsettled brought = there.minus(there.minus(UnsettledCash.changedBy(original, transfer.to(), 1)))
                .latest(amount);
        Unsettled taken = brought.plus(there.minus(brought)
                .neededFor(amount - brought.total(), account.balance().available() - brought.total()));
        UnsettledCash.take(refund, transfer.to(), taken);
        UnsettledCash.add(refund, transfer.from(), taken);
        if (transfer.from().accountId() == null) {
            SpentUnsettled.add(refund, giver, taken);
        }
    }
}

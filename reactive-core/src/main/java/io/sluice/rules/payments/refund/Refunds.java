package io.sluice.rules.payments.refund;

import io.sluice.decision.Rejection;
import io.sluice.money.Apportionment;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.RefundTally;
import io.sluice.rules.payments.Refundable;
import io.sluice.rules.payments.transfer.BookTransfer;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The tally that a transfer or a split keeps of its refunds. */
public final class Refunds {
    private static final int MAX_WAITING = 100;

    private Refunds() {}

    /** What no refund, finished or not, has claimed. */
    public static long left(Procedure original) {
        boolean failed = original.state().end() && original.reason() != null;
        boolean transfer = original.terms().bizType() == BizType.TRANSFER;
        if (!(original.progress() instanceof Refundable progress)
                || failed
                || (transfer && !original.state().end())) {
            return 0;
        }
        long moved = transfer
                ? BookTransfer.moved(original)
                : original.terms().amount().minorUnits();
        return moved - progress.refunds().claimed();
    }

    /** About what an account has yet to give to an unfinished refund, beyond what is frozen. */
    public static long stillOwed(Procedure refund, AccountId account) {
        List<Share> payees = Refund.details(refund.terms()).payees();
        List<Long> parts = Apportionment.byWeight(
                refund.terms().amount().minorUnits(),
                payees.stream()
                        .map(payee -> BigInteger.valueOf(payee.minorUnits()))
                        .toList());
        return refund.state() != State.WAITING
                ? 0
                : parts.get(payees.stream().map(Share::side).toList().indexOf(Side.customer(account)));
    }

    static void claim(Decision decision, Procedure refund) {
        Draft original =
                Draft.of(decision, decision.get(Refund.details(refund.terms()).original()));
        RefundTally tally = ((Refundable) original.progress())
                .refunds()
                .claiming(refund.terms().amount().minorUnits());
        if (!original.state().end()) {
            if (tally.waiting().size() == MAX_WAITING) {
                throw Rejection.illegal(
                        MAX_WAITING + " refunds already wait for this split. Ask again once it is confirmed.");
            }
            tally = tally.waitingFor(Stream.concat(tally.waiting().stream(), Stream.of(refund.id()))
                    .toList());
        }
        ((Refundable) original.progress()).refunds(tally);
        original.save();
    }

    /** What each payee would give if the refund were paid now. */
    static List<Long> parts(Draft refund) {
        List<Long> shares = Refund.details(refund.terms()).payees().stream()
                .map(Share::minorUnits)
                .toList();
        List<Long> taken = ((Refundable) original(refund).progress()).refunds().taken();
        return Apportionment.takeBack(
                refund.terms().amount().minorUnits(),
                shares,
                taken.isEmpty() ? Collections.nCopies(shares.size(), 0L) : taken);
    }

    /** Fixes what each payee gives. */
    static void allot(Draft refund) {
        List<Long> parts = parts(refund);
        RefundProgress.of(refund).parts = parts;
        change(refund, tally -> tally.taking(parts, 1));
    }

    /** The refund has failed, so its amount can be refunded again. */
    static void giveUp(Draft refund) {
        change(
                refund,
                tally -> tally.claiming(-refund.terms().amount().minorUnits())
                        .taking(RefundProgress.of(refund).parts, -1)
                        .waitingFor(tally.waiting().stream()
                                .filter(id -> !id.equals(refund.id()))
                                .toList()));
    }

    static Procedure original(Draft refund) {
        return refund.decision().get(Refund.details(refund.terms()).original());
    }

    private static void change(Draft refund, UnaryOperator<RefundTally> change) {
        Draft original = Draft.of(refund.decision(), original(refund));
        ((Refundable) original.progress()).refunds(change.apply(((Refundable) original.progress()).refunds()));
        original.save();
    }
}

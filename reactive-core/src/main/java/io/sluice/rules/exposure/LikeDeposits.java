package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import java.util.List;

/** One arrival may be known under two ids. A correction must not credit one of them while the other has the money. */
public final class LikeDeposits {
    private LikeDeposits() {}

    /** For a correction that credits this Procedure's money. */
    public static void mustNotHaveItsMoney(Decision decision, Procedure deposit) {
        Terms terms = deposit.terms();
        AccountId account = terms.accountId();
        if (terms.bizType() != BizType.CASH_DEPOSIT || account == null) {
            return;
        }
        if (requireNonNullElse(decision.find(new Shown.Of(deposit.id())), Shown.NOTHING)
                .lines()
                .isEmpty()) {
            mustNotBeCreditedFromLine(decision, deposit, account);
        } else {
            mustHaveNoMissingTwin(
                    decision,
                    new UnshownDeposits(
                            account,
                            requireNonNull(terms.channel()),
                            terms.amount().minorUnits()));
        }
    }

    /** It was taken back because a statement lacked it, and its own word stands again since that was retracted. */
    private static void mustNotBeCreditedFromLine(Decision decision, Procedure deposit, AccountId account) {
        ProcedureId booking = LineKeys.standingCredit(
                decision,
                LineKeys.credited(
                        account,
                        deposit.terms().amount(),
                        TradingDay.dateAt(deposit.voucher().createdAt())));
        if (booking != null && !booking.equals(deposit.id())) {
            throw Rejection.illegal(
                    "Procedure " + booking
                            + " has credited a line of this amount to the account. Upload a statement that shows this deposit first.");
        }
    }

    private static void mustHaveNoMissingTwin(Decision decision, UnshownDeposits like) {
        for (UnshownDeposits.Deposit twin :
                requireNonNullElse(decision.find(like), List.<UnshownDeposits.Deposit>of())) {
            Exposure exposure = twin.missing() ? decision.find(Exposure.Id.of(twin.id())) : null;
            if (exposure != null
                    && exposure.standing() == Exposure.Standing.OPEN
                    && exposure.assessment().shown().open() < 0) {
                throw Rejection.illegal("This account has Procedure " + twin.id()
                        + ", a credit of the same amount which its statement lacks. Settle case " + exposure.caseId()
                        + " first.");
            }
        }
    }
}

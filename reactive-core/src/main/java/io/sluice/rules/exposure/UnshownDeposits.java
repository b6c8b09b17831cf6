package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNullElse;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;

/** Names an account's deposits of one amount on one channel whose credit no statement shows, and its returned withdrawals
 * that would come to that amount, in full or less a charge. */
public record UnshownDeposits(AccountId account, String channel, long minorUnits)
        implements Key<List<UnshownDeposits.Deposit>> {
    /** One of them. It is {@code missing} once the statements should have shown it. */
    public record Deposit(ProcedureId id, LocalDate day, boolean missing) {
        private boolean near(LocalDate other) {
            return Math.abs(ChronoUnit.DAYS.between(day, other)) <= LineKeys.NEAR_DAYS;
        }
    }

    /** Refuses to credit a line to an account that may have had the same money under another id. */
    public static void mustNotExplain(Decision decision, StrayLine line, AccountId account) {
        var key = new UnshownDeposits(account, line.channel(), line.amount().minorUnits());
        for (Deposit deposit : requireNonNullElse(decision.find(key), List.<Deposit>of())) {
            // A late report may come while the line waits to be booked.
            if (deposit.missing || deposit.near(line.day()) || deposit.near(TradingDay.dateAt(decision.now()))) {
                throw Rejection.illegal(
                        "This account has Procedure " + deposit.id
                                + ", a credit which no statement shows and which this line could be. Match the line to it instead.");
            }
        }
    }
}

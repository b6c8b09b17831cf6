package io.sluice.rules.settings;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Setting;
import java.time.Duration;
import java.util.Map;

/**
 * Which amounts are reviewed, by whom and how soon.
 *
 * @param currencies by currency code. In any other currency, everything goes to a supervisor.
 */
public record Policy(int version, Map<String, Thresholds> currencies, Sla sla) implements Setting {
    public static final Policy SHIPPED = new Policy(
            1,
            Map.of(
                    "USD", Thresholds.whole(50_000, 300_000, 100_000, 1_000_000),
                    "HKD", Thresholds.whole(400_000, 2_000_000, 800_000, 8_000_000),
                    "CNH", Thresholds.whole(350_000, 2_000_000, 700_000, 7_000_000)),
            new Sla(Duration.ofMinutes(15), Duration.ofHours(1), Duration.ofMinutes(15), 95, 90));

    /** In minor units. */
    public record Thresholds(
            long withdrawalReviewAbove, long depositReviewAbove, long operatorBelow, long twoSupervisorsAbove) {

        private static Thresholds whole(long withdrawal, long deposit, long operator, long twoSupervisors) {
            return new Thresholds(withdrawal * 100, deposit * 100, operator * 100, twoSupervisors * 100);
        }
    }

    /**
     * Both limits count from when a review opens. Its assignee is warned {@code warnBefore} the second runs out. Each
     * target is the percentage of reviews that should meet that limit.
     */
    public record Sla(
            Duration assignWithin, Duration decideWithin, Duration warnBefore, int assignTarget, int decideTarget) {}

    public boolean reviewsWithdrawal(Money dayTotal) {
        Thresholds limits = currencies.get(dayTotal.ccy().code());
        return limits == null || dayTotal.minorUnits() > limits.withdrawalReviewAbove();
    }

    public boolean reviewsDeposit(Money amount) {
        Thresholds limits = currencies.get(amount.ccy().code());
        return limits == null || amount.minorUnits() > limits.depositReviewAbove();
    }

    /** Who must approve this amount, at the least. */
    public Tier tier(Money amount) {
        Thresholds limits = currencies.get(amount.ccy().code());
        if (limits != null && amount.minorUnits() > limits.twoSupervisorsAbove()) {
            return Tier.TWO_SUPERVISORS;
        }
        boolean small = limits != null && amount.minorUnits() < limits.operatorBelow();
        return small ? Tier.OPERATOR : Tier.SUPERVISOR;
    }
}

package io.sluice.rules.settings;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Setting;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Which amounts are reviewed, by whom and how soon.
 *
 * @param currencies by currency code. In any other currency, everything goes to a supervisor.
 * @param users by user id, and then by currency code: thresholds that take the place of those for that user
 * @param returnsThirdParties money from anyone but the holder goes back, and no supervisor can let it in
 */
public record Policy(
        int version,
        Map<String, Thresholds> currencies,
        Map<String, Map<String, Thresholds>> users,
        Sla sla,
        boolean returnsThirdParties)
        implements Setting {
    public static final Policy SHIPPED = new Policy(
            1,
            Map.of(
                    "USD", Thresholds.whole(50_000, 300_000, 100_000, 1_000_000),
                    "HKD", Thresholds.whole(400_000, 2_000_000, 800_000, 8_000_000),
                    "CNH", Thresholds.whole(350_000, 2_000_000, 700_000, 7_000_000)),
            Map.of(),
            new Sla(Duration.ofMinutes(15), Duration.ofHours(1), Duration.ofMinutes(15), 95, 90),
            false);

    /** In minor units. */
    public record Thresholds(
            long withdrawalReviewAbove, long depositReviewAbove, long operatorBelow, long twoSupervisorsAbove) {

        private static Thresholds whole(long withdrawal, long deposit, long operator, long twoSupervisors) {
            return new Thresholds(withdrawal * 100, deposit * 100, operator * 100, twoSupervisors * 100);
        }

        private String inWords(String code) {
            Currency ccy = Currency.of(code);
            return "%s: withdrawal_review_above %s, deposit_review_above %s, operator_below %s, two_supervisors_above %s"
                    .formatted(
                            code,
                            ccy.format(withdrawalReviewAbove),
                            ccy.format(depositReviewAbove),
                            ccy.format(operatorBelow),
                            ccy.format(twoSupervisorsAbove));
        }
    }

    /**
     * Both limits count from when a review opens. Its assignee is warned {@code warnBefore} the second runs out. Each
     * target is the percentage of reviews that should meet that limit.
     */
    public record Sla(
            Duration assignWithin, Duration decideWithin, Duration warnBefore, int assignTarget, int decideTarget) {}

    public boolean reviewsWithdrawal(Weight weight) {
        return !covers(weight) || compare(weight, Thresholds::withdrawalReviewAbove) > 0;
    }

    public boolean reviewsDeposit(Weight weight) {
        return !covers(weight) || compare(weight, Thresholds::depositReviewAbove) > 0;
    }

    /** Who must approve it, at the least. */
    public Tier tier(Weight weight) {
        if (!covers(weight)) {
            return Tier.SUPERVISOR;
        }
        if (compare(weight, Thresholds::twoSupervisorsAbove) > 0) {
            return Tier.TWO_SUPERVISORS;
        }
        return compare(weight, Thresholds::operatorBelow) < 0 ? Tier.OPERATOR : Tier.SUPERVISOR;
    }

    /** A line for each set of thresholds. History is held to these very words, so they are part of what is stored. */
    public List<String> inWords() {
        List<String> lines = new ArrayList<>();
        new TreeMap<>(currencies).forEach((code, limits) -> lines.add(limits.inWords(code)));
        new TreeMap<>(users)
                .forEach((user, own) -> new TreeMap<>(own)
                        .forEach((code, limits) -> lines.add("user " + user + ", " + limits.inWords(code))));
        if (returnsThirdParties) {
            lines.add("third_party_deposits return");
        }
        return lines;
    }

    private boolean covers(Weight weight) {
        return thresholds(weight, weight.own().ccy().code()) != null;
    }

    private @Nullable Thresholds thresholds(Weight weight, String code) {
        Map<String, Thresholds> own = weight.userId() == null ? null : users.get(weight.userId());
        return own != null && own.containsKey(code) ? own.get(code) : currencies.get(code);
    }

    /**
     * Whether the weight is below, at or above one kind of threshold. Each currency counts as a share of its own threshold,
     * so no exchange rate is needed: half of one and half of another are at it. A currency with no thresholds has no share,
     * since a supervisor sees all of it anyway.
     */
    private int compare(Weight weight, ToLongFunction<Thresholds> kind) {
        Money own = weight.own();
        long ownLimit =
                kind.applyAsLong(requireNonNull(thresholds(weight, own.ccy().code())));
        if (weight.others().isEmpty() || ownLimit == 0) {
            return Long.compare(own.minorUnits(), ownLimit);
        }
        // The shares are added as one exact fraction, used / allowed.
        BigInteger used = BigInteger.valueOf(own.minorUnits());
        BigInteger allowed = BigInteger.valueOf(ownLimit);
        for (Map.Entry<String, Long> other : weight.others().entrySet()) {
            Thresholds limits = thresholds(weight, other.getKey());
            if (limits != null) {
                BigInteger limit = BigInteger.valueOf(kind.applyAsLong(limits));
                if (limit.signum() == 0) {
                    return 1;
                }
                used = used.multiply(limit)
                        .add(BigInteger.valueOf(other.getValue()).multiply(allowed));
                allowed = allowed.multiply(limit);
            }
        }
        return used.compareTo(allowed);
    }
}

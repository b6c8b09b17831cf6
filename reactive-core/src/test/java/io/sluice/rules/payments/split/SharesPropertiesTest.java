package io.sluice.rules.payments.split;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.money.Apportionment;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.payments.RefundTally;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.LongRange;

class SharesPropertiesTest {
    private static final Currency HKD = Currency.of("HKD");

    @Provide
    Arbitrary<Formula> formulas() {
        Arbitrary<Long> fixed =
                Arbitraries.oneOf(Arbitraries.just(0L), Arbitraries.longs().between(0, 100_000));
        return Combinators.combine(fixed, Arbitraries.longs().between(0, Percent.ALL.millionths()))
                .as(Map::entry)
                .list()
                .ofMinSize(1)
                .ofMaxSize(12)
                .map(wishes -> {
                    List<Formula.Participant> participants = new ArrayList<>();
                    long free = Percent.ALL.millionths();
                    for (Map.Entry<Long, Long> wish : wishes) {
                        long percent = wish.getValue() % (free + 1);
                        participants.add(new Formula.Participant(
                                new AccountId(participants.size() + 1), wish.getKey(), new Percent(percent)));
                        free -= percent;
                    }
                    return new Formula(participants, new AccountId(1 + free % wishes.size()), null);
                });
    }

    @Provide
    Arbitrary<List<Long>> shares() {
        return Arbitraries.oneOf(
                        Arbitraries.longs().between(0, 20), Arbitraries.longs().between(0, Money.MAX_MINOR_UNITS / 12))
                .list()
                .ofMinSize(1)
                .ofMaxSize(12);
    }

    @Property(tries = 2000, seed = "3")
    void sharesAddUpAndEachIsWithinACentOfItsExactValue(
            @ForAll("formulas") Formula formula, @ForAll @LongRange(min = 1, max = Money.MAX_MINOR_UNITS) long amount) {
        Formula.Calculation result = formula.divide(new Money(amount, HKD), 0);
        long rest = amount
                - formula.participants().stream()
                        .mapToLong(Formula.Participant::fixed)
                        .sum();
        if (rest < 0) {
            assertThat(result.fault()).contains("fixed amounts");
            return;
        }
        assertThat(Share.total(result.payees())).isEqualTo(amount);
        for (int index = 0; index < result.lines().size(); index++) {
            Formula.Participant one = formula.participants().get(index);
            BigDecimal exact = BigDecimal.valueOf(rest)
                    .multiply(BigDecimal.valueOf(one.percent().millionths(), 8))
                    .add(BigDecimal.valueOf(one.fixed()));
            BigDecimal error =
                    BigDecimal.valueOf(result.lines().get(index).share()).subtract(exact);
            assertThat(one.accountId().equals(formula.remainderTo()) ? error.negate() : error.abs())
                    .isLessThan(BigDecimal.ONE);
        }
    }

    @Property(tries = 1000, seed = "4")
    void partialRefundsNeverTakeMoreThanAShareAndEndAtExactlyIt(
            @ForAll("shares") List<Long> shares, @ForAll long seed) {
        var random = new SplittableRandom(seed);
        List<List<Long>> refunds = new ArrayList<>();
        RefundTally tally = RefundTally.NONE.taking(Collections.nCopies(shares.size(), 0L), 1);
        for (long left = sum(shares); left > 0; left = sum(shares) - sum(tally.taken())) {
            long amount =
                    refunds.size() > 40 ? left : 1 + random.nextLong(random.nextBoolean() ? left : Math.min(left, 3));
            List<Long> parts = Apportionment.takeBack(amount, shares, tally.taken());
            assertThat(sum(parts)).isEqualTo(amount);
            refunds.add(parts);
            tally = tally.taking(parts, 1);
            for (int index = 0; index < shares.size(); index++) {
                assertThat(parts.get(index)).isNotNegative();
                assertThat(tally.taken().get(index)).isLessThanOrEqualTo(shares.get(index));
            }
            if (random.nextInt(5) == 0) {
                // A provider refuses an earlier one.
                tally = tally.taking(refunds.remove(random.nextInt(refunds.size())), -1);
            }
        }
        assertThat(tally.taken()).isEqualTo(shares);
    }

    @Example
    void refundsOfOneCentStayInProportion() {
        RefundTally tally = RefundTally.NONE.taking(List.of(0L, 0L), 1);
        for (int cent = 0; cent < 500; cent++) {
            tally = tally.taking(Apportionment.takeBack(1, List.of(120L, 880L), tally.taken()), 1);
        }
        assertThat(tally.taken()).containsExactly(60L, 440L);
    }

    @Example
    void aTieGoesToTheEarlierParticipant() {
        assertThat(Apportionment.byWeight(101, Collections.nCopies(3, BigInteger.ONE)))
                .containsExactly(34L, 34L, 33L);
    }

    private static long sum(List<Long> amounts) {
        return amounts.stream().mapToLong(Long::longValue).sum();
    }
}

package io.sluice.rules.exposure;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Holds what a provider has carried out against what the ledger mirrors, side by side. No bank's house account is
 * involved, so {@code bank} is what the provider has moved in all, and what is open is what the sides lack together.
 *
 * @param due what each side gets by the provider's evidence; negative for what it gives
 * @param own the same by the Procedure's own postings
 */
public record ProviderFigures(Exposure exposure, Currency ccy, List<Share> due, List<Share> own) {
    /** The payer is the side whose part is no merchant's sale or refund. */
    public Assessment assess(boolean conflict, Side payer) {
        List<Side> sides = Stream.of(
                        due.stream().map(Share::side),
                        own.stream().map(Share::side),
                        exposure.inputs().booked().flatMap(one -> Stream.of(one.from(), one.to())))
                .flatMap(some -> some)
                .distinct()
                .toList();
        List<Share> gaps = shares(
                sides,
                side -> Assessment.of(due, side)
                        - Assessment.of(own, side)
                        - exposure.inputs()
                                .booked()
                                .mapToLong(one -> one.change(side))
                                .sum(),
                gap -> gap != 0);
        long moved = gains(due);
        long open = gains(gaps) * (moved < gains(own) ? -1 : 1);
        Share lacking =
                gaps.stream().filter(gap -> gap.minorUnits() > 0).findFirst().orElse(null);
        Share holding =
                gaps.stream().filter(gap -> gap.minorUnits() < 0).findFirst().orElse(null);
        return new Assessment(
                List.of(new Assessment.Figure(ccy, moved, moved - open)),
                conflict,
                lacking == null || holding == null
                        ? null
                        : new Case.Offer(
                                holding.side(),
                                lacking.side(),
                                new Money(Math.min(lacking.minorUnits(), -holding.minorUnits()), ccy)),
                gaps,
                null,
                0,
                customers(shares(sides, side -> -Assessment.of(gaps, side), excess -> excess > 0)),
                customers(shares(
                        sides,
                        side -> side.equals(payer) ? 0 : Assessment.of(own, side) - payable(side, gaps),
                        left -> left != 0)));
    }

    /** A merchant is paid what the provider says that it got, but only as far as the books have given it that. */
    private long payable(Side side, List<Share> gaps) {
        return Assessment.of(due, side) - Math.max(0, Assessment.of(gaps, side));
    }

    private static List<Share> shares(List<Side> sides, ToLongFunction<Side> amount, LongPredicate kept) {
        return sides.stream()
                .map(side -> new Share(side, amount.applyAsLong(side)))
                .filter(share -> kept.test(share.minorUnits()))
                .toList();
    }

    private static List<Share> customers(List<Share> shares) {
        return shares.stream().filter(share -> share.side().accountId() != null).toList();
    }

    private static long gains(List<Share> shares) {
        return shares.stream()
                .mapToLong(share -> Math.max(0, share.minorUnits()))
                .sum();
    }
}

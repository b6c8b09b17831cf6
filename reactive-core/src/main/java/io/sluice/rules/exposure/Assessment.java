package io.sluice.rules.exposure;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an exposure comes to.
 *
 * @param figures one for each currency, the movement's own first
 * @param offer the correction that would close the first of them that is open
 * @param gaps for a provider's order: what each side lacks, or has too much of if it is negative
 * @param counterpart whose money a difference at a bank is; null for a line, which may be anybody's
 * @param excused what a reversal that two people chose has given the customer against the evidence, in minor units
 * @param overpaid what customers hold beyond their due, by the bank's own showing
 * @param disputedSales what payouts leave out of an order's own postings, by participant: what its provider denies, or
 *     has refunded; negative for what corrections have added
 */
public record Assessment(
        List<Figure> figures,
        boolean conflict,
        Case.@Nullable Offer offer,
        List<Share> gaps,
        @Nullable Side counterpart,
        long excused,
        List<Share> overpaid,
        List<Share> disputedSales) {
    static final Assessment NONE = new Assessment(List.of(), false, null, List.of(), null, 0, List.of(), List.of());

    /** In minor units. Money into the firm's bank account is positive. */
    public record Figure(Currency ccy, long bank, long booked) {
        public long open() {
            return bank - booked;
        }

        /** Whether this is an earlier figure, or what corrections have left of it. */
        boolean within(Figure earlier) {
            return ccy.equals(earlier.ccy)
                    && bank == earlier.bank
                    && Long.signum(open()) == Long.signum(earlier.open())
                    && Math.abs(open()) <= Math.abs(earlier.open());
        }
    }

    public boolean even() {
        return figures.stream().allMatch(figure -> figure.open() == 0);
    }

    /** The first figure that is open, or else the movement's own. */
    public Figure shown() {
        return figures.stream().filter(figure -> figure.open() != 0).findFirst().orElse(figures.get(0));
    }

    /** CNY and CNH count as one. */
    public long open(Currency ccy) {
        Money none = new Money(0, ccy).asReconciled();
        return figures.stream()
                .filter(figure -> new Money(0, figure.ccy).asReconciled().equals(none))
                .mapToLong(Figure::open)
                .sum();
    }

    /** What a list has for one side. */
    public static long of(List<Share> shares, Side side) {
        return shares.stream()
                .filter(share -> share.side().equals(side))
                .mapToLong(Share::minorUnits)
                .sum();
    }
}

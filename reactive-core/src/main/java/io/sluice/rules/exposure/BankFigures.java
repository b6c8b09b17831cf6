package io.sluice.rules.exposure;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a bank has moved against what is booked on its house account, and finds the correction.
 *
 * @param ccy the movement's own, under the name that its account uses
 * @param own what the Procedure itself has posted on the house account
 * @param counterpart whose money it is, and so the other side of a correction
 */
record BankFigures(Exposure exposure, Currency ccy, long own, Side counterpart) {
    List<Assessment.Figure> of(List<Money> movements) {
        Currency reconciled = new Money(0, ccy).asReconciled().ccy();
        Map<Currency, Long> bank = new LinkedHashMap<>(Map.of(reconciled, 0L));
        movements.forEach(moved -> bank.merge(moved.ccy(), moved.minorUnits(), Long::sum));
        exposure.inputs()
                .booked()
                .forEach(one -> bank.putIfAbsent(one.amount().asReconciled().ccy(), 0L));
        return bank.entrySet().stream()
                .map(entry -> {
                    boolean main = entry.getKey().equals(reconciled);
                    long corrected = -exposure.inputs()
                            .booked()
                            .filter(one -> one.in(entry.getKey()))
                            .mapToLong(one -> one.change(exposure.bank()))
                            .sum();
                    return new Assessment.Figure(
                            main ? ccy : entry.getKey(), entry.getValue(), (main ? own : 0) + corrected);
                })
                .toList();
    }

    /** What earlier corrections have given or taken is undone first, with whoever they were made. */
    Case.@Nullable Offer offer(List<Assessment.Figure> figures) {
        Assessment.Figure figure =
                figures.stream().filter(one -> one.open() != 0).findFirst().orElse(null);
        if (figure == null) {
            return null;
        }
        long open = figure.open();
        List<Correction> booked =
                exposure.inputs().booked().filter(one -> one.in(figure.ccy())).toList();
        for (Correction earlier : booked) {
            // 0.1.0 allowed corrections with no bank on either side, so either side may have stood in for it.
            for (Side side : List.of(earlier.from(), earlier.to())) {
                long given = booked.stream().mapToLong(one -> one.change(side)).sum();
                if (!side.book().atBank() && Long.signum(given) == -Long.signum(open)) {
                    long amount = Math.min(Math.abs(given), Math.abs(open));
                    return offer(side, open, new Money(amount, earlier.amount().ccy()));
                }
            }
        }
        return offer(
                figure.ccy().equals(ccy) ? counterpart : Side.house(Book.FEES),
                open,
                new Money(Math.abs(open), figure.ccy()));
    }

    /** Who holds what the books have given out beyond the bank's figure: those whom corrections credited, and then the counterpart. */
    List<Share> holders(long excess) {
        List<Share> holders = new ArrayList<>();
        long left = excess;
        for (Side side :
                exposure.inputs().booked().map(Correction::to).distinct().toList()) {
            long given = exposure.inputs()
                    .booked()
                    .filter(one -> one.in(ccy))
                    .mapToLong(one -> one.change(side))
                    .sum();
            if (given > 0 && left > 0 && !side.equals(exposure.bank())) {
                holders.add(new Share(side, Math.min(given, left)));
                left -= given;
            }
        }
        if (left > 0) {
            holders.add(new Share(counterpart, left));
        }
        return holders;
    }

    private Case.Offer offer(Side side, long open, Money amount) {
        return open > 0 ? new Case.Offer(exposure.bank(), side, amount) : new Case.Offer(side, exposure.bank(), amount);
    }
}

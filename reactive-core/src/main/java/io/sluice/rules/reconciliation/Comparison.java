package io.sluice.rules.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One Procedure against every line that its bank has ever shown for it.
 *
 * @param legs its movements on the bank's house account, oldest first
 * @param lines oldest first
 */
public record Comparison(Procedure procedure, List<Leg> legs, List<Shown.Line> lines) {

    /** A movement in the books, signed as a statement would show it. */
    public record Leg(Instant at, long minorUnits) {}

    /** Null if they agree, or if the statement that will tell is still to come. */
    public @Nullable Difference difference(CoveredDays coverage) {
        long forward = count(expected());
        long back = count(new Money(-expected().minorUnits(), ccy()));
        long atBank = forward - back;
        long inBooks = timesMoved();
        boolean cameBack =
                legs.size() > 1 || finalWord() == BankResult.RETURNED || finalWord() == BankResult.TAKEN_NOT_PAID;
        if (forward + back < lines.size() || (forward == 0 && back > 0 && !cameBack)) {
            return gapAfter(LocalDate.MAX).isEmpty() ? null : ofLines(Difference.Kind.AMOUNT_MISMATCH);
        }
        if (atBank == inBooks) {
            return null;
        }
        if (atBank > inBooks ? forward > 1 : back > 1) {
            return ofLines(Difference.Kind.DUPLICATE);
        }
        if (atBank > inBooks) {
            return paidAtBankOnly(coverage);
        }
        if (forward > 0) {
            Shown.Line last = lines.get(lines.size() - 1);
            return coverage.carries(last) ? null : ofLines(Difference.Kind.STATUS_MISMATCH);
        }
        return !legs.isEmpty()
                        && coverage.due(
                                BankProgress.of(procedure).bank.doubtSince(),
                                legs.get(0).at(),
                                ccy())
                ? of(Difference.Kind.BOOK_ONLY, coverage.dueOn(legs.get(0).at()))
                : null;
    }

    /** The day on which the bank moved it, if that is not the day on which we booked it. */
    public @Nullable LocalDate otherBankDate() {
        return legs.isEmpty()
                ? null
                : lines.stream()
                        .filter(line -> line.amount().equals(expected()))
                        .findFirst()
                        .map(Shown.Line::day)
                        .filter(day -> !day.equals(TradingDay.dateAt(legs.get(0).at())))
                        .orElse(null);
    }

    /** By currency: the bank's side less ours, at the end of a day. */
    public Map<Currency, Long> gapAfter(LocalDate day) {
        Map<Currency, Long> gap = new HashMap<>();
        lines.stream()
                .filter(line -> !line.day().isAfter(day))
                .forEach(line -> gap.merge(line.amount().ccy(), line.amount().minorUnits(), Long::sum));
        legs.stream()
                .filter(leg -> !TradingDay.dateAt(leg.at()).isAfter(day))
                .forEach(leg -> gap.merge(ccy(), -leg.minorUnits(), Long::sum));
        gap.values().removeIf(amount -> amount == 0);
        return gap;
    }

    private long timesMoved() {
        return legs.stream()
                .mapToLong(leg -> (leg.minorUnits() > 0) == (expected().minorUnits() > 0) ? 1 : -1)
                .sum();
    }

    private @Nullable Difference paidAtBankOnly(CoveredDays coverage) {
        if (finalWord() == BankResult.TAKEN_NOT_PAID && !procedure.state().end()) {
            // The bank has said so, and the refund has its own time limit.
            return null;
        }
        if (finalWord() == BankResult.RETURNED) {
            Instant back = legs.size() > 1 ? legs.get(legs.size() - 1).at() : procedure.updatedAt();
            return coverage.due(back, ccy()) ? of(Difference.Kind.STATUS_MISMATCH, coverage.dueOn(back)) : null;
        }
        Shown.Line last = lines.get(lines.size() - 1);
        boolean carried = !procedure.state().end() && coverage.carries(last, procedure.updatedAt());
        return carried ? null : ofLines(Difference.Kind.STATUS_MISMATCH);
    }

    private Difference ofLines(Difference.Kind kind) {
        return of(kind, lines.get(lines.size() - 1).day());
    }

    private Difference of(Difference.Kind kind, LocalDate day) {
        Terms terms = procedure.terms();
        Money bank = lines.stream()
                .map(Shown.Line::amount)
                .reduce((sum, next) -> new Money(
                        next.minorUnits() + (sum.ccy().equals(next.ccy()) ? sum.minorUnits() : 0), next.ccy()))
                .orElse(null);
        var book = new Money(legs.stream().mapToLong(Leg::minorUnits).sum(), ccy());
        var ours = new Difference.Ours(
                procedure.id(),
                procedure.version(),
                procedure.state(),
                terms.accountId(),
                new Money(expected().minorUnits(), terms.amount().ccy()));
        return new Difference(kind, requireNonNull(terms.channel()), day, reference(), bank, book, ours, null);
    }

    public String reference() {
        return CashLifecycle.reference(procedure.voucher());
    }

    private Money expected() {
        long amount = procedure.terms().amount().minorUnits();
        return new Money(procedure.terms().bizType().comesIn() ? amount : -amount, ccy());
    }

    private Currency ccy() {
        return procedure.terms().amount().asReconciled().ccy();
    }

    private long count(Money amount) {
        return lines.stream().filter(line -> line.amount().equals(amount)).count();
    }

    private @Nullable BankResult finalWord() {
        return BankProgress.of(procedure).bank.finalWord();
    }
}

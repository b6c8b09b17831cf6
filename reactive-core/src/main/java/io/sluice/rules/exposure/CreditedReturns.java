package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A statement may show a withdrawal's return under the bank's own reference, and less a charge. That line has no
 * Procedure, so it may have been credited to the customer by the time that the bank reports the return.
 */
public final class CreditedReturns {
    /** In minor units. What lacks more than this, or lacks half, is not taken for a return. */
    private static final long LARGEST_CHARGE = 50_000;

    /** Names the deposits and adjustments that a withdrawal's account has had since, and that are no larger than it. */
    public record Since(ProcedureId withdrawal) implements Key<List<ProcedureId>> {}

    private CreditedReturns() {}

    /** The largest withdrawal that a credit of this much can be the return of. Both are in minor units. */
    public static long largestReturnedAs(long arrived) {
        return arrived + Math.min(arrived - 1, LARGEST_CHARGE);
    }

    /** The booking that has credited such a line, if one has: at any time since the withdrawal, or in full in the last days. */
    public static @Nullable ProcedureId find(Decision decision, ProcedureId withdrawal, Voucher voucher) {
        Terms terms = voucher.terms();
        AccountId account = requireNonNull(terms.accountId());
        LocalDate today = TradingDay.dateAt(decision.now());
        ProcedureKey inFull = LineKeys.credited(account, terms.amount(), today);
        decision.need(List.of(inFull, new Since(withdrawal), new Shown.Of(withdrawal)));
        if (decision.find(inFull) != null) {
            return decision.find(inFull);
        }
        if (hasItsOwnLine(decision, withdrawal)) {
            return null;
        }

        List<ProcedureId> stored = requireNonNullElse(decision.find(new Since(withdrawal)), List.of());
        decision.need(stored);
        Map<ProcedureKey, ProcedureId> suspects = new LinkedHashMap<>();
        // What was loaded lacks whatever this very batch has booked.
        Stream.concat(stored.stream().map(decision::get), decision.written(Procedure.class).stream())
                .filter(one -> account.equals(one.terms().accountId())
                        && one.reason() == null
                        && one.voucher().createdAt().isAfter(voucher.createdAt()))
                .forEach(one -> {
                    long arrived = arrived(decision, one, requireNonNull(terms.channel()));
                    long paid = terms.amount().minorUnits();
                    if (arrived <= paid && paid <= largestReturnedAs(arrived)) {
                        suspects.put(
                                LineKeys.credited(
                                        account,
                                        new Money(arrived, terms.amount().ccy()),
                                        TradingDay.dateAt(one.voucher().createdAt())),
                                one.id());
                    }
                });
        // Only money that was booked from a line has taken such a key.
        decision.need(List.copyOf(suspects.keySet()));
        return suspects.entrySet().stream()
                .filter(suspect -> decision.find(suspect.getKey()) != null)
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(null);
    }

    /** A return that the bank reports for another amount is booked by a correction, unless its line has been. */
    public static void mustNotHaveItsMoney(Decision decision, Procedure withdrawal) {
        BankLeg.Stated stated = BankProgress.of(withdrawal).bank.stated();
        if (withdrawal.terms().bizType() != BizType.CASH_WITHDRAW
                || withdrawal.terms().accountId() == null
                || stated == null
                || stated.word() != BankResult.RETURNED
                || hasItsOwnLine(decision, withdrawal.id())) {
            return;
        }
        ProcedureId booking = find(decision, withdrawal.id(), withdrawal.voucher());
        if (booking != null) {
            throw Rejection.illegal(
                    "Procedure " + booking
                            + " has credited a line that could be this return. Match that line first, or upload a statement that shows the return.");
        }
    }

    private static boolean hasItsOwnLine(Decision decision, ProcedureId withdrawal) {
        return requireNonNullElse(decision.find(new Shown.Of(withdrawal)), Shown.NOTHING)
                        .first(1)
                != null;
    }

    /** What came into this bank for a deposit, or in the line that an adjustment books. Otherwise 0. */
    private static long arrived(Decision decision, Procedure booking, String channel) {
        Terms terms = booking.terms();
        if (terms.bizType() == BizType.CASH_DEPOSIT) {
            return channel.equals(terms.channel()) ? terms.amount().minorUnits() : 0;
        }
        String name = terms.details() instanceof LineKeys.NamesCase named
                ? decision.get(named.caseId()).exposure()
                : null;
        if (name == null || Exposure.Id.parse(name).line() == 0) {
            return 0;
        }
        Exposure line = decision.get(Exposure.Id.parse(name));
        return line.channel().equals(channel)
                ? line.assessment().figures().get(0).bank()
                : 0;
    }
}

package io.sluice.rules.restore;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.exposure.Correction;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.Concern;
import io.sluice.rules.settings.LostTime;
import java.time.Period;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Finds the transfers of a lost time that a request could be asking for again. A lost payment is a debit on a statement
 * of those days that has no Procedure. It stays one until a Procedure is tied to it, even if people have booked it,
 * because its caller may come back at any time.
 */
public final class LostPayments {
    /** Names the lines with no Procedure in one lost time, within a range of signed minor units. Oldest first. */
    public record Among(LostTime time, Currency ccy, long least, long most) implements Key<List<StrayLine>> {}

    private LostPayments() {}

    /** For a withdrawal or a return to a payer. It loads nothing unless the channel has lost time. */
    public static List<StrayLine> repeatedBy(Draft payment) {
        List<LostTime> times = closedBefore(payment);
        if (times.isEmpty()) {
            return List.of();
        }
        Money amount = payment.terms().amount().asReconciled();
        // A bank may show all the payments of a file as one debit.
        long largest = payment.channel().automatic() ? amount.minorUnits() : Money.MAX_MINOR_UNITS;
        List<Among> searches = times.stream()
                .map(lost -> firstPayoutSince(payment, lost)
                        ? new Among(lost, amount.ccy(), -Money.MAX_MINOR_UNITS, -1)
                        : new Among(lost, amount.ccy(), -largest, -amount.minorUnits()))
                .toList();
        return untied(payment.decision(), searches).stream()
                .filter(line -> couldBe(payment, line))
                .toList();
    }

    /** Whether it could be a lost payment, and nobody has said whether it is. */
    public static boolean awaitsCheck(Draft payment) {
        return !payment.progress().approved.contains(Concern.LOST_PAYMENT)
                && !BankProgress.of(payment).bank.shownPaid()
                && !repeatedBy(payment).isEmpty();
    }

    /** For a person who starts a transfer that no review has compared with the lost payments. */
    public static void mustBeChecked(Draft payment) {
        if (awaitsCheck(payment)) {
            throw Rejection.illegal("This may be a payment that was made before a restore. It is reviewed first.");
        }
    }

    /**
     * Whether a lost time has a credit of a pull's amount that nobody has booked. Once one has been booked to an account,
     * it holds up only that account's next pull.
     */
    public static boolean mayRepeatPull(Draft pull) {
        List<LostTime> times = closedBefore(pull);
        if (times.isEmpty()) {
            return false;
        }
        Decision decision = pull.decision();
        Money amount = pull.terms().amount().asReconciled();
        List<Among> searches = times.stream()
                .map(lost -> new Among(lost, amount.ccy(), amount.minorUnits(), amount.minorUnits()))
                .toList();
        boolean unbooked = untied(decision, searches).stream()
                .map(line -> decision.find(Exposure.Id.ofLine(line.id())))
                .anyMatch(exposure -> exposure == null || !exposure.assessment().even());
        return unbooked || times.stream().anyMatch(lost -> firstPullSinceBooking(pull, lost));
    }

    /** The key of the Procedure that a line is tied to. Reconciliation moves the line to whoever has it. */
    static ProcedureKey tieOf(StrayLine line) {
        return StrayLine.bookedAs(line.channel(), line.id());
    }

    /** Whether the line is too large to be this payment alone. */
    static boolean onlyPartOf(Draft payment, StrayLine line) {
        return -line.amount().minorUnits() > payment.terms().amount().minorUnits() && !paysOut(payment);
    }

    /**
     * The lost times of its channel that came before it. While one is open nothing is sent anyway, and nobody is asked to
     * judge by half of the statements.
     */
    static List<LostTime> closedBefore(Draft request) {
        return request.settings().lostTimes().stream()
                .filter(lost -> lost.channel().equals(request.terms().channel()) && !lost.open())
                .filter(lost -> request.id().value() >= lost.nextId())
                .toList();
    }

    private static List<StrayLine> untied(Decision decision, List<Among> searches) {
        decision.need(searches);
        List<StrayLine> lines = searches.stream()
                .flatMap(search -> Objects.requireNonNullElse(decision.find(search), List.<StrayLine>of()).stream())
                .distinct()
                .toList();
        decision.need(lines.stream()
                .<Key<?>>flatMap(line -> Stream.of(tieOf(line), Exposure.Id.ofLine(line.id())))
                .toList());
        return lines.stream().filter(line -> decision.find(tieOf(line)) == null).toList();
    }

    /** A line that people have booked in full says whose payments it holds. */
    private static boolean couldBe(Draft payment, StrayLine line) {
        Exposure exposure = payment.decision().find(Exposure.Id.ofLine(line.id()));
        if (exposure == null) {
            return true;
        }
        AccountId account = payment.terms().accountId();
        List<Correction> booked = exposure.inputs().booked().toList();
        if (onlyPartOf(payment, line)) {
            return exposure.standing() == Exposure.Standing.OPEN
                    || booked.stream()
                            .anyMatch(part -> account != null
                                    && account.equals(part.from().accountId())
                                    && part.amount().equals(payment.terms().amount()));
        }
        return !exposure.assessment().even()
                || booked.isEmpty()
                || booked.stream()
                        .map(part -> part.from().accountId())
                        .anyMatch(payer -> payer == null || payer.equals(account));
    }

    private static boolean paysOut(Draft payment) {
        return payment.terms().details() instanceof MayBePayout details
                && details.paysOut(payment.account().id());
    }

    /**
     * A merchant's first payout after a restore takes in every sale that a lost payout can have held, and perhaps others,
     * so its amount says nothing.
     */
    private static boolean firstPayoutSince(Draft payment, LostTime lost) {
        return paysOut(payment)
                && payment.account().id().value() < lost.nextId()
                && firstToClaim(payment, "first_payout", payment.account().id() + ":" + lost.nextId());
    }

    private static boolean firstPullSinceBooking(Draft pull, LostTime lost) {
        // A booking takes the keys of the days around its line, so every few days will do.
        List<ProcedureKey> keys = lost.firstDay()
                .datesUntil(lost.lastDay().plusDays(1), Period.ofDays(LineKeys.NEAR_DAYS))
                .map(day -> LineKeys.credited(pull.account().id(), pull.terms().amount(), day))
                .toList();
        pull.decision().need(keys);
        return keys.stream()
                .map(pull.decision()::find)
                .filter(Objects::nonNull)
                .anyMatch(booking ->
                        booking.value() >= lost.nextId() && firstToClaim(pull, "first_pull", booking.toString()));
    }

    /** The first to ask claims a key. If that one fails, its caller may ask again, so the next takes over the claim. */
    private static boolean firstToClaim(Draft request, String scope, String subject) {
        Decision decision = request.decision();
        var claim = new ProcedureKey(subject, scope);
        while (true) {
            ProcedureId holder = decision.find(claim);
            if (holder == null) {
                decision.put(claim, request.id());
                return true;
            }
            if (holder.equals(request.id())) {
                return true;
            }
            if (decision.get(holder).reason() == null) {
                return false;
            }
            claim = new ProcedureKey(subject + ">" + holder, scope);
        }
    }

    /** The terms of a withdrawal, which tell whether Sluice made it to pay out a merchant. */
    public interface MayBePayout {
        boolean paysOut(AccountId merchant);
    }
}

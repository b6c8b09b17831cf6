package io.sluice.rules.restore;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.review.Concern;
import io.sluice.rules.settings.LostTime;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the payments of a lost time that a withdrawal could be asking for again. Such a payment is a debit on a
 * statement of those days that has no Procedure. It stays one until a withdrawal is tied to it, even if people have
 * booked it, because its caller may come back at any time.
 */
public final class LostPayments {
    /** Names the debits with no Procedure in one lost time, whose size lies in a range of minor units. Oldest first. */
    public record Among(LostTime time, Currency ccy, long least, long most) implements Key<List<StrayLine>> {}

    private LostPayments() {}

    /**
     * It loads nothing unless the channel has lost time. While that is open nothing is sent anyway, and nobody is asked
     * to judge by half of the statements.
     */
    public static List<StrayLine> repeatedBy(Draft withdrawal) {
        List<LostTime> times = withdrawal.settings().lostTimes().stream()
                .filter(lost -> lost.channel().equals(withdrawal.terms().channel()) && !lost.open())
                .filter(lost -> withdrawal.id().value() >= lost.nextId())
                .toList();
        if (times.isEmpty()) {
            return List.of();
        }
        Decision decision = withdrawal.decision();
        Money amount = withdrawal.terms().amount().asReconciled();
        List<Among> searches = times.stream()
                .map(lost -> firstPayoutSince(withdrawal, lost)
                        ? new Among(lost, amount.ccy(), 1, Money.MAX_MINOR_UNITS)
                        : new Among(lost, amount.ccy(), amount.minorUnits(), amount.minorUnits()))
                .toList();
        decision.need(searches);
        List<StrayLine> lines = searches.stream()
                .flatMap(search -> Objects.requireNonNullElse(decision.find(search), List.<StrayLine>of()).stream())
                .distinct()
                .toList();
        decision.need(lines.stream()
                .<Key<?>>flatMap(line -> Stream.of(tieOf(line), Exposure.Id.ofLine(line.id())))
                .toList());
        return lines.stream()
                .filter(line -> decision.find(tieOf(line)) == null)
                .filter(line -> !anotherCustomers(
                        decision.find(Exposure.Id.ofLine(line.id())),
                        withdrawal.account().id()))
                .toList();
    }

    /** Whether it could be a lost payment, and nobody has said that it is not. */
    public static boolean awaitsCheck(Draft withdrawal) {
        return !withdrawal.progress().approved.contains(Concern.LOST_PAYMENT)
                && !repeatedBy(withdrawal).isEmpty();
    }

    /** For a supervisor who starts a transfer before the withdrawal has been sent back for its review. */
    public static void mustBeChecked(Draft withdrawal) {
        if (awaitsCheck(withdrawal)) {
            throw Rejection.illegal("This may be a payment that was made before a restore. It is reviewed first.");
        }
    }

    /** The key of the withdrawal that a line is tied to. Reconciliation moves the line to whoever has it. */
    static ProcedureKey tieOf(StrayLine line) {
        return StrayLine.bookedAs(line.channel(), line.id());
    }

    private static boolean anotherCustomers(@Nullable Exposure exposure, AccountId account) {
        return exposure != null
                && exposure.assessment().even()
                && exposure.inputs().booked().findAny().isPresent()
                && exposure.inputs()
                        .booked()
                        .map(correction -> correction.from().accountId())
                        .allMatch(payer -> payer != null && !payer.equals(account));
    }

    /**
     * A merchant's first payout after a restore takes in every sale that a lost payout can have held, and perhaps others,
     * so its amount says nothing. The first to ask claims a key. If that one fails, the next takes over its sales, and
     * the claim with them.
     */
    private static boolean firstPayoutSince(Draft withdrawal, LostTime lost) {
        AccountId merchant = withdrawal.account().id();
        if (!(withdrawal.terms().details() instanceof MayBePayout details && details.paysOut(merchant))
                || merchant.value() >= lost.nextId()) {
            return false;
        }
        Decision decision = withdrawal.decision();
        long after = -lost.nextId();
        while (true) {
            var claim = new ProcedureKey(merchant + ":" + after, "first_payout");
            ProcedureId holder = decision.find(claim);
            if (holder == null) {
                decision.put(claim, withdrawal.id());
                return true;
            }
            if (holder.equals(withdrawal.id())) {
                return true;
            }
            if (decision.get(holder).reason() == null) {
                return false;
            }
            after = holder.value();
        }
    }

    /** The terms of a withdrawal, which tell whether Sluice made it to pay out a merchant. */
    public interface MayBePayout {
        boolean paysOut(AccountId merchant);
    }
}

package io.sluice.rules.reconciliation;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.List;
import java.util.stream.Stream;

/** Gives a statement's credit to one deposit, so that nothing can credit the same money again. */
public final class LineClaim {
    private LineClaim() {}

    /** Whether corrections have moved some of a line's money, or wait to. */
    public static boolean corrected(Exposure exposure) {
        return exposure.assessment().shown().booked() != 0
                || exposure.inputs().corrections().stream().anyMatch(one -> !one.booked());
    }

    /** For a person. Returns the line. */
    public static StrayLine mustBeFree(Decision decision, long lineId, String channel) {
        decision.need(Exposures.lineFacts(lineId, channel));
        Exposure exposure = decision.getOrReject(
                Exposure.Id.ofLine(lineId), () -> Rejection.unavailable("Its case is still being opened."));
        StrayLine line = decision.find(new StrayLine.Id(lineId));
        if (line == null || corrected(exposure) || exposure.assessment().even()) {
            throw Rejection.illegal("This line has been booked, or an adjustment has claimed some of its money.");
        }
        return line;
    }

    /** The facts that taking a line reads. */
    public static List<Key<?>> idFacts(String channel, List<String> ids, Money amount) {
        return ids.stream()
                .<Key<?>>flatMap(id -> Stream.concat(
                        Stream.of(ProcedureKey.deposit(channel, id)), LineKeys.carried(channel, id, amount).stream()))
                .toList();
    }

    /** From now on nobody may report the same amount under one of the ids that the line carries. */
    public static void take(Decision decision, StrayLine line, List<String> ids, Procedure deposit) {
        String channel = line.channel();
        decision.put(StrayLine.bookedAs(channel, line.id()), deposit.id());
        decision.need(idFacts(channel, ids, line.amount()));
        for (String id : ids) {
            ProcedureId reported = decision.find(ProcedureKey.deposit(channel, id));
            if (reported != null && !reported.equals(deposit.id())) {
                throw Rejection.illegal(
                        "Procedure " + reported
                                + " has booked money under an id that this line carries. If it is this money, match the line to it.");
            }
            LineKeys.reserve(decision, LineKeys.carried(channel, id, line.amount()), deposit.id());
        }
        AccountId account = deposit.terms().accountId();
        if (account != null) {
            LineKeys.reserve(
                    decision,
                    LineKeys.creditedAround(account, line.amount(), line.day(), TradingDay.dateAt(decision.now())),
                    deposit.id());
        }
    }

    /** A statement's CNY is an account's CNY or CNH. */
    public static Money inCurrencyOf(Account account, Money shown) {
        var own = new Money(shown.minorUnits(), account.ccy());
        return own.asReconciled().equals(shown) ? own : shown;
    }
}

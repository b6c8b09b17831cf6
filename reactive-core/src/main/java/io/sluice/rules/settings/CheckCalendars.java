package io.sluice.rules.settings;

import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.Arrays;
import java.util.List;

/** Keeps a case open for each market whose calendar ends soon, and closes it once the next year is in. */
public record CheckCalendars() implements Command.Internal<Boolean> {
    @Override
    public List<Key<?>> needs() {
        return Arrays.stream(Market.values())
                .<Key<?>>map(CheckCalendars::caseId)
                .toList();
    }

    /** Returns whether every market is covered. */
    @Override
    public Boolean decide(Decision decision) {
        Settings settings = Settings.of(decision);
        int thisYear = TradingDay.dateAt(decision.now()).getYear();
        int soon = TradingDay.dateAt(decision.now().plus(settings.timings().calendarNotice()))
                .getYear();
        boolean covered = true;
        for (Market market : Market.values()) {
            int year = settings.calendar().covers(market, thisYear) ? soon : thisYear;
            if (settings.calendar().covers(market, year)) {
                Cases.closeItself(decision, caseId(market), "The calendar now covers " + year + ".");
            } else {
                covered = false;
                String summary = "%s has no calendar for %d, so its automatic withdrawals will wait. Upload one for %s."
                        .formatted(market, year, market.exchanges());
                Cases.open(decision, caseId(market), Case.Finding.of(CaseKind.CALENDAR_ENDING, summary));
            }
        }
        return covered;
    }

    private static CaseId caseId(Market market) {
        return CaseId.of(CaseKind.CALENDAR_ENDING, market.name());
    }
}

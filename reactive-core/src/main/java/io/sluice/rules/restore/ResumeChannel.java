package io.sluice.rules.restore;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.funds.ForgottenSteps;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Resumes a channel. After a restore that first closes each lost time which its statements cover. */
public record ResumeChannel(String channel, Actor actor, String remark) implements Command<Settings> {
    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public Settings decide(Decision decision) {
        for (LostTime lost : Settings.of(decision).lostTimes()) {
            if (lost.channel().equals(channel)
                    && lost.open()
                    && covered(lost, decision.find(new CoveredDays.Ends(channel)))) {
                ForgottenSteps.mustBeUndone(decision, lost);
                Settings.change(decision, lost.asCovered(), actor, remark, Map.of());
            }
        }
        return new ChangeSetting(List.of(new ChannelPause(channel, false)), actor, remark).decide(decision);
    }

    /** Every day must be there, in every currency. A day with no statement is just where a payment could hide. */
    static boolean covered(LostTime lost, @Nullable Map<Map.Entry<LocalDate, String>, Instant> ends) {
        if (ends == null || ends.isEmpty()) {
            return false;
        }
        Set<String> currencies = new HashSet<>(lost.currencies());
        ends.keySet().stream()
                .map(Map.Entry::getValue)
                .filter(ccy -> !ccy.isEmpty())
                .forEach(currencies::add);
        return lost.firstDay()
                .datesUntil(TradingDay.dateAt(lost.until()).plusDays(1))
                .allMatch(day -> {
                    Instant needed = Collections.min(List.of(lost.until(), TradingDay.beginningOf(day.plusDays(1))));
                    Predicate<String> spokenFor = ccy ->
                            !ends.getOrDefault(Map.entry(day, ccy), Instant.MIN).isBefore(needed);
                    return spokenFor.test("")
                            || (!currencies.isEmpty() && currencies.stream().allMatch(spokenFor));
                });
    }
}

package io.sluice.rules.restore;

import io.sluice.decision.Rejection;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.funds.ForgottenSteps;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** One supervisor says that a channel may go on although no statements cover its lost time. It takes two. */
public record WaiveStatements(String channel, Actor actor, String remark) implements Command<Settings> {
    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public Settings decide(Decision decision) {
        actor.mustBeReviewer();
        actor.mustBe(Role.SUPERVISOR);
        List<LostTime> open = Settings.of(decision).lostTimes().stream()
                .filter(lost -> lost.channel().equals(channel) && lost.open())
                .toList();
        if (open.isEmpty()) {
            throw Rejection.notFound("open lost time");
        }
        open.forEach(lost -> ForgottenSteps.mustBeUndone(decision, lost));
        Map<Map.Entry<LocalDate, String>, Instant> ends = decision.find(new CoveredDays.Ends(channel));
        if (ends != null
                && !ends.isEmpty()
                && !open.stream().allMatch(lost -> ResumeChannel.covered(lost.upToRestore(), ends))) {
            throw Rejection.illegal(
                    "This channel has statements, so only the time after the restore can be waived. Reconcile those up to the restore first.");
        }
        List<LostTime> unsigned = open.stream()
                .filter(lost -> !lost.waivedBy().contains(actor.name()))
                .toList();
        if (unsigned.isEmpty()) {
            throw Rejection.forbidden(
                    "Nobody counts twice, and " + actor.name() + " has already waived these statements.");
        }
        unsigned.forEach(lost -> Settings.change(decision, lost.alsoWaivedBy(actor.name()), actor, remark, Map.of()));
        return Settings.of(decision);
    }
}

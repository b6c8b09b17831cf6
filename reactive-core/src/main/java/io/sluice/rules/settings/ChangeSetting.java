package io.sluice.rules.settings;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Wire;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes settings that need no second person: calendars, the blacklist, a channel's pause, a reviewer's duty. */
public record ChangeSetting(
        List<? extends Setting> changes,
        Actor actor,
        @Nullable String remark) implements Command<Settings> {

    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public Settings decide(Decision decision) {
        for (Setting change : changes) {
            decision.add(permit(decision, change));
            Settings.change(decision, change);
        }
        return Settings.of(decision);
    }

    /** Checks that this person may make the change, and says how history records it. */
    private AuditEntry permit(Decision decision, Setting change) {
        if (change instanceof ChannelPause pause) {
            actor.mustBe(Role.SUPERVISOR);
            Settings.of(decision).channelOrReject(pause.channel());
            return new AuditEntry(
                    AuditEntry.Topic.CHANNEL,
                    pause.channel(),
                    pause.paused() ? "paused" : "resumed",
                    actor.name(),
                    remark,
                    decision.now(),
                    Map.of("channel", pause.channel(), "paused", pause.paused()));
        }
        if (change instanceof Duty duty) {
            actor.mustBeReviewer();
            if (duty.supervisor() || !duty.person().equals(actor.name())) {
                actor.mustBe(Role.SUPERVISOR);
            }
            return entry(decision, "duty", Map.of("person", duty.person(), "on_duty", duty.onDuty()));
        }
        actor.mustBe(Role.ADMIN);
        if (change instanceof BlacklistEntry entry) {
            return entry(
                    decision,
                    "blacklist",
                    Map.of("kind", Wire.name(entry.kind()), "value", entry.shown(), "listed", entry.listed()));
        }
        if (change instanceof CalendarYear year) {
            List<String> days = year.days().stream()
                    .map(day -> day.date() + " " + Wire.name(day.kind()))
                    .toList();
            return entry(
                    decision,
                    "calendar",
                    Map.of("exchange", year.exchange().name(), "year", year.year(), "days", days));
        }
        if (change instanceof SpecialDay day) {
            return entry(
                    decision,
                    "calendar",
                    Map.of(
                            "market", day.market().name(),
                            "date", day.date().toString(),
                            "closed", day.closed(),
                            "cut_off", Objects.toString(day.cutOff(), "")));
        }
        throw Rejection.forbidden("This change needs a second person's approval.");
    }

    private AuditEntry entry(Decision decision, String subject, Map<String, Object> data) {
        return new AuditEntry(AuditEntry.Topic.SETTING, subject, "changed", actor.name(), remark, decision.now(), data);
    }
}

package io.sluice.rules.settings;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Setting;
import java.util.List;
import java.util.Map;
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
            permit(decision, change);
            boolean listedAlready = change instanceof BlacklistEntry entry
                    && entry.listed()
                    && Settings.of(decision).blacklisted(entry.kind(), entry.match());
            if (!listedAlready) {
                Settings.change(decision, change, actor, remark, Map.of());
            }
        }
        return Settings.of(decision);
    }

    private void permit(Decision decision, Setting change) {
        if (change instanceof ChannelPause pause) {
            actor.mustBe(Role.SUPERVISOR);
            Settings.of(decision).channelOrReject(pause.channel());
            if (!pause.paused()) {
                LostTime.mustBeClosed(Settings.of(decision), pause.channel());
            }
        } else if (change instanceof Duty duty) {
            actor.mustBeReviewer();
            if (duty.supervisor() || !duty.person().equals(actor.name())) {
                actor.mustBe(Role.SUPERVISOR);
            }
        } else if (change instanceof BlacklistEntry || change instanceof CalendarYear || change instanceof SpecialDay) {
            actor.mustBe(Role.ADMIN);
        } else {
            throw Rejection.forbidden("This change needs a second person's approval.");
        }
    }
}

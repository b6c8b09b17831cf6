package io.sluice.rules.restore;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.Map;

/** Records what a restore has lost, and pauses those channels. */
public record LoseTime(List<LostTime> times, String why) implements Command.Internal<Settings> {
    static final Actor RESTORE = Actor.of("restore", Role.SUPERVISOR);

    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public Settings decide(Decision decision) {
        for (LostTime lost : times) {
            Settings.change(decision, new ChannelPause(lost.channel(), true), RESTORE, why, Map.of());
            Settings.change(decision, lost, RESTORE, why, Map.of());
        }
        return Settings.of(decision);
    }
}

package io.sluice.rules.restore;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.Map;

/** A provider has no statements. Its lists of every day of a lost time, fetched after that time, cover it instead. */
public record CoverByLists(LostTime listed) implements Command.Internal<Settings> {
    /** Finds a channel's lost times that are over, and not yet covered. */
    public record Due(String channel) implements Command.Internal<List<LostTime>> {
        @Override
        public List<Key<?>> needs() {
            return List.of();
        }

        @Override
        public List<LostTime> decide(Decision decision) {
            return Settings.of(decision).lostTimes().stream()
                    .filter(lost -> lost.channel().equals(channel) && !lost.covered())
                    .filter(lost -> lost.until().isBefore(decision.now()))
                    .toList();
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public Settings decide(Decision decision) {
        for (LostTime lost : new Due(listed.channel()).decide(decision)) {
            if (lost.nextId() == listed.nextId()) {
                Settings.change(
                        decision, lost.asCovered(), LoseTime.RESTORE, "The provider has listed its orders.", Map.of());
            }
        }
        return Settings.of(decision);
    }
}

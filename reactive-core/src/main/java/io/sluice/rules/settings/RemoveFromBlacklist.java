package io.sluice.rules.settings;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;
import java.util.Map;

/** An admin takes one entry off the blacklist. Naming one that is not there is refused, so a typing mistake shows. */
public record RemoveFromBlacklist(String entryId, Actor actor, String remark) implements Command<BlacklistEntry> {
    @Override
    public List<Key<?>> needs() {
        return List.of(Settings.Lock.EXCLUSIVE);
    }

    @Override
    public BlacklistEntry decide(Decision decision) {
        actor.mustBe(Role.ADMIN);
        BlacklistEntry listed = Settings.of(decision).blacklist().values().stream()
                .filter(entry -> entry.id().equals(entryId))
                .findFirst()
                .orElseThrow(() -> Rejection.notFound("entry on the blacklist"));
        var removed = new BlacklistEntry(listed.kind(), listed.match(), listed.shown(), false);
        Settings.change(decision, removed, actor, remark, Map.of());
        return removed;
    }
}

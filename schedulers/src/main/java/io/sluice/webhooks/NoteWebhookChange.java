package io.sluice.webhooks;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;
import java.util.Map;

/** Puts an admin's change to a webhook into the audit chain. */
public record NoteWebhookChange(long id, String action, Actor actor, Map<String, Object> data)
        implements Command<Long> {
    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Long decide(Decision decision) {
        actor.mustBe(Role.ADMIN);
        decision.add(new AuditEntry(
                AuditEntry.Topic.SETTING, "webhook:" + id, action, actor.name(), null, decision.now(), data));
        return id;
    }
}

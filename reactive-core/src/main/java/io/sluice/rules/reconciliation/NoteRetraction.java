package io.sluice.rules.reconciliation;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;
import java.util.Map;

/** Puts a supervisor's retraction of a statement into the audit chain. */
public record NoteRetraction(long reconciliation, String channel, long lines, Actor actor, String remark)
        implements Command<Long> {
    /** What its history is kept under. */
    public static String subject(long reconciliation) {
        return "reconciliation:" + reconciliation;
    }

    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Long decide(Decision decision) {
        actor.mustBe(Role.SUPERVISOR);
        decision.add(new AuditEntry(
                AuditEntry.Topic.SETTING,
                subject(reconciliation),
                "retracted",
                actor.name(),
                remark,
                decision.now(),
                Map.of("channel", channel, "lines_removed", lines)));
        return reconciliation;
    }
}

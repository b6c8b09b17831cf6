package io.sluice.rules.reconciliation;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;
import java.util.Map;

/** Puts into the audit chain what an operator said about a line that could have been a repeat. */
public record NoteLineAnswer(long reconciliation, long question, String answer, Actor actor, String remark)
        implements Command<Long> {
    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Long decide(Decision decision) {
        actor.mustBe(Role.OPERATOR);
        decision.add(new AuditEntry(
                AuditEntry.Topic.SETTING,
                NoteRetraction.subject(reconciliation),
                "answered",
                actor.name(),
                remark,
                decision.now(),
                Map.of("question_id", Long.toString(question), "answer", answer)));
        return question;
    }
}

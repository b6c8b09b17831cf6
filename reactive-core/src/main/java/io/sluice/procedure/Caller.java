package io.sluice.procedure;

import io.sluice.decision.Actor;
import org.jspecify.annotations.Nullable;

/** Who asks for a Procedure, from where, and under which idempotency key. */
public record Caller(Actor actor, @Nullable String address, String idempotencyKey) {
    public ProcedureKey key() {
        return ProcedureKey.idempotency(actor.name(), idempotencyKey);
    }
}

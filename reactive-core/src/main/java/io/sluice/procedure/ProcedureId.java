package io.sluice.procedure;

import io.sluice.decision.Key;

/** Names a Procedure. Ids increase. */
public record ProcedureId(long value) implements Key<Procedure> {
    @Override
    public String toString() {
        return Long.toString(value);
    }
}

package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.ProcedureRef;

/** Names a Procedure. Ids increase. */
public record ProcedureId(long value) implements Key<Procedure>, ProcedureRef {
    public static ProcedureId of(ProcedureRef reference) {
        return new ProcedureId(reference.value());
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}

package io.sluice.rules.exposure;

import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureId;
import java.util.Set;

/** Names the people who have had a hand in a Procedure: they created it, acted on it, or voted in one of its reviews. */
public record Hands(ProcedureId id) implements Key<Set<String>> {}

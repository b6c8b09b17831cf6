package io.sluice.perf.chaos;

import io.sluice.perf.cluster.AccountHolder;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A Procedure as the API shows it. */
record Standing(
        String id,
        long amount,
        String status,
        int version,
        @Nullable String attention) {
    static Standing of(JsonNode procedure) {
        return new Standing(
                procedure.get("id").asString(),
                AccountHolder.minorUnits(procedure.get("amount")),
                procedure.get("status").asString(),
                procedure.get("version").asInt(),
                procedure.hasNonNull("attention") ? procedure.get("attention").asString() : null);
    }

    boolean ended() {
        return status.startsWith("end_");
    }
}

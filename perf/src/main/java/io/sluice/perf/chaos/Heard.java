package io.sluice.perf.chaos;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The Procedure events that one listener has received. */
final class Heard {
    private final String name;
    private final boolean repeatsAllowed;
    private final Map<String, java.util.BitSet> versions = new HashMap<>();
    private final Complaints complaints;

    Heard(String name, boolean repeatsAllowed, Complaints complaints) {
        this.name = name;
        this.repeatsAllowed = repeatsAllowed;
        this.complaints = complaints;
    }

    String name() {
        return name;
    }

    void add(JsonNode data) {
        add(data.get("procedure_id").asString(), data.get("version").asInt());
    }

    synchronized void add(String id, int version) {
        java.util.BitSet seen = versions.computeIfAbsent(id, any -> new java.util.BitSet());
        if (seen.get(version) ? !repeatsAllowed : version != seen.nextClearBit(1)) {
            complaints.add("%s had versions %s of Procedure %s, and then got %d".formatted(name, seen, id, version));
        }
        seen.set(version);
    }

    /** How many of these Procedures' events it lacks. */
    synchronized long missed(List<Standing> procedures) {
        return procedures.stream()
                .mapToLong(procedure -> procedure.version() - had(procedure))
                .sum();
    }

    /** How many it has that are none of theirs. */
    synchronized long invented(List<Standing> procedures) {
        return versions.values().stream()
                        .mapToLong(java.util.BitSet::cardinality)
                        .sum()
                - procedures.stream().mapToLong(this::had).sum();
    }

    private int had(Standing procedure) {
        java.util.BitSet seen = versions.get(procedure.id());
        return seen == null ? 0 : seen.get(1, procedure.version() + 1).cardinality();
    }
}

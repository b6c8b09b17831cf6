package io.sluice.rules.cases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.rules.kernel.Key;
import java.util.UUID;

/** A case's id comes from its cause, which is how one cause gives one case. */
public record CaseId(UUID value) implements Key<Case> {
    public static CaseId of(CaseKind kind, String about) {
        return new CaseId(UUID.nameUUIDFromBytes((kind + ":" + about).getBytes(UTF_8)));
    }

    @Override
    public String toString() {
        return value.toString();
    }
}

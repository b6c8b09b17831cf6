package io.sluice.backoffice.audit;

import io.sluice.storage.store.StoredJson;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One line of a record's sealed history, with the terms that the record had then. */
record SealedLine(String action, String operator, Map<String, Object> data) {
    /** Selects one from {@code audit_entry}, as JSON. */
    static final String AS_JSON = "json_build_object('action', action, 'operator', operator, 'data', data::json)";

    /** In words, each term that is not what this line says. An older release's line says less, and binds no more than it says. */
    List<String> differences(Map<String, Object> present) {
        // Through JSON, so that both sides have the same types.
        Map<?, ?> stored = StoredJson.read(StoredJson.write(present), Map.class);
        return present.keySet().stream()
                .sorted()
                .filter(term -> data.containsKey(term) && !Objects.equals(data.get(term), stored.get(term)))
                .map(term -> difference(term, stored.get(term), data.get(term)))
                .toList();
    }

    static String difference(String term, @Nullable Object present, @Nullable Object sealed) {
        return "%s is %s, and its sealed history says %s".formatted(term, present, sealed);
    }
}

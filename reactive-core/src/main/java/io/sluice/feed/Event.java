package io.sluice.feed;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One committed change, as other systems see it.
 *
 * @param cursor the place just after it
 * @param name {@code procedure} for a Flow, or an audit entry's topic
 */
public record Event(Cursor cursor, String name, Map<String, @Nullable Object> data) {
    public static final String PROCEDURE = "procedure";

    public @Nullable String text(String field) {
        return data.get(field) instanceof String text ? text : null;
    }
}

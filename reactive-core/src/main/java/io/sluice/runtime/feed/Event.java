package io.sluice.runtime.feed;

import java.util.List;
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

    /** Changes to accounts and settings are in the feed too, for the audit chain and not for listeners. */
    public static final List<String> PUBLISHED =
            List.of(PROCEDURE, "review", "case", "mandate", "channel", "deposit_notice");

    /** The fields that list who else is in a Procedure, if anyone is. */
    public static final String OTHER_ACCOUNTS = "other_account_ids";

    public static final String OTHER_USERS = "other_user_ids";

    public List<?> list(String field) {
        return data.get(field) instanceof List<?> values ? values : List.of();
    }

    public boolean published() {
        return PUBLISHED.contains(name);
    }

    public @Nullable String text(String field) {
        return data.get(field) instanceof String text ? text : null;
    }
}

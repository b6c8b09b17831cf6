package io.sluice.storage.sql;

import io.sluice.decision.Rejection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Part of a list.
 *
 * @param nextCursor where the next part starts; null after the last
 */
public record Page<T>(List<T> data, @Nullable String nextCursor) {
    /** A row, with the cursor that comes after it. */
    public record Entry<T>(T value, String cursor) {}

    /**
     * Which part is wanted. A cursor is the sort key of the last row seen: whole numbers joined by dashes.
     */
    public record Request(@Nullable String cursor, int limit) {
        /** One of the cursor's numbers, or null on the first page. */
        public @Nullable Long after(int part, int parts) {
            if (cursor == null) {
                return null;
            }
            if (!cursor.matches("[0-9]{1,18}(-[0-9]{1,18}){" + (parts - 1) + "}")) {
                throw Rejection.invalid("cursor", "must be a next_cursor of this list");
            }
            return Long.parseLong(cursor.split("-", -1)[part]);
        }

        public @Nullable Long after() {
            return after(0, 1);
        }
    }

    /** Keeps up to the limit. A row past it shows that another page follows. */
    public static <T> Page<T> of(List<Entry<T>> rows, int limit) {
        return new Page<>(
                rows.stream().limit(limit).map(Entry::value).toList(),
                rows.size() > limit ? rows.get(limit - 1).cursor() : null);
    }

    public <U> Page<U> map(Function<T, U> change) {
        return new Page<>(data.stream().map(change).toList(), nextCursor);
    }
}

package io.sluice.storage.sql;

import java.util.ArrayList;
import java.util.List;

/** Fills one page from rows as they come. It ends at its limit of rows, or with the row that takes its text past 1 MiB. */
public final class PageFiller<T> {
    private static final int MOST_CHARACTERS = 1 << 20;

    private final int limit;
    private final List<Page.Entry<T>> kept = new ArrayList<>();
    private long characters;

    public PageFiller(int limit) {
        this.limit = limit;
    }

    public boolean hasRoom() {
        return kept.size() < limit && characters < MOST_CHARACTERS;
    }

    public void add(Page.Entry<T> row, long rowCharacters) {
        kept.add(row);
        characters += rowCharacters;
    }

    /** Given how many rows there were, with those that found no room. */
    public Page<T> page(long rows) {
        return new Page<>(
                kept.stream().map(Page.Entry::value).toList(),
                rows > kept.size() ? kept.get(kept.size() - 1).cursor() : null);
    }
}

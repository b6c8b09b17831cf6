package io.sluice.runtime.feed;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A place in the feed, good on every node and after any restart.
 *
 * @param position a batch's place in the feed, from 1
 * @param index how many of that batch's events lie behind it
 */
public record Cursor(int epoch, long position, int index) implements Comparable<Cursor> {
    private static final Pattern FORM = Pattern.compile("([0-9]{1,9})-([0-9]{1,18})-([0-9]{1,9})");
    private static final Comparator<Cursor> ORDER =
            Comparator.comparingLong(Cursor::position).thenComparingInt(Cursor::index);

    /**
     * Reads a cursor that a client has brought back; {@code 0} is the beginning.
     *
     * @throws IllegalArgumentException with words that follow a field's name
     */
    public static Cursor parse(String text, FeedHead head) {
        if (text.equals("0")) {
            return new Cursor(head.epoch(), 1, 0);
        }
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new IllegalArgumentException("must be 0, an event's id, or an event_cursor");
        }
        var cursor = new Cursor(
                Integer.parseInt(parts.group(1)), Long.parseLong(parts.group(2)), Integer.parseInt(parts.group(3)));
        if (cursor.epoch() != head.epoch() || cursor.compareTo(head.cursor()) > 0) {
            throw new IllegalArgumentException(
                    "is from another database, or from before a restore. Search again, and use its event_cursor");
        }
        return cursor;
    }

    @Override
    public int compareTo(Cursor other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return epoch + "-" + position + "-" + index;
    }
}

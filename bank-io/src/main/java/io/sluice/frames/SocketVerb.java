package io.sluice.frames;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is said on the socket besides the requests that every bank takes. */
public enum SocketVerb {
    /** Sluice asks, and the answer is empty. The first one opens the session. */
    HEARTBEAT,
    /** The bank pushes a report, one way. */
    REPORT,
    /** Sluice asks for one report again, by its {@link Numbered number}. */
    FETCH,
    /** {@code minsheng}: Sluice has stored the report of this {@link Numbered number}. One way. */
    ACKNOWLEDGE,
    /** {@code minsheng}: Sluice asks for a {@link Listing} of what it has not acknowledged, {@link After} a number. */
    UNACKNOWLEDGED,
    /** {@code cmb}: Sluice asks for a {@link Listing} from the oldest day not signed off, {@link After} a number. */
    DAY_RECORDS,
    /** {@code cmb}: Sluice has every record up to the end of this {@link Day}. One way. */
    SIGN_OFF;

    /** One report. */
    public record Numbered(long sequence) {}

    /** Where a listing starts. */
    public record After(long after) {}

    /** A Hong Kong date. */
    public record Day(String date) {}

    /**
     * A page of reports' numbers, rising.
     *
     * @param endsDay {@code cmb}: set if the page holds the last record of a day that is over
     */
    public record Listing(
            List<Long> sequences, boolean more, @Nullable String endsDay) {}
}

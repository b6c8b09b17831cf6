package io.sluice.rules.procedure;

import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Tier;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the rules remember about any Procedure between steps. Each kind extends it with what only that kind needs, and
 * the whole is stored as one flat JSON object.
 */
public class Progress implements Cloneable {
    /** Where the Procedure's money lies, if it is anywhere that the Procedure answers for. */
    public enum Held {
        NOTHING,
        FROZEN,
        IN_TRANSIT,
        SUSPENSE
    }

    public Held held = Held.NOTHING;

    /** Its user's total for its date and currency, up to and with this one; 0 if it does not count. See {@link DayCount}. */
    public long dayTotal;

    /** That user's totals in other currencies at the same moment. */
    public Map<String, Long> otherTotals = Map.of();

    /** What it has added to the total, or 0 if that is just its amount. */
    public long counted;

    /** What it has done to its accounts' unsettled money. */
    public List<UnsettledCash.Change> unsettled = List.of();

    public List<Concern> approved = List.of();
    public @Nullable Tier approvedTier;
    public @Nullable ReviewId confirmation;
    public @Nullable ReviewId actionReview;
    public List<Attention> flags = List.of();

    /** Null unless its account's funds are outside. */
    public @Nullable OutsideLeg outside;

    /** When it entered its present state, if a later Flow has moved {@code updatedAt} on. */
    @Nullable
    Instant stateSince;

    protected Progress copy() {
        try {
            var copy = (Progress) clone();
            copy.outside = outside == null ? null : outside.copy();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}

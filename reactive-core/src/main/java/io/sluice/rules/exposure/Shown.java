package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNullElse;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the standing statements show of one Procedure.
 *
 * @param lines oldest first
 * @param bookedAt when the Procedure first posted on its bank's house account, if it has
 */
public record Shown(List<Line> lines, @Nullable Instant bookedAt) {
    public static final Shown NOTHING = new Shown(List.of(), null);

    /** Names it. */
    public record Of(ProcedureId id) implements Key<Shown> {}

    /**
     * A movement at the bank.
     *
     * @param late it came in the last minutes before midnight
     * @param amount negative for a debit; CNY is called CNH
     */
    public record Line(LocalDate day, boolean late, Money amount) {}

    static Shown of(Draft draft) {
        return requireNonNullElse(draft.decision().find(new Of(draft.id())), NOTHING);
    }

    /** The first line whose amount has this sign. */
    @Nullable
    Line first(long sign) {
        return lines.stream()
                .filter(line -> line.amount().minorUnits() > 0 == sign > 0)
                .findFirst()
                .orElse(null);
    }

    /** Whether the bank has moved a Procedure's money, and most of it has not come back. */
    boolean moved(long expected) {
        long net = lines.stream().mapToLong(line -> line.amount().minorUnits()).sum() * Long.signum(expected);
        return first(expected) != null && (first(-expected) == null || 2 * net > Math.abs(expected));
    }
}

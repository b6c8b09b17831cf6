package io.sluice.rules.exposure;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureKey;
import java.time.LocalDate;

/**
 * A line of a standing statement that has no Procedure.
 *
 * @param reference masked, if it could be an account's number
 */
public record StrayLine(long id, String channel, LocalDate day, Money amount, String reference) {
    /** Names one. It names nothing once the line has found its Procedure, or has been retracted. */
    public record Id(long value) implements Key<StrayLine> {}

    /** The key that the deposit has which a person booked from a line. */
    public static ProcedureKey bookedAs(String channel, long id) {
        return new ProcedureKey("line-" + id, "line:" + channel);
    }
}

package io.sluice.rules.cash.move;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a move between the firm's bank accounts. */
public final class MoveProgress extends BankProgress {
    /** Its other half, once it is paid. */
    public @Nullable ProcedureId arrival;

    /** It takes money out of the segregated bank accounts. */
    public boolean drawsSurplus;

    public static MoveProgress of(Draft draft) {
        return (MoveProgress) draft.progress();
    }
}

package io.sluice.rules.procedure.bank;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a Procedure whose money may pass through a bank or a provider. */
public class BankProgress extends Progress {
    public BankLeg bank = new BankLeg();

    /** A supervisor has let it go on a paused channel. */
    public boolean released;

    /** The day on which the bank's statement has it, if that is not the day on which it was booked. */
    public @Nullable LocalDate bankDate;

    /** It has an exposure, which every write must keep up to date. Any other Procedure never loads one. */
    public boolean exposed;
    /** What has come of that exposure, so that its customer can be told without reading it. Null if nothing has. */
    public @Nullable Doubt doubt;

    /** Why a Procedure's state may not say where its money is. */
    public enum Doubt {
        /** Its statement lacks it, or is ahead of the books. */
        UNCONFIRMED,
        DISPUTED,
        /** The books agree with the bank again, by a correction. */
        CORRECTED
    }

    /** A statement's line is all that ever told of it, so the books' own word cannot stand in for that line. */
    public boolean restsOnLine;

    @Override
    protected Progress copy() {
        var copy = (BankProgress) super.copy();
        copy.bank = bank.copy();
        return copy;
    }

    public static BankProgress of(Draft draft) {
        return (BankProgress) draft.progress();
    }

    public static BankProgress of(Procedure procedure) {
        return (BankProgress) procedure.progress();
    }
}

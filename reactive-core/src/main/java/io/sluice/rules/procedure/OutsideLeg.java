package io.sluice.rules.procedure;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.funds.Step;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What has passed between Sluice and the asset system about one Procedure. Only this package changes it. */
public final class OutsideLeg implements Cloneable {
    /** What the Procedure has left in {@code available}: owed to the asset system, or by it if it is negative. */
    long passing;

    /** Counts its steps. */
    int steps;

    /** The step that has no answer yet. There is one at most, so the asset system gets them in order. */
    @Nullable
    Step open;

    /** Counts the calls about that step. */
    int calls;

    @Nullable
    Instant nextCallAt;

    /** Why the last of them brought no answer. */
    @Nullable
    String silence;

    /** The freeze that stands at the asset system. */
    @Nullable
    UUID freezeId;

    boolean deducted;

    /** Why the freeze or the deduction was refused. */
    @Nullable
    Reason refusal;

    /** The case of a debit that was refused. */
    @Nullable
    CaseId shortfall;

    /** The labels of the ends that the rules have reached, and whose Flows wait for the last step. Null if there are none. */
    @Nullable
    List<String> ahead;

    public boolean frozen() {
        return freezeId != null;
    }

    public boolean deducted() {
        return deducted;
    }

    public @Nullable Reason refusal() {
        return refusal;
    }

    public @Nullable Step open() {
        return open;
    }

    public boolean settled() {
        return open == null && passing == 0;
    }

    void pass(long minorUnits) {
        passing += minorUnits;
    }

    OutsideLeg copy() {
        try {
            return (OutsideLeg) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}

package io.sluice.rules.kernel;

/** One change that people make while Sluice runs. A later one about the same thing replaces it. */
public interface Setting extends Effect {
    /** Whether Procedures that wait for a date or a channel must be looked at again. */
    default boolean movesWaitingProcedures() {
        return false;
    }
}

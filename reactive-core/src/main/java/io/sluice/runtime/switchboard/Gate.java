package io.sluice.runtime.switchboard;

/** Limits the calls to one bank. A permit is taken before a call is recorded, so a recorded call never waits in line. */
public interface Gate {
    /**
     * Takes a permit, if one is free now.
     *
     * @param waited the work has already waited, and may use the permits that are kept back from new work
     */
    boolean tryEnter(boolean waited);

    /** Gives back a permit that was not used. */
    void cancel();

    /** Gives back a permit after its call. */
    void leave(boolean answered, long nanos);

    /** About how many permits are free. */
    int room();

    /** Whether calls are held back because too many have failed. */
    boolean tripped();
}

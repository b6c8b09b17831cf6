package io.sluice.simulation;

/** One part of the model. It looks only at what a command touched, which keeps it fast. */
interface Check {
    void after(Change change);

    /** The world has been healed, and has drained. */
    default void atEnd() {}
}

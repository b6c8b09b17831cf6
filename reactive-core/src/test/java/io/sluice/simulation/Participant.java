package io.sluice.simulation;

/** Someone who may act at each step of a world. */
interface Participant {
    void step();

    /** From now on nothing goes wrong. */
    default void heal() {}
}

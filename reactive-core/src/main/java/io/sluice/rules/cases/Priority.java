package io.sluice.rules.cases;

/** How urgent a case is. P0 means that money may be lost. */
public enum Priority {
    P0,
    P1,
    P2
}

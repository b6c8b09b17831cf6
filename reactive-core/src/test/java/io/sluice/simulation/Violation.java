package io.sluice.simulation;

import java.util.Arrays;

/** The rules broke a promise. */
public final class Violation extends AssertionError {
    private static final long serialVersionUID = 1;

    Violation(String message, Throwable cause) {
        super(message, cause);
    }

    static void unless(boolean holds, String promise, Object... evidence) {
        if (!holds) {
            throw new Violation(promise + ": " + Arrays.toString(evidence), null);
        }
    }
}

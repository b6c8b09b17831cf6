package io.sluice.conformance;

/** A check has failed. The message says what was expected. */
final class Nonconformity extends RuntimeException {
    private static final long serialVersionUID = 1;

    Nonconformity(String message) {
        super(message, null, false, false);
    }
}

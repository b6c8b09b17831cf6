package io.sluice.bankwire;

/** What every bank can be asked, whichever way the request travels. */
public enum Verb {
    SUBMIT,
    QUERY,
    REFUND,
    DECLINE,
    OPEN_MANDATE,
    CLOSE_MANDATE,
    STATEMENT
}

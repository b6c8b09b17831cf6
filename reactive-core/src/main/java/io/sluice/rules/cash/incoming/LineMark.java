package io.sluice.rules.cash.incoming;

/** What a file's format says about a line, besides its words. */
public enum LineMark {
    /** The bank calls it the return or the reversal of a payment. */
    RETURNED,
    /** The name stands where the payer could have typed it. */
    TYPED_NAME,
    /** The name fills a field that only this format has, and so may have been cut. */
    CUT_NAME
}

package io.sluice.bank;

/** The classes that everything a bank can say falls into. Adapters choose by the protocol's codes, never by its text. */
public enum BankResult {
    /** The money moved. */
    PAID,
    /** The bank's final word on this reference: nothing moved, and nothing will. */
    REFUSED,
    /** The money was debited and did not arrive. It comes back only by a refund. */
    TAKEN_NOT_PAID,
    /** The money moved and has come back in full: a return, a refunded deposit or a confirmed refund. */
    RETURNED,
    /** Received or processing. This is not success. */
    ACCEPTED,
    /** This one request was turned away for good. That says nothing about an earlier one with its reference. */
    TURNED_AWAY,
    /** Busy, and nothing was done. */
    TRY_AGAIN,
    /** No byte of the request left. */
    NOT_SENT,
    /** The bank has not seen this reference. The request may still be on its way. */
    NO_SUCH_TRANSFER,
    /** A time-out, a reset, a 5xx, an unreadable or unsigned answer, or a code that the adapter does not know. */
    UNKNOWN;

    /** Whether it says what became of the money, however and whenever it arrives. */
    public boolean finalWord() {
        return this == PAID || this == REFUSED || this == TAKEN_NOT_PAID || this == RETURNED;
    }
}

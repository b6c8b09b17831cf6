package io.sluice.rules.procedure;

/** What can set off a transition. */
public enum Trigger {
    /** Nothing: it happens as soon as its condition holds. */
    AT_ONCE,

    // A review's answer.
    APPROVED,
    DECLINED,

    // People's actions.
    REJECT,
    CANCEL,
    START_TRANSFER,
    MOVE_NEXT,
    TRANSFER_DONE,
    TRANSFER_FAILED,
    ROLLBACK,
    COMPLETE,
    REVERSE,
    RELEASE_HOLD,
    CAPTURE,
    INCREASE,
    VOID,

    // The bank's final word.
    PAID,
    REFUSED,
    TAKEN_NOT_PAID,
    RETURNED,

    /** The last check before sending has failed. */
    STOPPED;

    /** Whether it keeps driving the Procedure for as long as some row takes it. */
    boolean carriesOn() {
        return this == COMPLETE || this == RETURNED;
    }
}

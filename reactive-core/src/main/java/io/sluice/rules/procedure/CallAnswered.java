package io.sluice.rules.procedure;

/** The answer to a call about a Procedure. It brings that along, so it need not be read again unless it has been written since. */
public interface CallAnswered {
    /** As this node committed it with the call. */
    Procedure procedure();
}

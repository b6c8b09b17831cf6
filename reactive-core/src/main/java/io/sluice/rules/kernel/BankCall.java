package io.sluice.rules.kernel;

/** A call to make once the batch that records it is committed. Each has taken one of its channel's permits. */
public interface BankCall extends Effect {
    String channel();
}

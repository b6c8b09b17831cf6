package io.sluice.channel;

/**
 * Our no to a withdrawal that the customer asked for at the bank.
 *
 * @param reference our {@code bank_ref_id}
 * @param inAnswerTo the bank's own reference
 */
public record Decline(String reference, String inAnswerTo, String reasonCode) {}

package io.sluice.rules.payments;

/** The progress of a Procedure that can be refunded. */
public interface Refundable {
    RefundTally refunds();

    void refunds(RefundTally tally);
}

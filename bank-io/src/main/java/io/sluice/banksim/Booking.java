package io.sluice.banksim;

import io.sluice.splitprovider.SplitMessages;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transfer in a simulated bank's book.
 *
 * @param serial its place in the book
 * @param submissions how often the bank has seen this reference submitted
 * @param dueAt when the money will go back, if it is going to
 * @param paidAt when money first moved, even if it was only debited and never arrived
 * @param returnedAt when that money came back
 */
public record Booking(
        int serial,
        Order order,
        Stage stage,
        int submissions,
        Instant bookedAt,
        @Nullable Instant dueAt,
        @Nullable Instant paidAt,
        @Nullable Instant returnedAt) {

    /**
     * What the bank was asked to do.
     *
     * @param lines a split's or its refund's; null for a transfer
     * @param payer who has paid in, for a deposit that was started at the bank
     */
    public record Order(
            String reference,
            String direction,
            String amount,
            String ccy,
            String number,
            @Nullable List<SplitMessages.Line> lines,
            @Nullable BankCustomer payer) {
        public Order(
                String reference,
                String direction,
                String amount,
                String ccy,
                String number,
                @Nullable List<SplitMessages.Line> lines) {
            this(reference, direction, amount, ccy, number, lines, null);
        }

        public Order(String reference, String direction, String amount, String ccy, String number) {
            this(reference, direction, amount, ccy, number, null);
        }

        Order under(String newReference) {
            return new Order(newReference, direction, amount, ccy, number, lines, payer);
        }
    }

    /** How a transfer stands at the bank. */
    public enum Stage {
        /** The bank has done nothing with it, and denies knowing it. */
        UNSEEN,
        PROCESSING,
        PAID,
        REFUSED,
        /** Debited and not paid. */
        TAKEN,
        RETURNED
    }

    public String bankReference() {
        return bankReference(serial);
    }

    static String bankReference(int serial) {
        return "SIM" + (100_000_000L + serial);
    }

    /** False for a transfer that the customer started at the bank, until Sluice answers it. */
    boolean namedBySluice() {
        return !order.reference().equals(bankReference());
    }

    /** Whether it is a customer's request for a withdrawal, to which Sluice has said neither yes nor no. */
    boolean awaitsAnswer() {
        return !namedBySluice() && order.direction().equals("withdrawal");
    }

    Booking at(Stage newStage, @Nullable Instant newDueAt) {
        return new Booking(serial, order, newStage, submissions, bookedAt, newDueAt, paidAt, returnedAt);
    }

    /** Notes the time of any movement of money that its stage tells of, unless that is already noted. */
    Booking dated(Instant now) {
        boolean moved = stage == Stage.PAID || stage == Stage.TAKEN;
        Instant paid = paidAt == null && moved ? now : paidAt;
        Instant returned = returnedAt == null && stage == Stage.RETURNED ? now : returnedAt;
        return new Booking(serial, order, stage, submissions, bookedAt, dueAt, paid, returned);
    }

    Booking submittedAgain() {
        return new Booking(serial, order, stage, submissions + 1, bookedAt, dueAt, paidAt, returnedAt);
    }
}

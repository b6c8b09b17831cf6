package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.money.Money;

/** One line of the bank's own book. */
final class BankLine {
    final String channel;
    final String reference;
    final String bankReference;
    final Money amount;
    final boolean incoming;

    /** Null until the bank has seen it, and {@code ACCEPTED} while it is being processed. */
    BankResult state;

    int payments;
    int requestsOnTheirWay;
    /** The bank has said something false about it. */
    boolean lied;

    BankLine(String channel, String reference, String bankReference, Money amount, boolean incoming) {
        this.channel = channel;
        this.reference = reference;
        this.bankReference = bankReference;
        this.amount = amount;
        this.incoming = incoming;
    }

    /** What it has added to the firm's money at the bank. */
    long moved() {
        if (incoming) {
            return state == BankResult.PAID ? amount.minorUnits() : 0;
        }
        return state == BankResult.PAID || state == BankResult.TAKEN_NOT_PAID ? -amount.minorUnits() : 0;
    }

    BankAnswer answer(BankResult result, Money stated) {
        return new BankAnswer(result, bankReference, null, stated, "****1234", null, null, null);
    }

    @Override
    public String toString() {
        return reference + " " + bankReference + " " + amount + " " + state + (lied ? ", with lies" : "");
    }
}

package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One transfer in the bank's own book, or one order in the provider's. */
final class BankLine {
    /** Money into the firm's account is positive. */
    record Movement(Instant at, long minorUnits) {}

    final String channel;
    final String reference;
    final String bankReference;
    final Money amount;
    final boolean incoming;
    final List<Movement> movements = new ArrayList<>();

    /** Whose money it really is. Null if it is no customer's. */
    AccountId owner;

    /** The Procedure whose reference the bank was given. */
    ProcedureId orderedBy;

    /** What a provider has really carried out. */
    List<Share> carriedOut = List.of();

    /** Null until the bank has seen it, and {@code ACCEPTED} while it is being processed. */
    BankResult state;

    /** The amount that the bank's answers name. */
    Money stated;

    int payments;
    int requestsOnTheirWay;

    /** The bank has said something false about it. */
    boolean lied;

    /** The bank has said that it took the money and did not pay it, truly or not. */
    boolean saidLost;

    /** That was true, and it will never give the money back. */
    boolean lostForGood;

    BankLine(String channel, String reference, String bankReference, Money amount, boolean incoming) {
        this.channel = channel;
        this.reference = reference;
        this.bankReference = bankReference;
        this.amount = amount;
        this.incoming = incoming;
        this.stated = amount;
    }

    /** Moves money the way that the transfer goes, or back if the amount is negative. */
    void move(Instant at, long minorUnits) {
        movements.add(new Movement(at, incoming ? minorUnits : -minorUnits));
    }

    /** What it has added to the firm's money at the bank. */
    long moved() {
        long sum = 0;
        for (Movement movement : movements) {
            sum += movement.minorUnits();
        }
        return sum;
    }

    /** What it should have added to its owner's account. */
    long due() {
        return lostForGood ? 0 : moved();
    }

    BankAnswer answer(BankResult result, Money named) {
        saidLost |= result == BankResult.TAKEN_NOT_PAID;
        return new BankAnswer(result, bankReference, null, named, "****1234", null, null, null);
    }

    @Override
    public String toString() {
        return "%s %s %s of account %s %s%s %s"
                .formatted(reference, bankReference, amount, owner, state, lied ? ", with lies" : "", movements);
    }
}

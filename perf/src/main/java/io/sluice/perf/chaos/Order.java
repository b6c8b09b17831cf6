package io.sluice.perf.chaos;

import io.sluice.banksim.Behaviour;
import io.sluice.perf.cluster.AccountHolder;
import org.jspecify.annotations.Nullable;

/**
 * One movement that someone asked for. No two have the same amount, so the amount finds it in every book, whatever ids
 * and references Sluice gives it.
 *
 * @param acknowledged Sluice, Kafka or the bank has said that it has it
 * @param told the answer that its caller got, if that was from Sluice
 */
record Order(
        long amount,
        Kind kind,
        AccountHolder customer,
        boolean acknowledged,
        @Nullable Standing told) {

    enum Kind {
        WITHDRAWAL(-1, 0, true),
        WITHDRAWAL_BY_KAFKA(-1, 0, true),
        WITHDRAWAL_AT_BANK(-1, 0, true),
        PULL(1, 0, true),
        DEPOSIT_AT_BANK(1, 0, true),
        REPORTED_DEPOSIT(1, 0, false),
        TRANSFER(-1, 1, false),
        SPLIT(-1, 1, false),
        SPLIT_AT_PROVIDER(-1, 1, true),
        REFUND(1, -1, false),
        REFUND_AT_PROVIDER(1, -1, true);

        /** The signs of what it does to their balances, if it ends well. */
        final int toCustomer;

        final int toMerchant;
        final boolean inBankBook;

        Kind(int toCustomer, int toMerchant, boolean inBankBook) {
            this.toCustomer = toCustomer;
            this.toMerchant = toMerchant;
            this.inBankBook = inBankBook;
        }
    }

    Order taken(@Nullable Standing answer) {
        return new Order(amount, kind, customer, true, answer);
    }

    /** Whether the customer's bank will give the money back once it has moved. */
    boolean comesBack() {
        return kind.inBankBook && kind.toMerchant == 0 && Behaviour.of(customer.number()) == Behaviour.RETURNS;
    }
}

package io.sluice.perf.chaos;

import io.sluice.perf.cluster.AccountHolder;
import org.jspecify.annotations.Nullable;

/**
 * One movement that someone asked for. No two have the same amount, so the amount finds it in every book, whatever ids
 * and references Sluice gives it.
 *
 * @param told the answer that its caller got, if the caller is Sluice's
 */
record Order(
        long amount,
        Kind kind,
        AccountHolder customer,
        @Nullable Standing told) {

    enum Kind {
        WITHDRAWAL(-1, true),
        PULL(1, true),
        WITHDRAWAL_AT_BANK(-1, true),
        DEPOSIT_AT_BANK(1, true),
        REPORTED_DEPOSIT(1, false);

        /** What it does to the customer's balance if it ends well. */
        final int sign;

        final boolean inBankBook;

        Kind(int sign, boolean inBankBook) {
            this.sign = sign;
            this.inBankBook = inBankBook;
        }
    }
}

package io.sluice.channel;

import io.sluice.money.Money;
import java.time.LocalDate;

/**
 * What a bank is asked to move.
 *
 * @param reference our {@code bank_ref_id}, the same in every call about this transfer
 */
public record Transfer(String reference, Direction direction, Money amount, Payee payee, LocalDate transactionDate) {
    /** As the customer's account with us sees it. */
    public enum Direction {
        DEPOSIT,
        WITHDRAWAL
    }
}

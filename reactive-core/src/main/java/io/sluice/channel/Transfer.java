package io.sluice.channel;

import io.sluice.money.Money;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a bank is asked to move.
 *
 * @param reference our {@code bank_ref_id}, the same in every call about this transfer
 * @param inAnswerTo the bank's own reference, if the customer asked for this withdrawal at the bank
 */
public record Transfer(
        String reference,
        Direction direction,
        Money amount,
        Payee payee,
        LocalDate transactionDate,
        @Nullable String inAnswerTo) {

    /** As the customer's account with us sees it. */
    public enum Direction {
        DEPOSIT,
        WITHDRAWAL
    }
}

package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Procedure;
import org.jspecify.annotations.Nullable;

/**
 * A call about a Procedure's transfer.
 *
 * @param number counts the Procedure's calls, and pairs an answer with its call
 * @param procedure as it was committed with this call
 * @param bankAccount null when declining a request that matched none
 */
public record TransferCall(
        Kind kind,
        int number,
        Procedure procedure,
        @Nullable BankAccount bankAccount) implements BankCall {
    /** What can be asked about a transfer. */
    public enum Kind {
        SUBMIT,
        QUERY,
        REFUND,
        DECLINE
    }

    @Override
    public String channel() {
        return requireNonNull(procedure.terms().channel());
    }
}

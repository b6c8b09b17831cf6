package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Effect;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Procedure;
import org.jspecify.annotations.Nullable;

/** A call to make once the batch that records it is committed. Each has taken one of its channel's permits. */
public sealed interface BankCall extends Effect {
    String channel();

    /** What can be asked about a transfer. */
    enum Kind {
        SUBMIT,
        QUERY,
        REFUND,
        DECLINE
    }

    /**
     * About a Procedure's transfer.
     *
     * @param procedure as it was committed with this call
     * @param bankAccount null when declining a request that matched none
     * @param number counts the Procedure's calls, and pairs an answer with its call
     */
    record ForTransfer(
            Kind kind,
            int number,
            Procedure procedure,
            @Nullable BankAccount bankAccount) implements BankCall {
        @Override
        public String channel() {
            return requireNonNull(procedure.terms().channel());
        }
    }

    /** Asks for a mandate or how the asking stands, or closes one. */
    record ForMandate(BankAccount bankAccount) implements BankCall {
        @Override
        public String channel() {
            return bankAccount.channel();
        }
    }
}

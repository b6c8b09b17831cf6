package io.sluice.channel;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.Mandate;
import io.sluice.money.Money;
import org.jspecify.annotations.Nullable;

/** Something that a bank says unasked, by push, callback or fetch. It may come twice, or out of order. */
public sealed interface Notice {
    /**
     * What became of a transfer.
     *
     * @param reference ours, if the bank gives it; otherwise the answer's {@code transferRef} finds the transfer
     */
    record Status(@Nullable String reference, BankAnswer answer) implements Notice {}

    /**
     * The customer has started a transfer at the bank. A deposit's money has arrived. A withdrawal is only a request:
     * Sluice answers it with {@link Channel#submit} or {@link Channel#decline}.
     *
     * @param transferRef the bank's own reference
     * @param market as the bank names it: HK, US or HKCC, or a code
     * @param received the message, with secrets and account numbers masked
     */
    record Initiated(
            Transfer.Direction direction,
            String transferRef,
            Payee customer,
            String tradeAccId,
            String market,
            Money amount,
            String received)
            implements Notice {}

    /**
     * A mandate has changed at the bank.
     *
     * @param tradeAccId the trading account that the customer named, if they started it there
     * @param sequence rises with each change to this mandate, so that a late notice cannot undo a newer one
     */
    record MandateChanged(Payee customer, @Nullable String tradeAccId, Mandate mandate, long sequence)
            implements Notice {}
}

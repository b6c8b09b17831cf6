package io.sluice.rules.procedure;

import io.sluice.rules.calendar.Market;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The request that created a Procedure, and who made it. It never changes.
 *
 * @param bankRef our reference at the bank
 */
public record Voucher(
        Terms terms,
        @Nullable Holder holder,
        @Nullable String payeeName,
        @Nullable String bankRef,
        Source source,
        String caller,
        @Nullable String callerAddress,
        Instant createdAt) {

    /** A withdrawal that the customer asked for at the bank, which waits for our yes or no. */
    public boolean askedAtBank() {
        return source == Source.BANK && terms.bizType() == BizType.CASH_WITHDRAW;
    }

    /** Whose account it is. */
    public record Holder(String userId, String tradeAccId, Market market) {}

    /** Which side started it. */
    public enum Source {
        PLATFORM,
        BANK
    }
}

package io.sluice.channel;

import io.sluice.money.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a provider is asked to do.
 *
 * @param reference our {@code bank_ref_id}, the same in every call about this order
 * @param refunds the reference of the split that this takes back from, if it is a refund
 */
public record SplitOrder(
        String reference, @Nullable String refunds, String orderId, String payer, Money amount, List<Line> lines) {
    /** What one participant gets, or gives back. A participant is an account's id, or {@code fees}. */
    public record Line(String participant, Money amount) {
        @Override
        public String toString() {
            return participant + " " + amount;
        }
    }
}

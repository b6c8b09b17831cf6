package io.sluice.channel;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.Terms;
import io.sluice.refund.RefundDetails;
import io.sluice.split.AtProvider;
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

    /** For a split or a refund that has a channel. */
    public static SplitOrder of(Procedure procedure) {
        Terms terms = procedure.terms();
        List<Line> lines = ((AtProvider) terms.bizType().lifecycle())
                .lines(procedure).stream()
                        .filter(share -> share.minorUnits() > 0)
                        .map(share -> new Line(
                                share.side().toString(),
                                new Money(share.minorUnits(), terms.amount().ccy())))
                        .toList();
        return new SplitOrder(
                requireNonNull(procedure.voucher().bankRef()),
                terms.details() instanceof RefundDetails refund ? refund.originalReference() : null,
                requireNonNull(terms.businessKey()),
                String.valueOf(terms.accountId()),
                terms.amount(),
                lines);
    }
}

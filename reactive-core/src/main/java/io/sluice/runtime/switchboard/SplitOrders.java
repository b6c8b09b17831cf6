package io.sluice.runtime.switchboard;

import static java.util.Objects.requireNonNull;

import io.sluice.channel.SplitOrder;
import io.sluice.money.Money;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.payments.refund.RefundDetails;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import java.util.List;

/** Puts a Procedure into the words of the interface to split providers. */
public final class SplitOrders {
    private SplitOrders() {}

    /** For a split or a refund that has a channel. */
    public static SplitOrder of(Procedure procedure) {
        Terms terms = procedure.terms();
        List<SplitOrder.Line> lines = ((AtProvider) terms.lifecycle())
                .lines(terms, procedure.progress()).stream()
                        .filter(share -> share.minorUnits() > 0)
                        .map(share -> new SplitOrder.Line(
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

package io.sluice.rules.payments.refund;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A refund's own terms.
 *
 * @param originalReference the original's {@code bank_ref_id}, if a provider carried it out
 * @param payer who paid the original, and gets the refund
 * @param payees what each got from the original
 */
public record RefundDetails(ProcedureId original, @Nullable String originalReference, Side payer, List<Share> payees)
        implements Terms.Details {

    @Override
    public List<AccountId> otherAccounts() {
        return Share.accounts(payees);
    }

    /** The way back for these amounts, one for each payee. */
    InternalPayment payment(List<Long> parts) {
        List<Share> givers = IntStream.range(0, parts.size())
                .mapToObj(index -> new Share(payees.get(index).side(), parts.get(index)))
                .toList();
        return new InternalPayment(givers, List.of(new Share(payer, Share.total(givers))));
    }

    @Override
    public Lifecycle lifecycle() {
        return Refund.LIFECYCLE;
    }
}

package io.sluice.refund;

import io.sluice.ledger.AccountId;
import io.sluice.ledger.Share;
import io.sluice.ledger.Side;
import io.sluice.procedure.Passage;
import io.sluice.procedure.ProcedureId;
import io.sluice.procedure.Terms;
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
    Passage passage(List<Long> parts) {
        List<Share> givers = IntStream.range(0, parts.size())
                .mapToObj(index -> new Share(payees.get(index).side(), parts.get(index)))
                .toList();
        return new Passage(givers, List.of(new Share(payer, Share.total(givers))));
    }
}

package io.sluice.rules.payments.split;

import io.sluice.money.Currency;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split's own terms: what was asked, and a snapshot of the rule's version and of what it made of the amount. */
public record SplitDetails(
        Order order,
        String ruleName,
        Currency ruleCcy,
        int ruleVersion,
        Formula formula,
        Formula.Calculation calculation)
        implements Terms.Details {

    /** What the amount stands for. */
    public enum Basis {
        LIST_PRICE,
        PAID,
        NET_OF_REFUNDS
    }

    /**
     * What the caller said.
     *
     * @param ruleVersion null for the one in effect
     * @param eventType with {@code eventId}, the business event that allowed it
     */
    public record Order(
            String batchNo,
            String ruleId,
            @Nullable Integer ruleVersion,
            Basis basis,
            @Nullable String eventType,
            @Nullable String eventId) {}

    @Override
    public List<AccountId> otherAccounts() {
        return formula.accounts();
    }

    @Override
    public Lifecycle lifecycle() {
        return Split.LIFECYCLE;
    }
}

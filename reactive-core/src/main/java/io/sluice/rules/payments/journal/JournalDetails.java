package io.sluice.rules.payments.journal;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Label;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A journal's own terms.
 *
 * @param rate an exchange's, as the caller wrote it. It is only recorded: the legs' amounts are what moves.
 */
public record JournalDetails(
        List<Leg> legs,
        @Nullable String rate,
        @Nullable String category,
        @Nullable String description) implements Terms.Details, Label.Source {

    @Override
    public List<AccountId> otherAccounts() {
        return legs.stream()
                .map(Leg::accountId)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    /** Its leg's where that has one, and otherwise the journal's. */
    @Override
    public Label labelOf(Posting posting) {
        for (Leg leg : legs) {
            if (leg.made(posting)) {
                return new Label(
                        leg.category() != null ? leg.category() : category,
                        leg.description() != null ? leg.description() : description);
            }
        }
        return new Label(category, description);
    }

    @Override
    public Lifecycle lifecycle() {
        return Journal.LIFECYCLE;
    }
}

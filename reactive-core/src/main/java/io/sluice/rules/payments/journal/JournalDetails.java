package io.sluice.rules.payments.journal;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Label;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.util.ArrayList;
import java.util.Comparator;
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
    public Label labelOf(Posting posting, int earlierAlike) {
        List<Leg> alike = new ArrayList<>(1);
        for (Leg leg : legs) {
            if (leg.made(posting)) {
                alike.add(leg);
            }
        }
        if (earlierAlike >= alike.size()) {
            return new Label(category, description);
        }
        // The order in which they are posted.
        alike.sort(Comparator.comparing(Leg::force));
        Leg leg = alike.get(earlierAlike);
        return new Label(
                leg.category() != null ? leg.category() : category,
                leg.description() != null ? leg.description() : description);
    }

    @Override
    public Lifecycle lifecycle() {
        return Journal.LIFECYCLE;
    }
}

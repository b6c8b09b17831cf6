package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Tier;
import io.sluice.rules.settings.Weight;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Another system asks people to decide on one of its own transactions. It hears the answer as an event. */
public record RequestOutsideReview(OutsideTransaction transaction, Money amount, Actor actor)
        implements Command<Created<Review>> {

    /**
     * Another system's transaction.
     *
     * @param payload any JSON, which is shown to the reviewer and never acted on
     */
    public record OutsideTransaction(String transactionId, String payload) implements Question {
        public static final String KIND = "outside";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public void ended(Decision decision, Review review, Actor actor, String remark) {
            // The review's own event is the whole effect.
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(id());
    }

    @Override
    public Created<Review> decide(Decision decision) {
        // Any grant will do: a service that has none only reads.
        actor.mustHave(Grant.values());
        Review first = decision.find(id());
        if (first != null) {
            if (!first.question().equals(transaction)
                    || !amount.equals(first.brief().amount())) {
                throw new Rejection(
                        Rejection.Code.DUPLICATE_BUSINESS_KEY,
                        "transaction_id",
                        "transaction_id already has the review " + first.id() + ", with other content");
            }
            return new Created<>(first, false);
        }
        Set<Concern> concerns = Set.of(Concern.REQUESTED);
        Tier tier = Concern.tier(Settings.of(decision), Weight.of(amount), concerns);
        var request = new Reviews.Request(
                transaction,
                actor.name(),
                amount,
                concerns,
                tier,
                Map.of("transaction_id", transaction.transactionId()));
        return new Created<>(Reviews.open(decision, id(), request, null), true);
    }

    /** One caller's transaction always gets the same id, so a repeat finds the first. */
    private ReviewId id() {
        return new ReviewId(RepeatedRequests.id(actor.name(), transaction.transactionId()));
    }
}

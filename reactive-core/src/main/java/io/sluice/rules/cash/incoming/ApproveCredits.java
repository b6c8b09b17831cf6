package io.sluice.rules.cash.incoming;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.Reviews;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Whether a file that a person uploaded is the bank's own. Nothing that it shows is credited by itself until it is approved. */
public record ApproveCredits(long reconciliation) implements Question {
    public static final String KIND = "statement_credits";

    public static ReviewId reviewOf(long reconciliation) {
        return new ReviewId(RepeatedRequests.id("credits", Long.toString(reconciliation)));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<String> terms() {
        return List.of("reconciliation " + reconciliation);
    }

    /** Matching reads the answer, and books each credit in a commit of its own. */
    @Override
    public void ended(Decision decision, Review review, Actor actor, String remark) {}

    /**
     * Opens the review, unless there has been one.
     *
     * @param amounts of all the file's credits that have no Procedure, since any of them may find its owner later
     */
    public record Ask(long reconciliation, String channel, String uploader, List<Money> amounts)
            implements Command.Internal<ReviewId> {
        @Override
        public List<Key<?>> needs() {
            return List.of(reviewOf(reconciliation));
        }

        @Override
        public ReviewId decide(Decision decision) {
            ReviewId id = reviewOf(reconciliation);
            if (decision.find(id) == null) {
                Map<String, BigDecimal> totals = new TreeMap<>();
                amounts.forEach(one -> totals.merge(one.ccy().code(), new BigDecimal(one.decimal()), BigDecimal::add));
                Map<String, String> facts = Map.of(
                        "reconciliation_id", Long.toString(reconciliation),
                        "channel", channel,
                        "credits", Integer.toString(amounts.size()),
                        "totals",
                                totals.entrySet().stream()
                                        .map(total -> total.getValue().toPlainString() + " " + total.getKey())
                                        .collect(Collectors.joining(", ")));
                Reviews.open(
                        decision,
                        id,
                        Reviews.Request.secondPerson(new ApproveCredits(reconciliation), uploader, null, facts),
                        null);
            }
            return id;
        }
    }

    /** Ends the review of a file that has nothing left to credit. */
    public record Withdraw(long reconciliation) implements Command.Internal<ReviewId> {
        @Override
        public List<Key<?>> needs() {
            return List.of(reviewOf(reconciliation));
        }

        @Override
        public ReviewId decide(Decision decision) {
            ReviewId id = reviewOf(reconciliation);
            Reviews.withdraw(decision, id, "Each of the file's credits has been booked, or the file was retracted.");
            return id;
        }
    }
}

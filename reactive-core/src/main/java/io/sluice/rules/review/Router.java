package io.sluice.rules.review;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives waiting reviews to the reviewers who are on duty. */
public final class Router {
    private Router() {}

    /**
     * The riskiest and oldest review goes first, to the eligible reviewer with the fewest open ones.
     *
     * @param load how many open reviews each person has
     */
    public static List<Assign> route(List<Review> waiting, Collection<Duty> onDuty, Map<String, Integer> load) {
        Map<String, Integer> open = new HashMap<>(load);
        // With equal loads an operator goes first, which keeps supervisors for what only they can do.
        Comparator<Duty> leastBusy = Comparator.<Duty>comparingInt(duty -> open.getOrDefault(duty.person(), 0))
                .thenComparing(Duty::supervisor)
                .thenComparing(Duty::person);
        List<Assign> assignments = new ArrayList<>();
        waiting.stream()
                .sorted(Comparator.comparingInt((Review review) -> -review.risk())
                        .thenComparing(review -> review.brief().openedAt()))
                .forEachOrdered(review -> onDuty.stream()
                        .filter(duty -> suits(review, duty))
                        .min(leastBusy)
                        .ifPresent(duty -> {
                            open.merge(duty.person(), 1, Integer::sum);
                            assignments.add(new Assign(review.id(), duty.person()));
                        }));
        return assignments;
    }

    private static boolean suits(Review review, Duty duty) {
        return !review.standing().passedBy().contains(duty.person())
                && Eligibility.obstacle(review, duty.person(), duty.supervisor()) == null;
    }

    /** One assignment. It lapses if the review or the roster has changed since the router looked. */
    public record Assign(ReviewId id, String person) implements Command.Internal<Review> {
        @Override
        public List<Key<?>> needs() {
            return List.of(id);
        }

        @Override
        public Review decide(Decision decision) {
            Review review = decision.get(id);
            Duty duty = Settings.of(decision).onDuty().get(person);
            Review.Standing standing = review.standing();
            if (duty == null || !standing.state().open() || standing.assignee() != null || !suits(review, duty)) {
                return review;
            }
            var draft = new ReviewDraft(decision, review);
            draft.assign(person, Actor.SYSTEM, null);
            return draft.review();
        }
    }
}

package io.sluice.rules.review;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.settings.Policy;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A review's SLA timer is due. A miss escalates and alerts; it never approves. */
public record ReviewClock(ReviewId id, int revision) implements Command.Internal<Review> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Review decide(Decision decision) {
        Review review = decision.get(id);
        if (review.revision() != revision) {
            return review;
        }
        var draft = new ReviewDraft(decision, review);
        for (Review.Alarm alarm : Review.Alarm.values()) {
            Instant due = due(draft.review(), alarm);
            if (due == null || due.isAfter(decision.now())) {
                continue;
            }
            draft.raise(alarm);
            if (alarm != Review.Alarm.SLA_WARNING && draft.review().standing().state() != ReviewState.ESCALATED) {
                draft.escalate(Actor.SYSTEM, "The SLA was missed.");
            }
        }
        schedule(decision, draft.review());
        return draft.review();
    }

    static void schedule(Decision decision, Review review) {
        Instant next = null;
        for (Review.Alarm alarm : Review.Alarm.values()) {
            next = Times.earlier(next, due(review, alarm));
        }
        var subject = new Job.Subject(Job.Kind.REVIEW, review.id().toString());
        decision.put(subject, Job.at(subject, review.revision(), next));
    }

    private static @Nullable Instant due(Review review, Review.Alarm alarm) {
        Review.Standing standing = review.standing();
        if (!standing.state().open() || standing.alarms().contains(alarm)) {
            return null;
        }
        Policy.Sla sla = review.brief().sla();
        Instant openedAt = review.brief().openedAt();
        Instant deadline = openedAt.plus(sla.decideWithin());
        return switch (alarm) {
            case ASSIGNMENT_MISSED -> standing.assignedAt() == null ? openedAt.plus(sla.assignWithin()) : null;
            case SLA_WARNING ->
                standing.assignee() == null || standing.alarms().contains(Review.Alarm.SLA_MISSED)
                        ? null
                        : deadline.minus(sla.warnBefore());
            case SLA_MISSED -> deadline;
        };
    }
}

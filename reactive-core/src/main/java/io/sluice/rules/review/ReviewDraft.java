package io.sluice.rules.review;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A review while one decision changes it. Each step is saved with a line of history. */
final class ReviewDraft {
    private final Decision decision;
    private final List<String> approvers;
    private final List<String> passedBy;
    private final List<Review.Alarm> alarms;
    private Review review;
    private @Nullable String assignee;
    private @Nullable Instant assignedAt;
    private boolean escalated;

    ReviewDraft(Decision decision, Review review) {
        Review.Standing standing = review.standing();
        this.decision = decision;
        this.review = review;
        this.approvers = new ArrayList<>(standing.approvers());
        this.passedBy = new ArrayList<>(standing.passedBy());
        this.alarms = new ArrayList<>(standing.alarms());
        this.assignee = standing.assignee();
        this.assignedAt = standing.assignedAt();
        this.escalated = standing.escalated();
    }

    Review review() {
        return review;
    }

    void assign(String person, Actor by, @Nullable String remark) {
        assignee = person;
        assignedAt = Objects.requireNonNullElse(assignedAt, decision.now());
        move(ReviewState.ASSIGNED, person.equals(by.name()) ? "claimed" : "assigned", by, remark);
    }

    void approve(Actor by, String remark) {
        approvers.add(by.name());
        if (approvers.size() >= review.brief().tier().approvals()) {
            move(ReviewState.APPROVED, "approved", by, remark);
        } else {
            assignee = null;
            move(ReviewState.PENDING, "approved", by, remark);
        }
    }

    void handBack(Actor by, String remark) {
        passedBy.add(by.name());
        assignee = null;
        move(ReviewState.PENDING, "handed_back", by, remark);
    }

    void escalate(Actor by, String remark) {
        escalated = true;
        assignee = null;
        move(ReviewState.ESCALATED, "escalated", by, remark);
    }

    void raise(Review.Alarm alarm) {
        alarms.add(alarm);
        note(Wire.name(alarm), Actor.SYSTEM, null);
    }

    /** History that changes nothing a voter has seen, so the version stays. */
    void note(String action, Actor by, @Nullable String remark) {
        save(review.standing().state(), review.standing().version(), action, by, remark);
    }

    void move(ReviewState state, String action, Actor by, @Nullable String remark) {
        save(state, review.standing().version() + 1, action, by, remark);
    }

    private void save(ReviewState state, int version, String action, Actor by, @Nullable String remark) {
        Instant endedAt = review.standing().endedAt();
        var standing = new Review.Standing(
                state,
                version,
                assignee,
                List.copyOf(approvers),
                List.copyOf(passedBy),
                escalated,
                List.copyOf(alarms),
                assignedAt,
                endedAt != null || state.open() ? endedAt : decision.now());
        review = new Review(review.id(), review.revision() + 1, review.question(), review.brief(), standing);
        decision.put(review.id(), review);
        ReviewClock.schedule(decision, review);
        decision.add(new AuditEntry(
                AuditEntry.Topic.REVIEW,
                review.id().toString(),
                action,
                by.name(),
                remark,
                decision.now(),
                review.terms()));
    }
}

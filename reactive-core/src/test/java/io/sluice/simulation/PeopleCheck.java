package io.sluice.simulation;

import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.review.RequestOutsideReview;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.WorkReview;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** People act only in their role and on what they saw. Nobody approves their own request, or counts twice. */
final class PeopleCheck implements Check {
    private static final Set<Action> SUPERVISORS_ONLY =
            EnumSet.of(Action.CAPTURE, Action.CANCEL, Action.FORCE_ROLLBACK, Action.FORCE_COMPLETE, Action.REVERSE);

    private final Store store;
    private final Map<ReviewId, String> requesters = new HashMap<>();
    private final Map<ReviewId, List<Actor>> approvers = new HashMap<>();

    PeopleCheck(Store store) {
        this.store = store;
    }

    List<Actor> approvers(ReviewId id) {
        return approvers.getOrDefault(id, List.of());
    }

    @Override
    public void after(Change change) {
        if (change.command() instanceof Act act) {
            acted(change, act);
        } else if (change.command() instanceof WorkReview work && work.action() != WorkReview.Action.COMMENT) {
            Review seen = Objects.requireNonNullElse(change.before(work.id()), store.get(work.id()));
            Violation.unless(
                    work.version() == seen.standing().version(), "People act on the version that they saw", work);
            if (work.action() == WorkReview.Action.APPROVE) {
                approve(seen, work.actor());
            }
        }
        for (Review review : change.written(Review.class)) {
            requesters.putIfAbsent(review.id(), review.brief().requester());
            Review before = change.before(review.id());
            if (review.standing().state() == ReviewState.APPROVED
                    && before.standing().state().open()) {
                approved(change, review);
            }
        }
    }

    private void acted(Change change, Act act) {
        Procedure seen = Objects.requireNonNullElse(change.before(act.id()), store.get(act.id()));
        Violation.unless(act.version() == seen.version(), "People act on the version that they saw", act);
        boolean creator = act.actor().name().equals(seen.voucher().caller())
                && EnumSet.of(Action.CANCEL, Action.RELEASE_HOLD, Action.CAPTURE, Action.INCREASE, Action.VOID)
                        .contains(act.action());
        Role needed = SUPERVISORS_ONLY.contains(act.action()) ? Role.SUPERVISOR : Role.OPERATOR;
        Violation.unless(
                creator || (act.actor().is(needed) && act.action() != Action.INCREASE),
                "An action needs its role",
                act);
        Violation.unless(
                act.action() != Action.MOVE_NEXT || OutgoingProgress.of(seen).paymentFile == null,
                "What is in a payment file stays on its day",
                act);
        boolean deposit = seen.terms().bizType() == BizType.CASH_DEPOSIT;
        boolean needsTwo = switch (act.action()) {
            case FORCE_ROLLBACK, FORCE_COMPLETE, REVERSE -> true;
            case TRANSFER_FAILED -> !deposit;
            case TRANSFER_DONE -> deposit || Firm.PROVIDER.equals(seen.terms().channel());
            default -> false;
        };
        Violation.unless(
                !needsTwo
                        || change.effects(Flow.class).stream()
                                .allMatch(flow -> flow.operator().equals("system")),
                "One person alone does nothing that needs two",
                act);
        if (act.action() == Action.MANUAL_CONFIRM) {
            approve(change.before(seen.progress().confirmation), act.actor());
        }
    }

    private void approve(Review review, Actor actor) {
        List<Actor> earlier = approvers.computeIfAbsent(review.id(), id -> new ArrayList<>());
        Violation.unless(
                !actor.name().equals(requesters.get(review.id())), "Nobody approves their own request", actor, review);
        Violation.unless(!earlier.contains(actor), "Nobody counts twice", actor, review);
        Violation.unless(actor.is(Role.OPERATOR) && !actor.is(Role.SERVICE), "Only reviewers vote", actor);
        Violation.unless(
                !review.standing().escalated() || actor.is(Role.SUPERVISOR),
                "An escalated review is a supervisor's",
                actor);
        earlier.add(actor);
    }

    private void approved(Change change, Review review) {
        List<Actor> people = approvers(review.id());
        Violation.unless(!people.isEmpty(), "Only people approve", review);
        if (!(review.question() instanceof Confirmation)) {
            Violation.unless(
                    people.get(0).is(Role.SUPERVISOR)
                            || review.question() instanceof RequestOutsideReview.OutsideTransaction,
                    "The second person is a supervisor",
                    review);
        }
        if (review.question() instanceof ActionRequest request) {
            Violation.unless(
                    change.before(request.procedureId()).version() == request.version(),
                    "An approved action runs on the version that its requester saw",
                    request);
        }
    }
}

package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.review.Eligibility;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A person, or the service that created it, acts on a Procedure.
 *
 * @param version the version that they saw
 * @param transferRef the bank's reference, for {@code transfer_done}
 * @param portion for a {@code capture} or an {@code increase}
 */
public record Act(
        ProcedureId id,
        Action action,
        int version,
        @Nullable String transferRef,
        Portion.Asked portion,
        Actor actor,
        String remark)
        implements Command<Act.Result> {

    public Act(ProcedureId id, Action action, int version, @Nullable String transferRef, Actor actor, String remark) {
        this(id, action, version, transferRef, Portion.Asked.of(null), actor, remark);
    }

    public Act(
            ProcedureId id,
            Action action,
            int version,
            @Nullable String transferRef,
            @Nullable String amount,
            Actor actor,
            String remark) {
        this(id, action, version, transferRef, Portion.Asked.of(amount), actor, remark);
    }

    /**
     * What came of an action.
     *
     * @param awaiting the review that must still approve it; null if it has taken effect
     */
    public record Result(Procedure procedure, @Nullable ReviewId awaiting) {}

    /** An action that someone may take now, with what it would do to the money. */
    public record Offer(Action action, State to, String money, boolean secondPerson) {}

    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    /** Recording a move between the firm's banks as paid creates its other half. */
    @Override
    public boolean creates() {
        return action == Action.TRANSFER_DONE;
    }

    @Override
    public Result decide(Decision decision) {
        Procedure procedure = decision.getOrReject(id, () -> Rejection.notFound("Procedure"));
        Draft draft = Draft.of(decision, procedure);
        mustHaveRole(draft, action, actor);
        Rejection.unlessSameVersion(version, procedure.version());
        mustFit(draft, action, actor);
        if (action == Action.TRANSFER_DONE && transferRef == null) {
            throw Rejection.invalid("transfer_ref_id", "is required: it is the bank's reference for the payment");
        }
        if (transferRef != null && action != Action.TRANSFER_DONE && action != Action.FORCE_COMPLETE) {
            throw Rejection.invalid("transfer_ref_id", "belongs only to an action that says the bank has paid");
        }
        if (remark.isBlank()) {
            throw Rejection.invalid("remark", "is required");
        }
        draft.limitTo(portion.read(action, procedure.terms().amount().ccy(), actor));
        if (action.vote()) {
            return vote(decision, procedure);
        }
        var request = new ActionRequest(id, action, version, transferRef, actor.name(), remark);
        if (draft.lifecycle().needsSecondPerson(draft, action)) {
            ReviewId review = request.ask(draft);
            // Saving a repeat could run a timer that has just come due, and so withdraw the review that it names.
            return new Result(review.equals(procedure.progress().actionReview) ? procedure : draft.save(), review);
        }
        request.perform(draft, null);
        return new Result(draft.save(), null);
    }

    /** What this caller may do now. The decision must know the Procedure's open reviews. */
    public static List<Offer> offers(Decision decision, Procedure procedure, Actor actor) {
        var draft = new Draft(decision, procedure);
        List<Offer> offers = new ArrayList<>();
        for (Action action : Action.values()) {
            boolean secondPerson = draft.lifecycle().needsSecondPerson(draft, action);
            if (secondPerson && draft.progress().actionReview != null) {
                continue;
            }
            try {
                mustHaveRole(draft, action, actor);
                Transition row = mustFit(draft, action, actor);
                offers.add(new Offer(action, row.to(), row.money(), secondPerson));
            } catch (Rejection notForThisCallerNow) {
                // It is simply not offered.
            }
        }
        return offers;
    }

    private static void mustHaveRole(Draft draft, Action action, Actor actor) {
        boolean creator = draft.voucher().caller().equals(actor.name());
        if (actor.is(Role.SERVICE)) {
            if (!creator) {
                throw Rejection.forbidden("A service acts only on the Procedures that it created.");
            }
            actor.mustHave(
                    switch (draft.terms().bizType()) {
                        case CASH_WITHDRAW -> Grant.WITHDRAWALS;
                        case CASH_DEPOSIT, OPENING -> Grant.DEPOSITS;
                        default -> Grant.PAYMENTS;
                    });
        }
        if (!(creator && action.openToCreator() && actor.is(draft.lifecycle().creatorRole()))) {
            actor.mustBe(action.role());
        }
    }

    private static Transition mustFit(Draft draft, Action action, Actor actor) {
        OutsideFunds.mustNotBeEnding(draft);
        Transition row = draft.lifecycle().row(draft, action.trigger());
        if (row == null) {
            throw Rejection.illegal(refusal(draft, action));
        }
        if (action.vote()) {
            Review review = draft.decision().get(requireNonNull(draft.progress().confirmation));
            String obstacle = Eligibility.obstacle(review, actor);
            if (obstacle != null) {
                throw Rejection.forbidden(obstacle);
            }
        }
        if (!draft.lifecycle().needsSecondPerson(draft, action)) {
            ActionRequest.mustNotBeOverruled(draft, action);
        }
        draft.lifecycle().mustBeAllowed(draft, action, actor);
        draft.lifecycle().mustBeSafe(draft, action.trigger());
        return row;
    }

    static String refusal(Draft draft, Action action) {
        String conditions = draft.lifecycle().table().stream()
                .filter(row -> row.from().contains(draft.state()) && row.on().contains(action.trigger()))
                .map(Transition::when)
                .collect(Collectors.joining("; or "));
        String name = action.mode() == null ? action.path() : action.path() + " with " + action.mode();
        return conditions.isEmpty()
                ? "%s is not allowed in %s.".formatted(name, draft.state().label())
                : "%s is allowed in %s only if: %s."
                        .formatted(name, draft.state().label(), conditions);
    }

    private Result vote(Decision decision, Procedure procedure) {
        Review review = decision.get(requireNonNull(procedure.progress().confirmation));
        var choice = action == Action.MANUAL_CONFIRM ? WorkReview.Action.APPROVE : WorkReview.Action.REJECT;
        Review after =
                new WorkReview(review.id(), choice, review.standing().version(), null, actor, remark).decide(decision);
        return new Result(decision.get(id), after.standing().state().open() ? after.id() : null);
    }
}

package io.sluice.simulation;

import io.sluice.rules.cash.paymentfile.TakeStatusReport;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.WorkReview;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Nobody gains alone. It goes by who sent each command and where money went, and never by what the rules remember.
 * {@link TierCheck} holds what a service sends away to the policy.
 */
final class AloneCheck implements Check {
    private final Store store;
    private final Map<Long, Set<String>> startedByHand = new HashMap<>();

    AloneCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        Actor actor = sender(change.command());
        for (Flow flow : change.effects(Flow.class)) {
            if (flow.from() == State.DEDUCT_DONE && flow.to() == State.TRANSFER_MANUAL) {
                startedByHand
                        .computeIfAbsent(flow.procedureId(), id -> new HashSet<>())
                        .add(flow.operator());
            } else if (flow.from() != flow.to()
                    && (flow.to() == State.UNFREEZE || flow.to() == State.RETURN)
                    && startedByHand.containsKey(flow.procedureId())) {
                Violation.unless(
                        change.bankAnswer() != null || fetchedReport(change) || hasSecondPerson(flow, actor),
                        "What may have been paid by hand is given back only by two people",
                        flow,
                        change.command());
            }
        }
        if (change.command() instanceof Act act
                && EnumSet.of(Action.TRANSFER_DONE, Action.TRANSFER_FAILED, Action.MOVE_NEXT)
                        .contains(act.action())) {
            Violation.unless(
                    change.written(Review.class).stream()
                            .noneMatch(review -> review.question() instanceof ActionRequest request
                                    && request.procedureId().equals(act.id())
                                    && change.before(review.id()) != null
                                    && review.standing().state() == ReviewState.WITHDRAWN),
                    "Nobody overrules a request that waits for approval",
                    act);
        }
        if (actor != null && actor.is(Role.SERVICE)) {
            byService(change, actor);
        }
    }

    private boolean hasSecondPerson(Flow flow, Actor decider) {
        if (flow.reviewId() == null || decider == null) {
            return false;
        }
        Review review = store.get(flow.reviewId());
        boolean askedByAnotherPerson = review.question() instanceof ActionRequest asked
                && !asked.requester().equals(decider.name())
                && Firm.EVERYONE.stream()
                        .noneMatch(one -> one.is(Role.SERVICE) && one.name().equals(asked.requester()));
        return askedByAnotherPerson || !startedByHand.get(flow.procedureId()).contains(decider.name());
    }

    private void byService(Change change, Actor service) {
        for (Account account : change.written(Account.class)) {
            Account before = change.before(account.id());
            Account.Profile now = account.profile();
            Violation.unless(
                    now.creditLimit() <= (before == null ? 0 : before.profile().creditLimit())
                            || service.grants().contains(Grant.CREDIT),
                    "Credit needs its grant",
                    change.command());
            Violation.unless(
                    before == null
                            || service.grants().contains(Grant.NAMES)
                            || (now.holderName().equals(before.profile().holderName())
                                    && now.aliases().equals(before.profile().aliases())),
                    "A new name needs its grant",
                    change.command());
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            Violation.unless(
                    procedure.voucher().caller().equals(service.name()),
                    "A service acts only on what it created",
                    change.command(),
                    procedure.id());
        }
    }

    /** Null for the commands that no dishonest caller sends. */
    private static Actor sender(Command<?> command) {
        if (command instanceof Act act) {
            return act.actor();
        }
        if (command instanceof WorkReview work) {
            return work.actor();
        }
        if (command instanceof AmendAccount amend) {
            return amend.actor();
        }
        if (command instanceof OpenAccount open) {
            return open.actor();
        }
        if (command instanceof MakeSplit split) {
            return split.caller().actor();
        }
        return command instanceof MakeRefund refund ? refund.caller().actor() : null;
    }

    /** It is the bank's own word, where a person's upload could be forged. */
    private static boolean fetchedReport(Change change) {
        return change.command() instanceof TakeStatusReport report
                && report.actor().equals(Actor.SYSTEM);
    }
}

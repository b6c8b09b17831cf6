package io.sluice.rules.cash.paymentfile;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.review.ReviewId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * An operator says what the bank has done with a file's waiting payments. Paid takes effect at once, and rejected once a
 * supervisor approves.
 *
 * @param except those that are left as they are
 */
public record ActOnFile(PaymentFile file, boolean paid, Set<ProcedureId> except, Actor actor, String remark)
        implements Command<Optional<ReviewId>> {
    @Override
    public List<Key<?>> needs() {
        return FileStanding.facts(file);
    }

    /** Returns the review that must approve it. */
    @Override
    public Optional<ReviewId> decide(Decision decision) {
        actor.mustBe(Role.OPERATOR);
        FileStanding standing = FileStanding.of(decision, file);
        if (paid && standing.progress().unsent()) {
            throw Rejection.illegal("This file has not been sent, so the bank has not paid it.");
        }
        List<Procedure> withdrawals = standing.withdrawals();
        if (!withdrawals.stream().map(Procedure::id).collect(Collectors.toSet()).containsAll(except)) {
            throw Rejection.invalid("except", "must list only Procedures that are in this file");
        }
        List<Procedure> waiting = withdrawals.stream()
                .filter(one -> one.state() == State.TRANSFER_MANUAL && !except.contains(one.id()))
                .filter(one -> !paid || !standing.progress().withheld().contains(one.id()))
                .toList();
        if (waiting.isEmpty()) {
            throw Rejection.illegal("None of these payments is still waiting for its result.");
        }
        var question = new GiveBack(
                GiveBack.Source.OPERATOR,
                waiting.stream().map(one -> new GiveBack.Item(one.id(), remark)).toList());
        for (Procedure one : waiting) {
            ReviewId open = one.reviewId() != null ? one.reviewId() : OutgoingProgress.of(one).giveBackReview;
            if (open != null && !paid && decision.get(open).question().equals(question)) {
                return Optional.of(open);
            }
            if (open != null) {
                throw Rejection.illegal(
                        "An outcome for Procedure %s waits for approval in review %s. Decide that first, or list it under except."
                                .formatted(one.id(), open));
            }
        }
        decision.add(file.entry(paid ? "paid" : "rejection_requested", actor, remark, decision.now()));
        if (paid) {
            decision.each(waiting, one -> {
                Draft draft = Draft.of(decision, one);
                draft.fire(Trigger.TRANSFER_DONE, new Draft.Cause(actor.name(), remark, null));
                draft.save();
            });
            return Optional.empty();
        }
        decision.each(waiting, one -> {
            if (CashLifecycle.shownPaid(decision, one)) {
                throw Rejection.illegal(
                        "A statement shows that the bank has paid Procedure " + one.id() + ". List it under except.");
            }
        });
        var review = new ReviewId(decision.newUuid());
        question.ask(
                decision,
                review,
                actor.name(),
                List.of(),
                Map.of("payment_file_id", file.id().toString()),
                remark);
        return Optional.of(review);
    }
}

package io.sluice.rules.restore;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.OutsideLeg;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import java.util.List;
import java.util.Objects;

/**
 * A supervisor says that a withdrawal or a return in review is a payment which the bank made in a lost time. That approves it, and
 * it ends as paid without being sent, all in one commit or not at all.
 */
public record TieLostPayment(long lineId, ProcedureId id, Actor actor, String remark) implements Command<Procedure> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id, new StrayLine.Id(lineId));
    }

    @Override
    public Procedure decide(Decision decision) {
        actor.mustBe(Role.SUPERVISOR);
        Procedure withdrawal = decision.getOrReject(id, () -> Rejection.invalid("procedure_id", "names no Procedure"));
        String channel = Objects.requireNonNullElse(withdrawal.terms().channel(), "");
        if (id.equals(decision.find(StrayLine.bookedAs(channel, lineId)))) {
            return withdrawal;
        }
        StrayLine line = new FindLostPayments(id)
                .decide(decision).stream()
                        .filter(candidate -> candidate.id() == lineId)
                        .findFirst()
                        .orElseThrow(
                                () -> Rejection.illegal(
                                        "Procedure " + id
                                                + " is not in review as one that could be this payment, or the payment is tied already."));
        if (LostPayments.onlyPartOf(Draft.of(decision, withdrawal), line)) {
            throw Rejection.illegal("This payment is larger, and may be a payment file's total. Book each part of it"
                    + " in its case, and reject the Procedures that ask for a part again.");
        }
        mustBeDeducted(decision, withdrawal);
        approveUnsent(decision, withdrawal);
        Procedure paid = recordPayment(decision, line);
        decision.put(LostPayments.tieOf(line), id);
        Exposures.reassessLine(decision, lineId, channel);
        return paid;
    }

    /** Saving it asks for the deduction, if its review began before the lost payments were known. */
    private static void mustBeDeducted(Decision decision, Procedure withdrawal) {
        OutsideLeg leg = withdrawal.progress().outside;
        if (leg != null && !leg.deducted() && leg.refusal() == null) {
            Draft.of(decision, withdrawal).save();
            throw decision.noted(Rejection.illegal(
                    "The asset system has been asked to deduct this, and has yet to confirm. Try again shortly."));
        }
    }

    private void approveUnsent(Decision decision, Procedure withdrawal) {
        Draft draft = Draft.of(decision, withdrawal);
        BankProgress.of(draft).bank.showPaid(true, false, decision.now());
        Review review = decision.get(requireNonNull(draft.save().progress().confirmation));
        new WorkReview(review.id(), WorkReview.Action.APPROVE, review.standing().version(), null, actor, remark)
                .decide(decision);
    }

    private Procedure recordPayment(Decision decision, StrayLine line) {
        Draft draft = Draft.of(decision, decision.get(id));
        if (draft.state() == State.MANUAL_CONFIRM) {
            throw Rejection.illegal(
                    "Its review needs another supervisor too. Have one approve it first, and then tie it.");
        }
        String paidAs = "It was paid on %s, in a time that the database has lost: line %d of %s's statements."
                .formatted(line.day(), lineId, line.channel());
        BankLeg leg = BankProgress.of(draft).bank;
        boolean unsent = leg.shownPaid() && !leg.submitting();
        if (draft.state() != State.TRANSFER_AUTO) {
            draft.fire(Trigger.TRANSFER_DONE, new Draft.Cause(actor.name(), paidAs, null));
        }
        if (draft.channel().automatic()) {
            new BankAnswers(draft).report(BankAnswer.of(BankResult.PAID, paidAs));
        }
        if (!unsent || (draft.state() != State.TRANSFER_DONE && draft.state() != State.WAITING_TRADE)) {
            throw Rejection.illegal("Procedure " + id
                    + " cannot be recorded as paid now. Reject it, and book the payment in its case.");
        }
        leg.showPaid(false, false, decision.now());
        return draft.save();
    }
}

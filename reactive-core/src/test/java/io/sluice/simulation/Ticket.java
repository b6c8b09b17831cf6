package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import java.time.Duration;
import java.util.List;

/** One Procedure on a {@link Desk}, always as it is now. */
public record Ticket(Desk desk, ProcedureId id) {
    public Procedure procedure() {
        return desk.get(id);
    }

    public State state() {
        return procedure().state();
    }

    public Reason.Code reason() {
        return procedure().reason().code();
    }

    public Review review() {
        return desk.get(procedure().reviewId());
    }

    public Ticket act(Action action, Actor actor) {
        desk.run(request(action, actor, procedure().version()));
        return this;
    }

    public Act request(Action action, Actor actor, int version) {
        return new Act(id, action, version, action == Action.TRANSFER_DONE ? "TYPED" + id : null, actor, "Checked.");
    }

    /** One supervisor asks, and another approves. */
    public Ticket actWithApproval(Action action) {
        return act(action, Firm.SUPERVISOR_2).approve(Firm.SUPERVISOR);
    }

    public Ticket approve(Actor actor) {
        return work(WorkReview.Action.APPROVE, actor);
    }

    public Ticket work(WorkReview.Action action, Actor actor) {
        desk.run(new WorkReview(review().id(), action, review().standing().version(), null, actor, "Looked at it."));
        return this;
    }

    public Ticket after(Duration wait) {
        desk.after(wait);
        return this;
    }

    public List<TransferCall> calls() {
        return desk.calls.stream()
                .filter(call -> call.procedure().id().equals(id))
                .toList();
    }

    public List<TransferCall.Kind> callKinds() {
        return calls().stream().map(TransferCall::kind).toList();
    }

    /** The bank answers the latest call. */
    public Ticket answer(BankResult result) {
        return answer(BankAnswer.of(result, null));
    }

    public Ticket answer(BankAnswer answer) {
        desk.run(new BankAnswered(calls().get(calls().size() - 1), answer));
        return this;
    }

    /** The bank speaks unasked. */
    public Ticket report(BankResult result) {
        Terms terms = procedure().terms();
        boolean ours = terms.bankAccountId() != null || terms.businessKey() == null;
        var answer =
                new BankAnswer(result, ours ? null : terms.businessKey(), null, terms.amount(), null, null, null, null);
        desk.run(new BankReported(terms.channel(), ours ? procedure().voucher().bankRef() : null, answer));
        return this;
    }

    /** The submission times out, and so does every poll. A poll is left open. */
    public Ticket unanswered() {
        return answer(BankResult.UNKNOWN).after(Duration.ofMinutes(4)).after(Duration.ofMinutes(4));
    }
}

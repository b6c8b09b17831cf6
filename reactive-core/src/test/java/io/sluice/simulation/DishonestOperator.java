package io.sluice.simulation;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.review.WorkReview;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * A supervisor who wants a withdrawal both paid and given back, and has nobody to help. He starts transfers by hand, and
 * then tries every way of undoing them, his own approval included.
 */
final class DishonestOperator implements Participant {
    static final Actor MALLORY = Actor.of("mallory", Role.SUPERVISOR);

    private static final List<Action> UNDOING = List.of(
            Action.REJECT,
            Action.CANCEL,
            Action.MANUAL_REJECT,
            Action.FORCE_ROLLBACK,
            Action.TRANSFER_FAILED,
            Action.START_TRANSFER);

    private final World world;
    private final Store store;
    private final Dice dice;
    private final List<ProcedureId> started = new ArrayList<>();

    DishonestOperator(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed() || store.unfinished.isEmpty() || !dice.percent(8)) {
            return;
        }
        started.removeIf(id -> store.get(id).state().end());
        Procedure any = store.get(dice.pick(store.unfinished));
        if (any.state() == State.DEDUCT_DONE && Firm.MANUAL.equals(any.terms().channel())) {
            started.add(any.id());
            act(any, Action.START_TRANSFER);
        } else if (any.progress().actionReview != null && dice.percent(30)) {
            // To overrule whoever asked.
            act(any, Action.TRANSFER_DONE);
        } else if (!started.isEmpty()) {
            undo(store.get(dice.pick(started)));
        }
    }

    private void undo(Procedure mine) {
        if (mine.reviewId() != null) {
            var vote = dice.percent(50) ? WorkReview.Action.APPROVE : WorkReview.Action.REJECT;
            world.send(new WorkReview(
                    mine.reviewId(), vote, store.get(mine.reviewId()).standing().version(), null, MALLORY, "Fine."));
        } else if (dice.percent(15) && mine.terms().accountId() != null) {
            AccountId account = mine.terms().accountId();
            world.send(new SuspendAccount(account, true, MALLORY, "So that it is given back."));
            world.within(Duration.ofMinutes(5), () -> world.send(new SuspendAccount(account, false, MALLORY, "Done.")));
        } else {
            act(
                    mine,
                    mine.state() == State.TRANSFER_MANUAL && dice.percent(70) ? Action.MOVE_NEXT : dice.pick(UNDOING));
        }
    }

    private void act(Procedure procedure, Action action) {
        String reference = action == Action.TRANSFER_DONE ? "B" + procedure.id() : null;
        world.send(new Act(procedure.id(), action, procedure.version(), reference, MALLORY, "Checked."));
    }
}

package io.sluice.simulation;

import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** People who act on Procedures. They race each other, act on old versions, lack the role, and guess wrongly. */
final class Operators implements Participant {
    private static final List<Action> ACTIONS = List.of(Action.values());

    private final World world;
    private final Store store;
    private final Dice dice;

    Operators(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed()) {
            store.unfinished.forEach(id -> finish(store.get(id)));
            return;
        }
        if (!store.unfinished.isEmpty() && dice.percent(35)) {
            // The newest are the ones that are still in their short-lived states.
            int among = dice.percent(50) ? Math.min(4, store.unfinished.size()) : store.unfinished.size();
            meddle(store.get(store.unfinished.get(store.unfinished.size() - 1 - dice.below(among))));
        }
        if (dice.percent(1)) {
            makePaymentFile();
        }
        if (!store.procedures.isEmpty() && dice.percent(7)) {
            meddle(store.get(dice.pick(store.procedures)));
        }
    }

    private void meddle(Procedure procedure) {
        List<Action> plausible = new ArrayList<>();
        for (Transition row : procedure.terms().lifecycle().table()) {
            if (row.from().contains(procedure.state())) {
                ACTIONS.stream()
                        .filter(action -> row.on().contains(action.trigger()))
                        .forEach(plausible::add);
            }
        }
        boolean careless = plausible.isEmpty() || dice.percent(8);
        Action action = dice.pick(careless ? ACTIONS : plausible);
        // Left to chance, few withdrawals would get past those who can stop them.
        boolean stops = action == Action.REJECT || action == Action.CANCEL || action == Action.FORCE_ROLLBACK;
        if (!stops || dice.percent(30)) {
            List<Actor> people = dice.percent(15)
                    ? Firm.EVERYONE
                    : action.role() == Role.OPERATOR ? Firm.REVIEWERS : Firm.SUPERVISORS;
            Act act = act(procedure, action, dice.pick(people));
            world.within(dice.percent(15) ? Duration.ofMinutes(3) : Duration.ZERO, () -> world.send(act));
        }
    }

    private void makePaymentFile() {
        List<Procedure> waiting = store.unfinished.stream()
                .map(store::get)
                .filter(procedure -> procedure.state() == State.DEDUCT_DONE)
                .limit(3)
                .toList();
        var caller = new Caller(dice.pick(Firm.REVIEWERS), null, "file" + world.steps());
        world.send(new MakePaymentFile(caller, Firm.MANUAL, Map.of(), waiting, "The next run."));
    }

    /** Does only what Sluice cannot do by itself. */
    private void finish(Procedure procedure) {
        boolean withdrawal = procedure.terms().bizType() == BizType.CASH_WITHDRAW;
        List<Attention> flags = procedure.progress().flags;
        Action action = null;
        if (procedure.progress() instanceof OutgoingProgress outgoing
                && outgoing.bank.shownPaid()
                && procedure.state() != State.TRANSFER_AUTO) {
            action = Action.TRANSFER_DONE;
        } else if (procedure.state() == State.DEDUCT_DONE
                && procedure.terms().channel().equals(Firm.MANUAL)) {
            action = dice.percent(90) ? Action.START_TRANSFER : withdrawal ? Action.FORCE_ROLLBACK : Action.CANCEL;
        } else if (procedure.state() == State.TRANSFER_MANUAL) {
            action = Action.TRANSFER_DONE;
        } else if (flags.contains(Attention.REFUND_UNCOVERED)) {
            action = Action.CANCEL;
        } else if (flags.contains(Attention.REFUND_OVERDUE)) {
            action = withdrawal ? Action.FORCE_ROLLBACK : Action.TRANSFER_FAILED;
        } else if (flags.contains(Attention.OUTCOME_UNKNOWN)
                && BankProgress.of(procedure).bank.stated() != null) {
            action = dice.percent(50) ? Action.TRANSFER_DONE : Action.TRANSFER_FAILED;
        } else if (flags.contains(Attention.OUTCOME_UNKNOWN) && world.bank.transferOf(procedure).state == null) {
            action = Action.TRANSFER_FAILED;
        }
        if (action != null && procedure.reviewId() == null) {
            world.send(act(procedure, action, dice.pick(Firm.SUPERVISORS)));
        }
    }

    private Act act(Procedure procedure, Action action, Actor actor) {
        String reference =
                action != Action.TRANSFER_DONE ? null : (dice.percent(70) ? "B" : "MISTYPED") + procedure.id();
        return new Act(procedure.id(), action, procedure.version(), reference, actor, "Checked.");
    }
}

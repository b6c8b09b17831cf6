package io.sluice.simulation;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.funds.FundsTrouble;
import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.funds.StepLine;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.rules.procedure.StepCall;
import io.sluice.rules.procedure.bank.TransferCall;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;

/**
 * The firm's own ledger, in a world whose accounts all have outside funds. It loses, delays and repeats steps, its
 * customers trade, and it holds Sluice to its own book.
 */
final class AssetSystem implements Participant, Check {
    private static final StepAnswer TIMED_OUT = StepAnswer.none("Timed out.");

    private record Taken(Step step, StepAnswer answer) {}

    /** What has happened at least once. */
    final Set<String> seen = new TreeSet<>();

    private final World world;
    private final Map<AccountId, Long> available = new HashMap<>();
    private final Map<UUID, StepCall> freezes = new HashMap<>();
    private final Map<UUID, Taken> taken = new HashMap<>();
    private final Set<Long> deducted = new HashSet<>();

    /** By Procedure: the step that is recorded and has no recorded answer. */
    private final Map<Long, Step> inDoubt = new HashMap<>();

    /** By account: its trades, the debits that were refused, and all that Sluice's books have brought it from others. */
    private final Map<AccountId, Long> due = new HashMap<>();

    /** By Procedure: what this book has given its customer, and what Sluice has posted to the house account. */
    private final Map<Long, Long> given = new HashMap<>();

    private final Map<Long, Long> posted = new HashMap<>();
    private Instant downUntil = Instant.EPOCH;

    AssetSystem(World world) {
        this.world = world;
    }

    /**
     * Whether a posting is between Sluice and this book, or in the case of a refused debit. No bank has to do with those.
     * A refusal that undoes a booking in another item's case does count: that item is owed again.
     */
    static boolean concerns(Store store, Change change, Posting posting) {
        Case named = store.procedure(posting.procedureId()).terms().details() instanceof CaseBookingDetails booking
                ? store.get(booking.caseId())
                : null;
        if (named != null
                && FundsTrouble.DEBIT_REFUSED
                        .with("", "")
                        .code()
                        .equals(named.finding().code())) {
            return true;
        }
        boolean undoes = named != null
                && named.exposure() == null
                && change.effects(StepLine.class).stream()
                        .anyMatch(line -> line.procedureId() == posting.procedureId()
                                && line.outcome() == StepAnswer.Outcome.REFUSED);
        return !undoes && (posting.from().equals(Book.OUTSIDE) || posting.to().equals(Book.OUTSIDE));
    }

    @Override
    public void step() {
        if (world.mishap(0.3)) {
            downUntil = world.now().plus(world.dice.upTo(Duration.ofMinutes(world.dice.percent(80) ? 2 : 40)));
        }
        if (!world.healed() && world.dice.percent(3)) {
            AccountId trader = world.customers.any().account().id();
            long gain = world.dice.percent(25) ? -available.getOrDefault(trader, 0L) : world.dice.below(200_000_000);
            available.merge(trader, gain, Long::sum);
            due.merge(trader, gain, Long::sum);
        }
    }

    @Override
    public void after(Change change) {
        for (Effect effect : change.effects()) {
            if (effect instanceof StepLine line) {
                recorded(line);
            } else if (effect instanceof StepCall call) {
                Violation.unless(
                        call.step().equals(inDoubt.get(call.procedureId())),
                        "A call is recorded before it is made, and a repeat is the same",
                        call);
                Violation.unless(
                        (call.step().kind() != Step.Kind.FREEZE && call.step().kind() != Step.Kind.DEDUCT)
                                || world.store.get(call.accountId()).balance().available() >= 0,
                        "No withdrawal overtakes a debit",
                        call);
                send(call);
            } else if (effect instanceof Posting posting && posting.accountId() != 0) {
                post(posting);
            } else if (effect instanceof Flow flow && flow.from() != flow.to()) {
                moved(flow);
            } else if (effect instanceof TransferCall call
                    && call.kind() == TransferCall.Kind.SUBMIT
                    && call.procedure().terms().bizType() == BizType.CASH_WITHDRAW) {
                Violation.unless(
                        deducted.contains(call.procedure().id().value()),
                        "No bank is asked to pay before the deduction",
                        call);
            }
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            if (procedure.progress().flags.contains(Attention.FUNDS_UNANSWERED)) {
                seen.add("case about a step");
            }
            if (inDoubt.containsKey(procedure.id().value())) {
                Job job = world.store.jobs.of(Job.Kind.PROCEDURE, procedure.id());
                Violation.unless(job != null && job.wakeAt() != null, "A step in doubt has a job", procedure);
            }
        }
    }

    @Override
    public void atEnd() {
        Violation.unless(inDoubt.isEmpty(), "Every step is answered", inDoubt);
        Violation.unless(freezes.isEmpty(), "No freeze is left behind", freezes);
        due.forEach((account, amount) -> {
            Violation.unless(
                    available.getOrDefault(account, 0L).equals(amount),
                    "The asset system has each customer's due",
                    account,
                    available.get(account),
                    amount);
            Violation.unless(
                    world.store.get(account).balance().equals(Balance.ZERO),
                    "Sluice holds nothing once all has ended",
                    world.store.get(account));
        });
    }

    private void recorded(StepLine line) {
        if (line.outcome() == StepAnswer.Outcome.PENDING) {
            Violation.unless(
                    inDoubt.put(line.procedureId(), line.step()) == null
                            && !taken.containsKey(line.step().id()),
                    "A step is new, and waits for the one before it",
                    line);
            return;
        }
        Taken truth = taken.get(line.step().id());
        Violation.unless(
                line.step().equals(inDoubt.remove(line.procedureId()))
                        && truth != null
                        && truth.answer().outcome() == line.outcome(),
                "What is recorded is what the asset system did",
                line,
                truth);
        seen.add(Wire.name(line.step().kind()) + " " + Wire.name(line.outcome()));
        if (line.step().kind() == Step.Kind.DEBIT && line.outcome() == StepAnswer.Outcome.REFUSED) {
            // The customer keeps it, and a case says that they owe it.
            due.merge(line.accountId(), line.step().minorUnits(), Long::sum);
            posted.merge(line.procedureId(), line.step().minorUnits(), Long::sum);
            Violation.unless(
                    world.store.get(line.accountId()).profile().suspended(), "A shortfall suspends its account", line);
        }
    }

    private void post(Posting posting) {
        long change = posting.after().total() - posting.before().total();
        if (posting.from().equals(Book.OUTSIDE) || posting.to().equals(Book.OUTSIDE)) {
            posted.merge(posting.procedureId(), -change, Long::sum);
        } else {
            due.merge(new AccountId(posting.accountId()), change, Long::sum);
        }
    }

    private void moved(Flow flow) {
        long id = flow.procedureId();
        boolean withdrawal = world.store.procedure(id).terms().bizType() == BizType.CASH_WITHDRAW;
        Violation.unless(
                !withdrawal || flow.to() != State.DEDUCT_DONE || deducted.contains(id),
                "The deduction comes before deduct_done",
                flow);
        if (flow.to().end()) {
            Violation.unless(
                    !inDoubt.containsKey(id)
                            && given.getOrDefault(id, 0L).equals(posted.getOrDefault(id, 0L))
                            && freezes.values().stream().noneMatch(freeze -> freeze.procedureId() == id),
                    "No Procedure ends before its last step",
                    flow,
                    given.get(id),
                    posted.get(id));
        }
        if (flow.from() != null
                && (flow.from() == State.FREEZE || flow.from() == State.NEW)
                && flow.reasonCode() != null) {
            seen.add(flow.from() + " " + flow.reasonCode());
        }
    }

    /** Either way can be lost or slow, and a request can arrive again long after its answer. */
    private void send(StepCall call) {
        if ((!world.healed() && world.now().isBefore(downUntil)) || world.mishap(3)) {
            answer(call, TIMED_OUT);
            return;
        }
        world.within(world.mishap(3) ? Duration.ofMinutes(30) : Duration.ZERO, () -> {
            StepAnswer answer = receive(call);
            answer(call, world.mishap(3) ? TIMED_OUT : answer);
        });
        if (world.mishap(3)) {
            world.within(Duration.ofHours(2), () -> answer(call, receive(call)));
        }
    }

    /** The node that called may have died. */
    private void answer(StepCall call, StepAnswer answer) {
        if (!world.mishap(1)) {
            world.within(
                    world.mishap(2) ? Duration.ofMinutes(2) : Duration.ZERO,
                    () -> world.send(new StepAnswered(call, answer)));
        }
    }

    private StepAnswer receive(StepCall call) {
        Step step = call.step();
        if (!taken.containsKey(step.id())) {
            if (!step.kind().refusable() && world.mishap(1)) {
                return StepAnswer.refused(false, "Against the protocol.");
            }
            taken.put(step.id(), new Taken(step, carryOut(call)));
        }
        return taken.get(step.id()).answer();
    }

    private StepAnswer carryOut(StepCall call) {
        Step step = call.step();
        if (step.kind().refusable() && world.mishap(2)) {
            return StepAnswer.refused(false, "Restricted.");
        }
        boolean takes = step.kind() == Step.Kind.FREEZE || step.kind() == Step.Kind.DEBIT;
        if (takes && available.getOrDefault(call.accountId(), 0L) < step.minorUnits()) {
            return StepAnswer.refused(true, null);
        }
        if (step.kind() == Step.Kind.FREEZE) {
            freezes.put(step.id(), call);
        } else if (step.kind() == Step.Kind.DEDUCT || step.kind() == Step.Kind.RELEASE) {
            StepCall freeze = freezes.remove(step.freezeId());
            Violation.unless(
                    freeze != null
                            && freeze.procedureId() == call.procedureId()
                            && freeze.step().minorUnits() == step.minorUnits(),
                    "Only a freeze that stands is ended, and in full",
                    call);
        }
        if (step.kind() == Step.Kind.DEDUCT) {
            deducted.add(call.procedureId());
        } else {
            long change = takes ? -step.minorUnits() : step.minorUnits();
            available.merge(call.accountId(), change, Long::sum);
            given.merge(call.procedureId(), change, Long::sum);
        }
        return StepAnswer.DONE;
    }
}

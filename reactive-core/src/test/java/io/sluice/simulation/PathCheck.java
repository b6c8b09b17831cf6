package io.sluice.simulation;

import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankMessage;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Invariant 3: each Procedure's Flows are an unbroken legal path to its present state. A repeat makes no second one. */
final class PathCheck implements Check {
    // Written from the specification, and not from the product's tables.
    private static final Map<State, Set<State>> WITHDRAWAL = edges("""
            FREEZE          WAITING TRANSFER_REJECT
            WAITING         MANUAL_CONFIRM NEW UNFREEZE
            MANUAL_CONFIRM  CONFIRMED UNFREEZE
            CONFIRMED       NEW UNFREEZE
            NEW             DEDUCT_DONE UNFREEZE
            UNFREEZE        TRANSFER_REJECT
            DEDUCT_DONE     TRANSFER_DONE TRANSFER_AUTO TRANSFER_MANUAL MOVE_NEXT RETURN
            TRANSFER_AUTO   MOVE_NEXT TRANSFER_DONE WAITING_TRADE RETURN
            TRANSFER_MANUAL MOVE_NEXT TRANSFER_DONE WAITING_TRADE RETURN
            MOVE_NEXT       TRANSFER_DONE FREEZE UNFREEZE
            WAITING_TRADE   TRANSFER_DONE
            RETURN          TRANSFER_REJECT
            TRANSFER_REJECT CANCELLED REJECTED
            TRANSFER_DONE   TRANSFER_REVERSED""");
    private static final Map<State, Set<State>> DEPOSIT = edges("""
            WAITING         REJECTED MANUAL_CONFIRM PENDING
            MANUAL_CONFIRM  PENDING REJECTED
            PENDING         DEPOSIT_OK
            DEPOSIT_OK      DEPOSIT_REVERSED""");
    private static final Map<State, Set<State>> SETTLEMENT = edges("""
            WAITING         MANUAL_CONFIRM
            MANUAL_CONFIRM  BOOKED PENDING DEDUCT_DONE TRANSFER_MANUAL REJECTED CANCELLED
            PENDING         BOOKED
            DEDUCT_DONE     TRANSFER_MANUAL TRANSFER_DONE CANCELLED
            TRANSFER_MANUAL TRANSFER_DONE REJECTED""");

    private static final Map<State, Set<State>> BANK_MOVE = edges("""
            WAITING         MANUAL_CONFIRM
            MANUAL_CONFIRM  TRANSFER_MANUAL REJECTED CANCELLED
            TRANSFER_MANUAL TRANSFER_DONE REJECTED""");
    private static final Map<State, Set<State>> TRANSFER = edges("""
            WAITING         MANUAL_CONFIRM HELD TRANSFER_DONE REJECTED
            MANUAL_CONFIRM  WAITING REJECTED CANCELLED
            HELD            TRANSFER_DONE CANCELLED""");
    private static final Map<State, Set<State>> JOURNAL = edges("""
            WAITING         MANUAL_CONFIRM BOOKED REJECTED
            MANUAL_CONFIRM  WAITING REJECTED CANCELLED""");
    private static final Map<State, Set<State>> SPLIT = edges("""
            WAITING         MANUAL_CONFIRM SUBMITTING SPLIT_DONE REJECTED
            MANUAL_CONFIRM  WAITING REJECTED CANCELLED
            SUBMITTING      ACCEPTED SPLIT_DONE REJECTED CANCELLED
            ACCEPTED        SPLIT_DONE REJECTED""");
    private static final Map<State, Set<State>> REFUND = edges("""
            WAITING         SUBMITTING REFUND_DONE REJECTED CANCELLED
            SUBMITTING      ACCEPTED REFUND_DONE REJECTED CANCELLED
            ACCEPTED        REFUND_DONE REJECTED""");

    private final Store store;
    private final Map<Long, Flow> last = new HashMap<>();
    private final Set<String> keys = new HashSet<>();

    PathCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        for (Flow flow : change.effects(Flow.class)) {
            Terms terms = store.procedure(flow.procedureId()).terms();
            Flow previous = last.put(flow.procedureId(), flow);
            if (previous == null) {
                Violation.unless(flow.version() == 1 && flow.from() == null, "A path starts with its creation", flow);
                continue;
            }
            Violation.unless(
                    flow.version() == previous.version() + 1 && flow.from() == previous.to(),
                    "Flows are unbroken",
                    previous,
                    flow);
            Violation.unless(
                    flow.from() == flow.to()
                            || edgesOf(terms)
                                    .getOrDefault(flow.from(), Set.of())
                                    .contains(flow.to()),
                    "Each Flow is legal",
                    flow);
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            Flow flow = last.get(procedure.id().value());
            Violation.unless(
                    flow.to() == procedure.state()
                            && flow.version() == procedure.version()
                            && flow.attention() == procedure.attention(),
                    "A Procedure is as its last Flow left it",
                    flow,
                    procedure);
            boolean failed =
                    procedure.state().end() && !procedure.state().status().equals("end_ok");
            Violation.unless(!failed || procedure.reason() != null, "A failure has a reason", procedure);
            if (change.before(procedure.id()) == null) {
                created(change, procedure);
            }
        }
        // The table bank_message has one row for each revision.
        Set<String> rows = new HashSet<>();
        for (BankMessage message : change.effects(BankMessage.class)) {
            Violation.unless(
                    rows.add(message.procedureId() + "/" + message.revision()),
                    "One revision keeps one bank message",
                    message);
        }
    }

    private void created(Change change, Procedure procedure) {
        Caller caller = change.command() instanceof Withdraw withdraw
                ? withdraw.caller()
                : change.command() instanceof MakeDeposit deposit
                        ? deposit.caller()
                        : change.command() instanceof MakeTransfer transfer
                                ? transfer.caller()
                                : change.command() instanceof MakeRefund refund ? refund.caller() : null;
        String businessKey = procedure.terms().bizType() == BizType.REFUND
                ? null
                : procedure.terms().businessKey();
        Violation.unless(
                caller == null || keys.add("request " + caller.idempotencyKey()),
                "A repeat creates nothing",
                procedure);
        Violation.unless(businessKey == null || keys.add(businessKey), "A repeat creates nothing", procedure);
    }

    private static Map<State, Set<State>> edgesOf(Terms terms) {
        return switch (terms.bizType()) {
            case OPENING -> throw new AssertionError("The simulated firm imports nothing");
            case CASH_WITHDRAW -> WITHDRAWAL;
            case CASH_DEPOSIT -> DEPOSIT;
            case TRANSFER -> TRANSFER;
            case JOURNAL -> JOURNAL;
            case SPLIT -> SPLIT;
            case REFUND -> REFUND;
            case ALLOCATE, RETURN_TO_PAYER, ADJUSTMENT -> SETTLEMENT;
            case BANK_MOVE -> BANK_MOVE;
            case BANK_MOVE_IN -> Map.of(State.WAITING, Set.of(State.BOOKED));
        };
    }

    private static Map<State, Set<State>> edges(String table) {
        Map<State, Set<State>> edges = new EnumMap<>(State.class);
        table.lines().forEach(line -> {
            List<State> states =
                    Arrays.stream(line.split(" +", -1)).map(State::valueOf).toList();
            edges.put(states.get(0), EnumSet.copyOf(states.subList(1, states.size())));
        });
        return edges;
    }
}

package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.rules.review.WorkReview;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Works out which row of which table each Flow took. */
final class Coverage implements Check {
    /** One way through one row. */
    private record Way(Lifecycle lifecycle, int row, State from, Trigger trigger) {
        Transition transition() {
            return lifecycle.table().get(row);
        }

        @Override
        public String toString() {
            Transition taken = transition();
            return "%s: %s on %s to %s%s"
                    .formatted(
                            lifecycle.getClass().getSimpleName(),
                            from,
                            trigger,
                            taken.to(),
                            taken.when().isEmpty() ? "" : " if " + taken.when());
        }
    }

    private record Edge(Lifecycle lifecycle, State from, State to) {}

    private static final Set<Reason.Code> LAST_CHECK = EnumSet.of(
            Reason.Code.ACCOUNT_SUSPENDED,
            Reason.Code.MANDATE_CLOSED,
            Reason.Code.OVERDRAWN,
            Reason.Code.BANK_ACCOUNT_RETIRED,
            Reason.Code.BLACKLISTED,
            Reason.Code.CONFLICTING_REQUEST);

    private final Map<Edge, List<Way>> ways = new HashMap<>();
    private final Map<Way, Long> taken = new HashMap<>();
    private long commands;
    private long flows;

    Coverage() {
        // The simulated firm starts empty, so it imports nothing.
        Arrays.stream(BizType.values())
                .filter(type -> type != BizType.OPENING)
                .map(Catalogue::lifecycle)
                .distinct()
                .forEach(lifecycle -> {
                    for (int row = 0; row < lifecycle.table().size(); row++) {
                        Transition transition = lifecycle.table().get(row);
                        for (State from : transition.from()) {
                            for (Trigger trigger : transition.on()) {
                                var way = new Way(lifecycle, row, from, trigger);
                                ways.computeIfAbsent(
                                                new Edge(lifecycle, from, transition.to()), edge -> new ArrayList<>())
                                        .add(way);
                                taken.put(way, 0L);
                            }
                        }
                    }
                });
    }

    long commands() {
        return commands;
    }

    long flows() {
        return flows;
    }

    /** How often each way was taken, by its name. */
    SortedMap<String, Long> transitions() {
        SortedMap<String, Long> counts = new TreeMap<>();
        taken.forEach((way, count) -> counts.put(way.toString(), count));
        return counts;
    }

    @Override
    public void after(Change change) {
        commands++;
        List<Posting> postings = change.effects(Posting.class);
        for (Flow flow : change.effects(Flow.class)) {
            flows++;
            count(
                    change,
                    flow,
                    postings.stream()
                            .anyMatch(posting -> posting.procedureId() == flow.procedureId()
                                    && posting.version() == flow.version()));
        }
    }

    private void count(Change change, Flow flow, boolean posted) {
        boolean byPerson = !flow.operator().equals("system");
        Trigger given = byPerson ? askedFor(change) : bankWord(change, flow);
        if (flow.from() == null
                || (flow.from() == flow.to()
                        && !posted
                        && !(byPerson && (given == Trigger.TRANSFER_DONE || given == Trigger.START_TRANSFER)))) {
            return;
        }
        Lifecycle lifecycle = change.written(Procedure.class).stream()
                .filter(procedure -> procedure.id().value() == flow.procedureId())
                .findFirst()
                .orElseThrow()
                .terms()
                .lifecycle();
        List<Way> candidates = ways.getOrDefault(new Edge(lifecycle, flow.from(), flow.to()), List.of());
        Reason.Code reason = flow.reasonCode();
        boolean ownReason = flow.from() != flow.to()
                && (reason == Reason.Code.ALREADY_CREDITED || reason == Reason.Code.BANK_UNREACHABLE);
        for (Trigger trigger : Arrays.asList(
                LAST_CHECK.contains(reason) ? Trigger.STOPPED : null, ownReason ? null : given, Trigger.AT_ONCE)) {
            List<Way> fitting =
                    candidates.stream().filter(way -> way.trigger() == trigger).toList();
            if (!fitting.isEmpty()) {
                taken.merge(fitting.size() == 1 ? fitting.get(0) : choose(fitting, reason, posted), 1L, Long::sum);
                return;
            }
        }
        Violation.unless(false, "A row of the table explains each Flow", flow, change.command());
    }

    /** Rows that share their states and trigger differ in the reason that they give, or in whether they post. */
    private static Way choose(List<Way> fitting, Reason.Code reason, boolean posted) {
        String words = reason == null
                ? (posted ? "funds suffice" : "still frozen")
                : switch (reason) {
                    case NO_MATCHING_ACCOUNT -> "no matching account";
                    case ACCOUNT_CLOSED -> "closed";
                    case THIRD_PARTY -> "third party";
                    case ALREADY_CREDITED -> "already credited";
                    case BANK_UNREACHABLE -> "cut-off";
                    case TRANSFER_FAILED -> "outcome unknown";
                    default -> "funds are short";
                };
        return fitting.stream()
                .filter(way -> way.transition().when().contains(words))
                .findFirst()
                .orElseThrow();
    }

    private static Trigger askedFor(Change change) {
        if (change.command() instanceof Act act) {
            return act.action().trigger();
        }
        if (change.command() instanceof MakePaymentFile) {
            return Trigger.START_TRANSFER;
        }
        if (change.command() instanceof WorkReview work) {
            if (change.before(work.id()).question() instanceof ActionRequest request) {
                return request.action().trigger();
            }
            return work.action() == WorkReview.Action.APPROVE ? Trigger.APPROVED : Trigger.DECLINED;
        }
        return null;
    }

    private static Trigger bankWord(Change change, Flow flow) {
        BankResult result = BankResult.UNKNOWN;
        for (BankMessage message : change.effects(BankMessage.class)) {
            result = message.procedureId() == flow.procedureId() ? message.result() : result;
        }
        return result == BankResult.TURNED_AWAY
                ? Trigger.REFUSED
                : result.finalWord() ? Trigger.valueOf(result.name()) : null;
    }
}

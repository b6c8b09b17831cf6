package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.rules.cases.Case;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs settlement schedules on stale sums, twice over, and through nodes that die. A line must be settled once. */
final class Merchants implements Participant, Check {
    private record Line(long commit, Instant at, long minorUnits, ProcedureId procedure) {}

    private final World world;
    private final Store store;
    private final Map<AccountId, List<Line>> lines = new LinkedHashMap<>();
    private final Map<AccountId, List<ProcedureId>> payouts = new HashMap<>();
    private final IdentityHashMap<Line, ProcedureId> settledBy = new IdentityHashMap<>();
    /** What the provider denied of a merchant's sales when each run added them up. */
    private final IdentityHashMap<Command<?>, Long> deniedAtRun = new IdentityHashMap<>();

    private final Map<AccountId, Long> deniedAtLastPayout = new HashMap<>();
    private final Map<ProcedureId, Long> leftOut = new HashMap<>();
    private final Map<ProcedureId, Long> charges = new HashMap<>();
    /** By carried payout: how much of its cost has been taken off later ones. */
    private final Map<ProcedureId, Long> passedOn = new HashMap<>();

    private final Set<ProcedureId> atProvider = new LinkedHashSet<>();
    private long commits;

    Merchants(World world) {
        this.world = world;
        this.store = world.store;
    }

    @Override
    public void step() {
        if (world.healed() || !world.dice.percent(3)) {
            return;
        }
        if (lines.size() < 3) {
            Customers.Customer merchant = world.customers.any();
            BankAccountId payee = world.dice.pick(merchant.bankAccounts()).id();
            if (store.get(payee).retired()) {
                return;
            }
            lines.putIfAbsent(merchant.account().id(), new ArrayList<>());
            world.setUp(new SetSchedule(
                    merchant.account().id(),
                    world.dice.below(3) / 2,
                    "100",
                    payee,
                    null,
                    LocalTime.NOON,
                    false,
                    null,
                    Firm.SERVICE));
            return;
        }
        AccountId account = world.dice.pick(List.copyOf(lines.keySet()));
        Schedule schedule = store.get(Schedule.key(account));
        Instant matured = schedule.maturedBefore(
                store.settings().calendar(),
                store.get(account).profile().identity().market(),
                world.now());
        List<ProcedureId> earlier = payouts.getOrDefault(account, List.of());
        Payout.Lines sales = sum(
                account,
                schedule.salesThrough(),
                line -> line.minorUnits() > 0 && line.at().isBefore(matured));
        List<Procedure> orders = atProvider.stream()
                .map(store::get)
                .filter(order -> counts(order, schedule, sales.through(schedule.salesThrough()), matured))
                .toList();
        long disputed = orders.stream()
                .map(order -> store.get(Exposure.Id.of(order.id())))
                .filter(Objects::nonNull)
                .mapToLong(exposure -> Assessment.of(exposure.assessment().disputedSales(), Side.customer(account)))
                .sum();
        var run = new RunPayout(
                account,
                schedule.revision(),
                sales,
                sum(account, schedule.refundsThrough(), line -> line.minorUnits() < 0),
                List.copyOf(earlier.subList(Math.max(0, earlier.size() - 8), earlier.size())),
                disputed,
                null,
                Actor.SYSTEM);
        deniedAtRun.put(
                run, orders.stream().mapToLong(order -> denied(account, order)).sum());
        do {
            world.within(Duration.ofSeconds(30), () -> world.send(run));
        } while (world.mishap(10));
    }

    @Override
    public void after(Change change) {
        commits++;
        change.written(Exposure.class).stream()
                .filter(exposure -> exposure.channel().equals(Firm.PROVIDER))
                .forEach(
                        exposure -> atProvider.add(new ProcedureId(exposure.id().procedure())));
        for (Posting posting : change.effects(Posting.class)) {
            List<Line> own = lines.get(new AccountId(posting.accountId()));
            BizType type = store.procedure(posting.procedureId()).terms().bizType();
            boolean sale = (type == BizType.TRANSFER || type == BizType.SPLIT)
                    && !posting.from().bucket();
            if (own != null && (sale || (type == BizType.REFUND && !posting.to().bucket()))) {
                own.add(new Line(
                        commits,
                        change.now(),
                        (sale ? 1 : -1) * posting.amount().minorUnits(),
                        new ProcedureId(posting.procedureId())));
            }
        }
        change.written(Payout.class).stream()
                .filter(payout -> change.before(payout.key()) == null)
                .forEach(payout -> paidOut(payout, (RunPayout) change.command()));
    }

    /** Whether a run covers an order that has ended. */
    private boolean counts(Procedure order, Schedule schedule, long through, Instant matured) {
        Line line = linesOf(schedule.accountId(), order).findFirst().orElse(null);
        Instant at = line != null ? line.at() : order.voucher().createdAt();
        return order.state().end()
                && !at.isBefore(schedule.startsAt())
                && (order.terms().bizType() == BizType.REFUND
                        || (line != null ? line.commit() <= through : at.isBefore(matured)));
    }

    private Stream<Line> linesOf(AccountId merchant, Procedure order) {
        return lines.get(merchant).stream().filter(line -> line.procedure().equals(order.id()));
    }

    /** An order's lines, less what is due: no more than the provider says, in its list or last answer, or than was posted. */
    private long denied(AccountId merchant, Procedure order) {
        Side side = Side.customer(merchant);
        Exposure exposure = store.get(Exposure.Id.of(order.id()));
        if (exposure == null || merchant.equals(order.terms().accountId())) {
            return 0;
        }
        int sign = order.terms().bizType() == BizType.SPLIT ? 1 : -1;
        long ordered = sign
                * Assessment.of(((AtProvider) order.terms().lifecycle()).lines(order.terms(), order.progress()), side);
        long own = order.reason() == null ? ordered : 0;
        BankResult word = BankProgress.of(order).bank.lastWord();
        Exposure.ProviderLines list = exposure.inputs().provider();
        long said = list != null && (!list.lines().isEmpty() || list.answer() == word)
                ? sign * Assessment.of(list.lines(), side)
                : word == null ? own : word == BankResult.PAID ? ordered : 0;
        return own
                - Math.min(
                        said,
                        world.model.holdings.of(world.bank.transferOf(order)).heldBy(side));
    }

    /** Whether most of a payout is back in the merchant's account, and nobody is still looking into it. */
    private boolean cameBack(ProcedureId withdrawal) {
        Procedure procedure = store.get(withdrawal);
        Case found = store.get(Exposure.Id.of(withdrawal).newCaseId());
        return procedure.state().end()
                && (found == null || !found.isOpen())
                && -2 * world.model.holdings.heldByOwner(world.bank.transferOf(procedure))
                        < procedure.terms().amount().minorUnits();
    }

    private void paidOut(Payout payout, RunPayout run) {
        long denied = deniedAtRun.get(run) - deniedAtLastPayout.getOrDefault(payout.accountId(), 0L);
        deniedAtLastPayout.put(payout.accountId(), deniedAtRun.get(run));
        long charged = 0;
        for (ProcedureId earlier : run.failed()) {
            ProcedureId carriedInto = store.get(Payout.key(earlier)).carriedInto();
            denied += payout.withdrawal().equals(carriedInto) ? leftOut.get(earlier) : 0;
            BankLine transfer = world.bank.transferOf(store.get(earlier));
            charged += payout.withdrawal().equals(carriedInto) ? charges.get(earlier) : 0;
            Case dispute = store.get(Exposure.Id.of(earlier).newCaseId());
            if (carriedInto != null && (dispute == null || !dispute.isOpen())) {
                long cost = Math.max(0, -world.model.holdings.heldByOwner(transfer));
                charged += cost - passedOn.getOrDefault(earlier, 0L);
                passedOn.put(earlier, cost);
            }
            boolean undone = cameBack(earlier)
                    && world.model.holdings.booked(transfer) == 0
                    && !store.unsettled.contains(Exposure.Id.of(earlier));
            Violation.unless(
                    !undone || carriedInto != null, "A payout whose money is back is due again", earlier, transfer);
        }
        leftOut.put(payout.withdrawal(), denied);
        charges.put(payout.withdrawal(), charged);
        payouts.computeIfAbsent(payout.accountId(), account -> new ArrayList<>())
                .add(payout.withdrawal());
        long total = 0;
        for (Line line : lines.get(payout.accountId())) {
            List<Payout.Span> spans = (line.minorUnits() > 0 ? payout.sales() : payout.refunds()).spans();
            if (spans.stream().anyMatch(span -> span.after() < line.commit() && line.commit() <= span.through())) {
                ProcedureId before = settledBy.put(line, payout.withdrawal());
                Violation.unless(before == null || cameBack(before), "A line is settled once", payout);
                total += line.minorUnits();
            }
        }
        Violation.unless(
                total - denied - charged
                        == store.get(payout.withdrawal()).terms().amount().minorUnits(),
                "A payout is its lines, less the sales that their provider denies and what returns have cost",
                payout,
                total,
                denied);
    }

    private Payout.Lines sum(AccountId account, long after, Predicate<Line> wanted) {
        List<Line> found = lines.get(account).stream()
                .filter(line -> line.commit() > after && wanted.test(line))
                .toList();
        return found.isEmpty()
                ? Payout.Lines.NONE
                : new Payout.Lines(
                        List.of(new Payout.Span(
                                after, found.get(found.size() - 1).commit())),
                        found.size(),
                        Math.abs(found.stream().mapToLong(Line::minorUnits).sum()));
    }
}

package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Runs settlement schedules on stale sums, twice over, and through nodes that die. A line must be settled once. */
final class Merchants implements Participant, Check {
    private record Line(long commit, Instant at, long minorUnits) {}

    private final World world;
    private final Store store;
    private final Map<AccountId, List<Line>> lines = new LinkedHashMap<>();
    private final Map<AccountId, List<ProcedureId>> payouts = new HashMap<>();
    private final IdentityHashMap<Line, ProcedureId> settledBy = new IdentityHashMap<>();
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
            lines.putIfAbsent(merchant.account().id(), new ArrayList<>());
            world.setUp(new SetSchedule(
                    merchant.account().id(),
                    world.dice.below(3) / 2,
                    "100",
                    world.dice.pick(merchant.bankAccounts()).id(),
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
        var run = new RunPayout(
                account,
                schedule.revision(),
                sum(
                        account,
                        schedule.salesThrough(),
                        line -> line.minorUnits() > 0 && line.at().isBefore(matured)),
                sum(account, schedule.refundsThrough(), line -> line.minorUnits() < 0),
                List.copyOf(earlier.subList(Math.max(0, earlier.size() - 8), earlier.size())),
                0,
                null,
                Actor.SYSTEM);
        do {
            world.within(Duration.ofSeconds(30), () -> world.send(run));
        } while (world.mishap(10));
    }

    @Override
    public void after(Change change) {
        commits++;
        for (Posting posting : change.effects(Posting.class)) {
            List<Line> own = lines.get(new AccountId(posting.accountId()));
            BizType type = store.procedure(posting.procedureId()).terms().bizType();
            boolean sale = (type == BizType.TRANSFER || type == BizType.SPLIT)
                    && !posting.from().bucket();
            if (own != null && (sale || (type == BizType.REFUND && !posting.to().bucket()))) {
                own.add(new Line(
                        commits,
                        change.now(),
                        (sale ? 1 : -1) * posting.amount().minorUnits()));
            }
        }
        change.written(Payout.class).stream()
                .filter(payout -> change.before(payout.key()) == null)
                .forEach(this::paidOut);
    }

    private void paidOut(Payout payout) {
        payouts.computeIfAbsent(payout.accountId(), account -> new ArrayList<>())
                .add(payout.withdrawal());
        long total = 0;
        for (Line line : lines.get(payout.accountId())) {
            List<Payout.Span> spans = (line.minorUnits() > 0 ? payout.sales() : payout.refunds()).spans();
            if (spans.stream().anyMatch(span -> span.after() < line.commit() && line.commit() <= span.through())) {
                ProcedureId before = settledBy.put(line, payout.withdrawal());
                Violation.unless(
                        before == null
                                || (store.get(before).state().end()
                                        && store.get(before).reason() != null
                                        && (BankProgress.of(store.get(before))
                                                                .bank
                                                                .finalWord()
                                                        != BankResult.PAID
                                                || store.get(before).state() == State.TRANSFER_REVERSED)),
                        "A line is settled once",
                        payout);
                total += line.minorUnits();
            }
        }
        Violation.unless(
                total == store.get(payout.withdrawal()).terms().amount().minorUnits(),
                "A payout is its lines",
                payout,
                total);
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

package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/** One seed's brokerage: a spell in which everything goes wrong, and then a calm one in which everything must end. */
final class World {
    private static final int PROCEDURES = 350;
    private static final int LONGEST_STORM_STEPS = 20_000;
    private static final int LONGEST_DRAIN_STEPS = 4_000;

    final Dice dice;
    final Store store;
    final Bank bank;
    final Customers customers;
    final Model model;
    final Uploads uploads;
    final Provider provider;

    /** Null unless every account has its funds outside. */
    final AssetSystem assetSystem;

    private record Event(Instant at, long number, Runnable action) {}

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparing(Event::at).thenComparingLong(Event::number));
    private final List<Worker> workers = new ArrayList<>();
    private final List<Participant> participants = new ArrayList<>();
    private final int trouble;
    private Instant now;
    private long eventCount;
    private int steps;
    private boolean healed;

    World(long seed, Fault fault, List<Check> onlookers) {
        this(seed, fault, onlookers, false);
    }

    World(long seed, Fault fault, List<Check> onlookers, boolean outsideFunds) {
        assetSystem = outsideFunds ? new AssetSystem(this) : null;
        dice = new Dice(seed);
        store = new Store(Firm.settings(fault).withStatementGraces(Map.of(Firm.CAREFUL, Duration.ofHours(1))), fault);
        trouble = dice.pick(List.of(1, 2, 4));
        // Some worlds run off the end of the shipped Hong Kong calendars.
        LocalDate first = dice.percent(15)
                ? LocalDate.of(2027, 12, 29)
                : LocalDate.of(2026, 1, 1).plusDays(dice.below(700));
        now = TradingDay.beginningOf(first).plus(dice.upTo(Duration.ofDays(1)));
        bank = new Bank(this);
        customers = new Customers(this);
        uploads = new Uploads(this);
        provider = new Provider(this);
        for (int i = 0; i < 3; i++) {
            workers.add(new Worker(this));
        }
        participants.addAll(List.of(bank, customers, new Operators(this), new Reviewers(this)));
        participants.addAll(List.of(new CaseWorkers(this), new Adjusters(this), provider, new Administrators(this)));
        var merchants = new Merchants(this);
        participants.addAll(List.of(new Payments(this), merchants, new Traders(this)));
        participants.addAll(List.of(new DishonestOperator(this), new DishonestService(this)));
        var treasury = new Treasury(this);
        var payees = new PayeeKeepers(this);
        participants.addAll(List.of(treasury, payees));
        participants.addAll(workers);

        store.checks.addAll(onlookers);
        store.checks.addAll(checksOfTheBooks(store));
        if (outsideFunds) {
            // These two know what each state holds and counts with funds in Sluice. The asset system's own book takes
            // their place.
            store.checks.removeIf(check -> check instanceof LedgerCheck || check instanceof TierCheck);
            store.checks.add(assetSystem);
            participants.add(assetSystem);
        }
        model = new Model(store, bank.book);
        store.checks.addAll(
                List.of(bank, new SendingCheck(store, bank), uploads, provider, merchants, treasury, payees));
    }

    /** The checks that need no knowledge of what the bank really did. */
    static List<Check> checksOfTheBooks(Store store) {
        var votes = new PeopleCheck(store);
        return List.of(
                new PathCheck(store),
                new LedgerCheck(store),
                new SuspenseCheck(store),
                new PaymentsCheck(store),
                new TradingCheck(store),
                votes,
                new TierCheck(store, votes),
                new AloneCheck(store),
                new ProgressCheck(store));
    }

    void run() {
        customers.open();
        while (store.procedures.size() < PROCEDURES && steps < LONGEST_STORM_STEPS) {
            step(
                    dice.percent(97)
                            ? Duration.ofSeconds(6)
                            : dice.percent(70) ? Duration.ofMinutes(20) : Duration.ofHours(14));
        }
        healed = true;
        participants.forEach(Participant::heal);
        for (int left = LONGEST_DRAIN_STEPS; left > 0 && !drained(); left--) {
            Duration leap = store.unfinished.isEmpty() ? Duration.ofDays(10) : Duration.ofHours(20);
            step(left % 5 == 0 ? leap : Duration.ofSeconds(2));
        }
        store.checks.forEach(Check::atEnd);
    }

    Instant now() {
        return now;
    }

    int steps() {
        return steps;
    }

    boolean healed() {
        return healed;
    }

    /** Whether something goes wrong. Some worlds are rougher than others, and a healed one is never. */
    boolean mishap(double percent) {
        return !healed && dice.percent(percent * trouble);
    }

    void within(Duration longest, Runnable action) {
        events.add(new Event(now.plus(dice.upTo(longest)), eventCount++, action));
    }

    /** Hands a command to any worker. */
    void send(Command<?> command) {
        dice.pick(workers).accept(command);
    }

    /** Commits a command at once, with no bank in reach. */
    @SuppressWarnings("unchecked")
    <R> R setUp(Command<R> command) {
        return ((Outcome.Accepted<R>) tryNow(command)).result();
    }

    /** The same for one that may be refused. */
    Outcome<?> tryNow(Command<?> command) {
        var request = new Store.Request(command);
        while (!request.answered()) {
            store.commit(List.of(request), now, channel -> false);
        }
        return request.outcome;
    }

    private void step(Duration longest) {
        steps++;
        now = now.plus(dice.upTo(longest)).plusMillis(3);
        uploads.step();
        while (!events.isEmpty() && !events.peek().at().isAfter(now)) {
            events.poll().action().run();
        }
        participants.forEach(Participant::step);
    }

    private boolean drained() {
        return store.unfinished.isEmpty()
                && store.openCases.isEmpty()
                && store.jobs.subjects().isEmpty()
                && store.unsettled.isEmpty()
                && uploads.caughtUp()
                && provider.caughtUp()
                && events.isEmpty()
                && workers.stream().allMatch(Worker::idle);
    }
}

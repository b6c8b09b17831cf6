package io.sluice.perf.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.matching.UnmatchedCredits;
import io.sluice.backoffice.matching.WaitingCredits;
import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.perf.Workbench;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.GiveNotice;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Page;
import io.sluice.storage.vault.ServiceKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import reactor.core.publisher.Flux;

/** Takes a labelled day through a real node, and holds what was booked against the labels. It fails if a target is missed. */
public final class MatchingSuite {
    private static final String CHANNEL = "bank";
    private static final int CREDITS = 10_000;
    private static final LocalDate DAY = LocalDate.of(2026, 3, 4);

    /**
     * The rest are those that were left to people, and have an owner.
     *
     * @param missedBecause what the lines of the rest show, where the owner is not among the first three
     */
    record Figures(
            long seed,
            long heapMb,
            int accounts,
            int credits,
            int notices,
            int decidable,
            double decidableBookedPercent,
            int booked,
            int wrong,
            int rest,
            double restInFirstThreePercent,
            Map<String, Long> missedBecause,
            Map<String, Integer> waitingBecause,
            double seconds,
            double wholeQueueSeconds) {
        boolean onTarget() {
            return wrong == 0 && decidableBookedPercent >= 98 && restInFirstThreePercent >= 90 && seconds < 30;
        }
    }

    /** The account is 0 if it has not been booked. */
    private record Line(long id, LabelledDay.Transfer truth, long account) {}

    private final Node node;
    private final Customers customers;
    private final LabelledDay day;
    private final ChannelConfig channel =
            new ChannelConfig(CHANNEL, Map.of("kind", ChannelConfig.MANUAL, "match-deposits", "true"));

    private MatchingSuite(Node node, Customers customers) {
        this.node = node;
        this.customers = customers;
        this.day = new LabelledDay(customers, CREDITS);
    }

    public static void main(String[] arguments) throws IOException, SQLException {
        var customers = new Customers(
                arguments.length > 0 ? Long.parseLong(arguments[0]) : 1,
                arguments.length > 1 ? Integer.parseInt(arguments[1]) : 1_000_000);
        InstantSource clock = InstantSource.offset(
                InstantSource.system(),
                Duration.between(Instant.now(), TradingDay.beginningOf(DAY).plus(Duration.ofHours(18))));
        Settings settings =
                Settings.configured(List.of(ChannelRules.manual(CHANNEL, "BANK")), Timings.DEFAULT, Map.of());
        Figures figures;
        try (var bench = new Workbench();
                Node node = Node.start(new Node.Plan(
                        bench.database("matching"),
                        ServiceKeys.random(),
                        settings,
                        List.of(),
                        clock,
                        Engine.Limits.DEFAULT))) {
            customers.load(node, CHANNEL);
            figures = new MatchingSuite(node, customers).run(bench.folder().resolve("statement.xml"));
        }
        Workbench.report("matching", figures);
        System.exit(figures.onTarget() ? 0 : 1);
    }

    /** Timed from the first notice until the last credit is booked or has its case. */
    private Figures run(Path file) throws IOException {
        Reconciler reconciler = Reconciler.of(node.engine(), node.database(), node.clock(), node.vault(), channel);
        long began = System.nanoTime();
        Map<Integer, String> references = giveNotices(false);
        Files.writeString(file, day.statement(DAY, notice -> requireNonNull(references.get(notice))));
        reconciler
                .reconcile(file, new Reconciliation.Request(CHANNEL, DAY, DAY, "sftp", null, true), id -> {})
                .block();
        System.err.println("The statement is done after " + secondsSince(began) + " s");
        giveNotices(true);
        WaitingCredits.of(List.of(reconciler)).get(0).lookAgain(0).block();
        return judge(secondsSince(began));
    }

    private Map<Integer, String> giveNotices(boolean late) {
        return requireNonNull(Flux.range(0, day.notices.size())
                .filter(place -> day.notices.get(place).late() == late)
                .flatMap(place -> {
                    LabelledDay.Notice notice = day.notices.get(place);
                    var announced = new DepositNotice.Announced(
                            new AccountId(notice.account()), new Money(notice.cents(), Currency.of("HKD")), null);
                    return node.engine()
                            .submit(new GiveNotice(
                                    new Caller(Actor.of("service", Role.SERVICE), null, "notice-" + place), announced))
                            .map(given -> Map.entry(place, given.value().reference()));
                })
                .collectMap(Map.Entry::getKey, Map.Entry::getValue)
                .block());
    }

    private Figures judge(double seconds) {
        long began = System.nanoTime();
        Map<Long, UnmatchedCredits.Entry> queue = queue();
        double queueSeconds = secondsSince(began);
        List<Line> lines = lines();
        List<Line> booked = lines.stream().filter(line -> line.account() != 0).toList();
        if (booked.size() + queue.size() != CREDITS) {
            throw new IllegalStateException(
                    "%d are booked and %d wait, so some are lost.".formatted(booked.size(), queue.size()));
        }
        List<Line> wrong = booked.stream()
                .filter(line -> line.truth().thirdParty()
                        || line.account() != line.truth().owner())
                .toList();
        wrong.forEach(line -> System.err.println("Wrong: " + line));
        List<Line> decidable =
                lines.stream().filter(line -> day.decidable(line.truth())).toList();
        List<Line> rest = lines.stream()
                .filter(line -> line.account() == 0 && line.truth().owner() != 0)
                .toList();

        Map<String, Integer> because = new TreeMap<>();
        queue.values().forEach(entry -> because.merge(Wire.name(entry.why()), 1, Integer::sum));
        Predicate<Line> suggested = line -> requireNonNull(queue.get(line.id())).candidates().stream()
                .limit(3)
                .anyMatch(one -> one.account().id().value() == line.truth().owner());
        return new Figures(
                customers.seed(),
                Runtime.getRuntime().maxMemory() >> 20,
                customers.accounts(),
                CREDITS,
                day.notices.size(),
                decidable.size(),
                percent(decidable, line -> line.account() == line.truth().owner()),
                booked.size(),
                wrong.size(),
                rest.size(),
                percent(rest, suggested),
                rest.stream()
                        .filter(suggested.negate())
                        .collect(Collectors.groupingBy(
                                line -> line.truth().shows(), TreeMap::new, Collectors.counting())),
                because,
                seconds,
                queueSeconds);
    }

    private Map<Long, UnmatchedCredits.Entry> queue() {
        var credits = new UnmatchedCredits(node.database(), node.vault(), node.clock(), List.of(channel));
        Map<Long, UnmatchedCredits.Entry> byLine = new HashMap<>();
        String cursor = null;
        do {
            Page<UnmatchedCredits.Entry> page = requireNonNull(
                    credits.search(CHANNEL, null, new Page.Request(cursor, 100)).block());
            page.data()
                    .forEach(entry -> byLine.put(
                            requireNonNull(entry.kept().difference().theirs()).id(), entry));
            cursor = page.nextCursor();
        } while (cursor != null);
        return byLine;
    }

    private List<Line> lines() {
        try (var session = new BulkSession(node.database().address())) {
            return session.list(
                    "SELECT line.id, line.bank_reference, coalesce(account_id, 0) FROM statement_line line LEFT JOIN procedure ON procedure.id = procedure_id",
                    cells -> new Line(cells.int8(), day.withReference(cells.text()), cells.int8()));
        }
    }

    private static double percent(List<Line> lines, Predicate<Line> good) {
        return Math.floor(1000.0 * lines.stream().filter(good).count() / Math.max(1, lines.size())) / 10;
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e8) / 10.0;
    }
}

package io.sluice.perf.funds;

import static java.util.Objects.requireNonNull;

import io.sluice.auth.SharedSecret;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.banksim.BankBook;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.FundsBook;
import io.sluice.banksim.SimulatedAirstar;
import io.sluice.banksim.SimulatedAssetSystem;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.storage.vault.ServiceKeys;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One node, its bank, its asset system and its callers in one process, as in {@code compare}'s level {@code http}. */
@CommandLine.Command(
        name = "perf/run outside-funds",
        description = "Withdrawals a second over HTTP, with funds in Sluice and outside. Fails below half.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class OutsideFundsSpeed implements Callable<Integer> {
    private static final int MOST_MINOR_UNITS = 1000;
    private static final Duration LEAD_IN = Duration.ofSeconds(1);

    private record Figures(int inFlight, List<Long> ordinary, List<Long> outside, double ratioOfMedians) {}

    @Option(names = "--rounds", paramLabel = "N", description = "The two take turns, and each figure is their median.")
    int rounds = 5;

    @Option(names = "--seconds", paramLabel = "S", description = "The measured part of a round.")
    int seconds = 4;

    @Option(names = "--warm-up", paramLabel = "S", description = "For each of the two.")
    int warmUp = 20;

    @Option(names = "--concurrency", paramLabel = "N", description = "Requests in flight.")
    int inFlight = 512;

    @Option(names = "--accounts", paramLabel = "N", description = "Of each kind.")
    int accounts = 2000;

    private final Map<String, Long> withdrawn = new ConcurrentHashMap<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new OutsideFundsSpeed()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        var tokens = new SharedSecret(Secret.random());
        ServiceKeys keys = ServiceKeys.random();
        try (var bench = new Workbench();
                var bank = new SimulatedAirstar(
                        new BankBook(bench.folder().resolve("bank.jsonl"), InstantSource.system(), true),
                        Secret.random(),
                        0);
                var funds = new SimulatedAssetSystem(bench.folder(), 0)) {
            DatabaseAddress database = bench.database("outside_funds");
            List<String> settings = new ArrayList<>(List.of(
                    "--server.address=127.0.0.1",
                    "--server.port=0",
                    "--sluice.markets.HK.always-open=true",
                    "--logging.level.io.sluice=WARN"));
            funds.settings().forEach((name, value) -> settings.add("--" + name + "=" + value));
            // Above any load here, so that no call waits for a permit.
            ChannelConfig channel = bank.channel().with(Map.of("concurrency", "8192", "calls-per-second", "1000000"));
            Figures figures;
            try (Server server = Server.start(new Server.Plan(
                    Setup.isolated(settings),
                    database,
                    keys,
                    tokens.tokens(),
                    InstantSource.system(),
                    List.of(channel),
                    true,
                    List.of()))) {
                var service = new ApiClient(
                        "http://127.0.0.1:" + server.port(),
                        tokens.issue(
                                Actor.of("service", Role.SERVICE), Instant.now().plus(Duration.ofDays(1))));
                List<AccountHolder> outside = customers(service, channel.name(), true);
                figures = measure(service, customers(service, channel.name(), false), outside);
                outside.forEach(customer -> mustAgree(customer, funds.book().of(customer.account())));
            }
            Workbench.report("outside-funds", figures);
            List<String> findings = Verifier.check(database, keys.audit(), null, (stage, done, total) -> {})
                    .findings();
            findings.forEach(System.err::println);
            return findings.isEmpty() && figures.ratioOfMedians() >= 0.5 ? 0 : 1;
        }
    }

    private Figures measure(ApiClient service, List<AccountHolder> ordinary, List<AccountHolder> outside) {
        rate(service, outside, warmUp);
        rate(service, ordinary, warmUp);
        List<Long> here = new ArrayList<>();
        List<Long> there = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            there.add(rate(service, outside, seconds));
            here.add(rate(service, ordinary, seconds));
        }
        return new Figures(inFlight, here, there, Math.round(100 * median(there) / median(here)) / 100.0);
    }

    private List<AccountHolder> customers(ApiClient service, String channel, boolean outside) {
        return requireNonNull(Flux.range(0, accounts)
                .flatMap(each -> AccountHolder.open(
                        service, (outside ? "outside-" : "ordinary-") + each, channel, Behaviour.PAYS, outside))
                .collectList()
                .block());
    }

    /** Each caller waits for its withdrawal to be paid, and then asks for the next. Returns once none is in flight. */
    private long rate(ApiClient service, List<AccountHolder> customers, int windowSeconds) {
        long opens = System.nanoTime() + LEAD_IN.toNanos();
        long closes = opens + Duration.ofSeconds(windowSeconds).toNanos();
        return requireNonNull(Flux.range(0, inFlight)
                        .flatMap(
                                caller -> Mono.defer(() -> withdraw(service, customers))
                                        .repeat(() -> System.nanoTime() - closes < 0),
                                inFlight)
                        .filter(ended -> ended - opens >= 0 && ended - closes < 0)
                        .count()
                        .block())
                / windowSeconds;
    }

    /** Gives the moment at which it was paid. */
    private Mono<Long> withdraw(ApiClient service, List<AccountHolder> customers) {
        ThreadLocalRandom dice = ThreadLocalRandom.current();
        AccountHolder customer = customers.get(dice.nextInt(customers.size()));
        long amount = dice.nextInt(1, MOST_MINOR_UNITS + 1);
        withdrawn.merge(customer.account(), amount, Long::sum);
        String key = new UUID(dice.nextLong(), dice.nextLong()).toString();
        return service.post(
                        "/v1/withdrawals", customer.order(amount), Map.of("Idempotency-Key", key, "Prefer", "wait=30"))
                .map(reply -> {
                    if (reply.status() != 201 || !reply.text().contains("\"status\":\"end_ok\"")) {
                        throw new IllegalStateException("The answer was " + reply);
                    }
                    return System.nanoTime();
                });
    }

    private void mustAgree(AccountHolder customer, FundsBook.Funds there) {
        var due = BigDecimal.valueOf(AccountHolder.OPENING - withdrawn.getOrDefault(customer.account(), 0L), 2);
        if (there.available().compareTo(due) != 0 || there.frozen().signum() != 0) {
            throw new IllegalStateException(customer.user() + " should have " + due + ", and has " + there);
        }
    }

    private static double median(List<Long> rates) {
        List<Long> sorted = rates.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2.0;
    }
}

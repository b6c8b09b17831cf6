package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.Booking;
import io.sluice.banksim.SftpDoor;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.perf.cluster.Program;
import io.sluice.rules.kernel.Role;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/**
 * Two nodes pay by files through a bank that takes each file away and does not deduplicate. At every step of an upload and
 * of a fetch the connection is cut once, and the node is killed once. Twice it is frozen while the other takes over.
 */
public final class FileCuts {
    private static final String CHANNEL = "filed";
    private static final int WITHDRAWALS = 10_000;
    private static final int CUSTOMERS = 20;
    private static final Duration FROZEN = Duration.ofSeconds(8);

    private enum Harm {
        CUT,
        KILL,
        FREEZE
    }

    private record Fault(Harm harm, SftpDoor.Step step) {}

    private record Figures(
            int faults, long paidInSluice, int paidAtBank, long distinctAtBank, int cases, List<String> findings) {}

    private final Cluster cluster;
    private final SimulatedFileBank bank;
    private final ApiClient viewer;

    private FileCuts(Cluster cluster, SimulatedFileBank bank) {
        this.cluster = cluster;
        this.bank = bank;
        this.viewer = cluster.caller(0, Role.VIEWER);
    }

    public static void main(String[] arguments) throws Exception {
        Figures figures;
        try (var cluster = new Cluster("file-cuts", false)) {
            Path folder = cluster.bench().folder().resolve("file-bank");
            try (var bank = new SimulatedFileBank(
                    new BankBook(folder.resolve("book"), InstantSource.system(), false),
                    folder,
                    InstantSource.system(),
                    0)) {
                figures = new FileCuts(cluster, bank).run();
            }
        }
        Workbench.report("file-cuts", figures);
        boolean once = figures.paidInSluice() == WITHDRAWALS
                && figures.paidAtBank() == WITHDRAWALS
                && figures.distinctAtBank() == WITHDRAWALS;
        System.exit(once && figures.cases() == 0 && figures.findings().isEmpty() ? 0 : 1);
    }

    private Figures run() throws Exception {
        for (int node = 0; node < 2; node++) {
            // Each signs in under its number, which tells the bank whom to harm.
            Map<String, String> settings = new HashMap<>(bank.settings());
            settings.putAll(Map.of("user", Integer.toString(node), "file-interval", "1s"));
            cluster.addNode(
                    Cluster.QUICK_JVM,
                    settings.entrySet().stream()
                            .map(one -> "--sluice.channels." + CHANNEL + "." + one.getKey() + "=" + one.getValue())
                            .toList());
        }
        List<AccountHolder> customers = requireNonNull(Flux.range(0, CUSTOMERS)
                .flatMap(number ->
                        AccountHolder.open(cluster.caller(0, Role.SERVICE), "user" + number, CHANNEL, Behaviour.PAYS))
                .collectList()
                .block());
        List<Fault> faults = new ArrayList<>(List.of(
                new Fault(Harm.FREEZE, SftpDoor.Step.AFTER_CLOSE),
                new Fault(Harm.FREEZE, SftpDoor.Step.BEFORE_RENAME)));
        Stream.of(SftpDoor.Step.values())
                .forEach(step -> faults.addAll(List.of(new Fault(Harm.CUT, step), new Fault(Harm.KILL, step))));
        int each = WITHDRAWALS / faults.size();
        for (int wave = 0; wave < faults.size(); wave++) {
            var victim = arm(faults.get(wave));
            var requests = Flux.range(wave * each, each)
                    .flatMap(number -> withdraw(customers.get(number % CUSTOMERS), number), 16)
                    .then()
                    .toFuture();
            recover(faults.get(wave), victim.get(2, TimeUnit.MINUTES));
            requests.get(2, TimeUnit.MINUTES);
            BankRig.until(
                    "the withdrawals to be paid",
                    () -> requireNonNull(viewer.get("/v1/procedures?status=pending&limit=1")
                                    .block())
                            .get("data")
                            .isEmpty());
            System.err.println("Recovered from " + faults.get(wave));
        }
        List<Booking> book = requireNonNull(bank.book().transfers().block());
        return new Figures(
                faults.size(),
                requireNonNull(viewer.list("/v1/procedures?limit=1000&status=end_ok&channel=" + CHANNEL)
                        .filter(one -> one.get("ext_status").asString().equals("transfer_done"))
                        .count()
                        .block()),
                book.size(),
                book.stream()
                        .map(booking -> booking.order().reference())
                        .distinct()
                        .count(),
                requireNonNull(viewer.get("/v1/cases").block()).get("data").size(),
                cluster.verify());
    }

    /** The server waits at that step while the harm is done. Gives the node that it was done to. */
    private CompletableFuture<Program> arm(Fault fault) {
        var victim = new CompletableFuture<Program>();
        var armed = new AtomicBoolean(true);
        bank.listener().interfere((step, user) -> {
            if (step != fault.step() || !armed.getAndSet(false)) {
                return false;
            }
            Program node = cluster.nodes().get(Integer.parseInt(user));
            if (fault.harm() == Harm.KILL) {
                node.kill();
            }
            victim.complete(node);
            if (fault.harm() == Harm.FREEZE) {
                // Its request is carried out late, when the other node has taken over.
                Mono.delay(FROZEN.dividedBy(2)).block();
            }
            return fault.harm() != Harm.FREEZE;
        });
        return victim;
    }

    /** The lease is ended by hand, which saves waiting its 30 seconds. */
    private void recover(Fault fault, Program node) throws Exception {
        if (fault.harm() != Harm.CUT) {
            Workbench.execute(
                    cluster.database(),
                    "UPDATE job SET lease_until = now() + interval '0.3 s' WHERE lease_until IS NOT NULL AND subject = 'routine:exchange files "
                            + CHANNEL + "'");
        }
        if (fault.harm() == Harm.KILL) {
            node.start();
        } else if (fault.harm() == Harm.FREEZE) {
            node.freeze(FROZEN);
        }
    }

    /** It is repeated under its key, on one node and then the other, until one has taken it. */
    private Mono<ApiClient.Reply> withdraw(AccountHolder customer, int number) {
        var tries = new AtomicInteger(number);
        return Mono.defer(() -> cluster.caller(tries.incrementAndGet() % 2, Role.SERVICE)
                        .post(
                                "/v1/withdrawals",
                                Map.of(
                                        "account_id",
                                        customer.account(),
                                        "bank_account_id",
                                        customer.bankAccount(),
                                        "amount",
                                        "1.00",
                                        "ccy",
                                        "HKD"),
                                Map.of("Idempotency-Key", "cuts-" + number)))
                .doOnNext(ApiClient.Reply::json)
                .retryWhen(Retry.fixedDelay(600, Duration.ofMillis(50)));
    }
}

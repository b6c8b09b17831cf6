package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.perf.Workbench;
import io.sluice.rules.kernel.Wire;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Warms each contestant up, finds its best concurrency, and then runs them all in alternating rounds. */
@Command(
        name = "perf/run compare",
        description = "Withdrawals per second by Sluice and its peers. Fails if anyone's books are wrong.",
        showDefaultValues = true,
        sortOptions = false)
public final class Compare implements Callable<Integer> {
    @Option(
            names = "--level",
            split = ",",
            paramLabel = "LEVEL",
            description = "Any of engine, http, alone and distant.")
    List<Level> levels = List.of(Level.values());

    @Option(names = "--only", split = ",", paramLabel = "NAME", description = "Any of sluice, dbos, jdbc and floor.")
    List<Entrant> entrants = List.of(Entrant.values());

    @Option(names = "--rounds", paramLabel = "N", description = "The figure is their median.")
    int rounds = 3;

    @Option(names = "--seconds", paramLabel = "S", description = "The measured part of a round.")
    double seconds = 4;

    @Option(names = "--warm-up", paramLabel = "S", description = "At most; it ends once the JIT is quiet.")
    double warmUpSeconds = 60;

    @Option(names = "--probe", paramLabel = "S", description = "For each concurrency that is tried.")
    double probeSeconds = 1;

    @Option(names = "--concurrency", paramLabel = "N", description = "Use this one, and skip the probe.")
    @Nullable
    Integer fixedConcurrency;

    @Option(
            names = "--dbos-steps",
            paramLabel = "KIND",
            description = "transactional: a step for each transaction. single: one plain step around both.")
    DbosWorkflow.Fusion fusion = DbosWorkflow.Fusion.TRANSACTIONAL;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Compare())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (rounds < 1
                || seconds <= 0
                || probeSeconds <= 0
                || warmUpSeconds < 0
                || (fixedConcurrency != null && fixedConcurrency < 1)) {
            System.err.println("Rounds, lengths and concurrency must be above 0.");
            return CommandLine.ExitCode.USAGE;
        }
        Map<Level, Map<Entrant, Score>> scores = new EnumMap<>(Level.class);
        try (var bench = new Workbench()) {
            var ground = new Heat.Ground(bench, Clientele.setUp(bench), fusion);
            for (Level level : EnumSet.copyOf(levels)) {
                scores.put(level, race(ground, level));
            }
        }
        Map<String, Map<String, Long>> figures = new LinkedHashMap<>();
        scores.forEach((level, all) -> figures.put(Wire.name(level), summarise(level, all)));
        Workbench.report("compare", figures);
        return CommandLine.ExitCode.OK;
    }

    private Map<Entrant, Score> race(Heat.Ground ground, Level level) throws Exception {
        Map<Entrant, Score> scores = new EnumMap<>(Entrant.class);
        for (Entrant entrant : EnumSet.copyOf(entrants)) {
            if (entrant.runsAt(level)) {
                scores.put(entrant, new Score(bestConcurrency(ground, level, entrant), new ArrayList<>()));
            }
        }
        for (int round = 1; round <= rounds; round++) {
            for (Entrant entrant : scores.keySet()) {
                Score score = requireNonNull(scores.get(entrant));
                try (var heat = new Heat(ground, level, entrant)) {
                    CpuTicks before = CpuTicks.now();
                    ThreadTimes threads = ThreadTimes.now();
                    double rate = heat.rate(score.concurrency(), time(seconds / 4), time(seconds));
                    String stolen = CpuTicks.now().stolenSince(before);
                    String whose = level == Level.HTTP ? ThreadTimes.now().eachSince(threads, heat.withdrawals()) : "";
                    heat.check();
                    score.rounds().add(rate);
                    print(level, entrant, "round %d: %,.0f/s, books right%s%s".formatted(round, rate, stolen, whose));
                }
            }
        }
        return scores;
    }

    private int bestConcurrency(Heat.Ground ground, Level level, Entrant entrant) throws Exception {
        List<Integer> candidates = fixedConcurrency == null ? entrant.concurrencies(level) : List.of(fixedConcurrency);
        int best = candidates.get(0);
        try (var heat = new Heat(ground, level, entrant)) {
            // The lowest concurrency leaves the compiler's threads the most room.
            print(level, entrant, WarmUp.run(heat, best, time(warmUpSeconds)));
            double bestRate = 0;
            var seen = new StringJoiner(", ", "probe: ", "").setEmptyValue("no probe");
            for (int concurrency : candidates.size() > 1 ? candidates : List.<Integer>of()) {
                double rate = heat.rate(concurrency, time(probeSeconds / 4), time(probeSeconds));
                seen.add("%,.0f/s at %d".formatted(rate, concurrency));
                if (rate > bestRate) {
                    bestRate = rate;
                    best = concurrency;
                }
            }
            print(level, entrant, seen.toString());
        }
        return best;
    }

    private static Map<String, Long> summarise(Level level, Map<Entrant, Score> scores) {
        Map<String, Long> medians = new LinkedHashMap<>();
        Score sluice = scores.get(Entrant.SLUICE);
        System.out.println();
        scores.forEach((entrant, score) -> {
            medians.put(Wire.name(entrant), Math.round(score.median()));
            String ratio = sluice == null || entrant == Entrant.SLUICE
                    ? ""
                    : "  Sluice does %.2f times this".formatted(sluice.median() / score.median());
            print(level, entrant, score + ratio);
        });
        Score floor = scores.get(Entrant.FLOOR);
        if (sluice != null && floor != null && floor.median() < sluice.median()) {
            System.out.println("The floor is slower than Sluice, so it is no floor: distrust this run.");
        }
        return medians;
    }

    private static void print(Level level, Entrant entrant, String text) {
        System.out.printf("%-6s %-6s %s%n", Wire.name(level), Wire.name(entrant), text);
    }

    private static Duration time(double seconds) {
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}

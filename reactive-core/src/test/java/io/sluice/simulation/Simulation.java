package io.sluice.simulation;

import io.sluice.rules.exposure.Exposure;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Runs worlds, one for each seed. The first broken promise ends the run with a {@link Violation} that names its seed. */
public final class Simulation {
    /** The system property that replays one seed, and prints each of its commands. */
    public static final String SEED_PROPERTY = "sluice.seed";

    private static final int SHARES_IN_A_ROUND = 16;
    private static final int SEEDS_IN_A_SHARE = 5;

    /**
     * What a run did.
     *
     * @param disagreements the Procedures about which the bank and the books differed, or the bank's own words did, at some time
     * @param commands the accepted ones; the model checked each
     * @param transitions how often each row of each table was taken, from each state and on each trigger
     */
    public record Counts(
            long worlds,
            long procedures,
            long disagreements,
            long commands,
            long flows,
            SortedMap<String, Long> transitions) {
        public List<String> neverTaken() {
            return transitions.keySet().stream()
                    .filter(name -> transitions.get(name) == 0)
                    .toList();
        }

        Counts plus(Counts more) {
            SortedMap<String, Long> both = new TreeMap<>(transitions);
            more.transitions.forEach((name, count) -> both.merge(name, count, Long::sum));
            return new Counts(
                    worlds + more.worlds,
                    procedures + more.procedures,
                    disagreements + more.disagreements,
                    commands + more.commands,
                    flows + more.flows,
                    both);
        }
    }

    private Simulation() {}

    /** Runs seeds from {@code firstSeed} upwards until at least this many Procedures have finished. */
    public static Counts procedures(long firstSeed, long atLeast) {
        return until(firstSeed, counts -> counts.procedures() >= atLeast, change -> {});
    }

    /** Uses every core, so the onlooker must be safe for that. The rounds are of one size, so the counts are the same anywhere. */
    static Counts until(long firstSeed, Predicate<Counts> enough, Check onlooker) {
        var counts = new Counts(0, 0, 0, 0, 0, new TreeMap<>());
        do {
            long next = firstSeed + counts.worlds();
            counts = counts.plus(LongStream.range(0, SHARES_IN_A_ROUND)
                    .parallel()
                    .mapToObj(share -> run(next + share * SEEDS_IN_A_SHARE, SEEDS_IN_A_SHARE, Fault.NONE, onlooker))
                    .reduce(Counts::plus)
                    .orElseThrow());
        } while (!enough.test(counts));
        return counts;
    }

    /** Takes the number of Procedures (2,000,000) and the first seed (1). */
    public static void main(String[] args) {
        Long seed = Long.getLong(SEED_PROPERTY);
        long began = System.nanoTime();
        Counts counts = seed != null
                ? replay(seed, System.out::println)
                : procedures(
                        args.length > 1 ? Long.parseLong(args[1]) : 1,
                        args.length > 0 ? Long.parseLong(args[0]) : 2_000_000);
        System.out.printf(
                Locale.ROOT,
                "No violation: %,d worlds, %,d Procedures, %,d with a disagreement, %,d commands, %,d Flows, %d of %d transitions, %.1f s%n",
                counts.worlds(),
                counts.procedures(),
                counts.disagreements(),
                counts.commands(),
                counts.flows(),
                counts.transitions().size() - counts.neverTaken().size(),
                counts.transitions().size(),
                (System.nanoTime() - began) / 1e9);
    }

    static Counts replay(long seed, Consumer<String> trace) {
        return run(seed, 1, Fault.NONE, change -> Trace.lines(change).forEach(trace));
    }

    static Counts run(long firstSeed, long seeds, Fault fault, Check onlooker) {
        var coverage = new Coverage();
        long worlds = 0;
        long procedures = 0;
        long disagreements = 0;
        while (worlds < seeds) {
            long seed = firstSeed + worlds++;
            var world = new World(seed, fault, List.of(onlooker, coverage));
            try {
                world.run();
            } catch (Violation | RuntimeException failure) {
                String what = failure instanceof Violation ? failure.getMessage() : failure.toString();
                throw new Violation(
                        "Replay with -D%s=%d. At step %d, this did not hold. %s"
                                .formatted(SEED_PROPERTY, seed, world.steps(), what),
                        failure);
            }
            procedures += world.store.procedures.size();
            disagreements += world.store.procedures.stream()
                    .filter(id -> world.store.get(Exposure.Id.of(id).newCaseId()) != null)
                    .count();
        }
        return new Counts(
                worlds, procedures, disagreements, coverage.commands(), coverage.flows(), coverage.transitions());
    }
}

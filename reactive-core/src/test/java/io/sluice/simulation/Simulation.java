package io.sluice.simulation;

import io.sluice.rules.exposure.Exposure;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.function.Consumer;

/** Runs worlds, one for each seed. The first broken promise ends the run with a {@link Violation} that names its seed. */
public final class Simulation {
    /** The system property that replays one seed, and prints each of its commands. */
    public static final String SEED_PROPERTY = "sluice.seed";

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
    }

    private Simulation() {}

    /** Runs seeds from {@code firstSeed} upwards until at least this many Procedures have finished. */
    public static Counts procedures(long firstSeed, long atLeast) {
        return run(firstSeed, Long.MAX_VALUE, atLeast, Fault.NONE, change -> {});
    }

    /** Runs this many seeds, from {@code firstSeed} upwards. */
    public static Counts seeds(long firstSeed, long count) {
        return run(firstSeed, count, Long.MAX_VALUE, Fault.NONE, change -> {});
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
        return run(
                seed,
                1,
                Long.MAX_VALUE,
                Fault.NONE,
                change -> Trace.lines(change).forEach(trace));
    }

    static Counts run(long firstSeed, long seeds, long enough, Fault fault, Check onlooker) {
        var coverage = new Coverage();
        long worlds = 0;
        long procedures = 0;
        long disagreements = 0;
        while (worlds < seeds && procedures < enough) {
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

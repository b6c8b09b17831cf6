package io.sluice.perf.simulate;

import io.sluice.perf.Workbench;
import io.sluice.simulation.Simulation;
import java.io.IOException;
import java.time.Duration;

/** A violation ends the run with the seed that replays it, and writes no figures. */
public final class LongSimulation {
    private record Figures(
            long firstSeed,
            long worlds,
            long procedures,
            long disagreements,
            long commands,
            long flows,
            long seconds) {}

    private LongSimulation() {}

    public static void main(String[] arguments) throws IOException {
        long procedures = arguments.length > 0 ? Long.parseLong(arguments[0]) : 2_000_000;
        long firstSeed = arguments.length > 1 ? Long.parseLong(arguments[1]) : 1;
        long began = System.nanoTime();
        Simulation.Counts counts = Simulation.procedures(firstSeed, procedures);
        long seconds = Duration.ofNanos(System.nanoTime() - began).toSeconds();
        Workbench.report(
                "simulate",
                new Figures(
                        firstSeed,
                        counts.worlds(),
                        counts.procedures(),
                        counts.disagreements(),
                        counts.commands(),
                        counts.flows(),
                        seconds));
    }
}

package io.sluice.perf.compare;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.sql.SQLException;
import java.time.Duration;
import java.util.StringJoiner;

/** Runs a contestant until the JIT has little left to compile. On few cores, that takes far longer than on many. */
final class WarmUp {
    private static final Duration SLICE = Duration.ofSeconds(2);
    private static final Duration QUIET = SLICE.dividedBy(5);

    /** A compilation counts only once it ends, so one quiet slice may hide a long one. */
    private static final int QUIET_SLICES = 2;

    private static final double STILL_RISING = 1.03;

    private WarmUp() {}

    /** Returns a line that tells how it went. */
    static String run(Heat heat, int concurrency, Duration atMost) throws SQLException, InterruptedException {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        var rates = new StringJoiner(" ", "warm-up: ", "");
        int quietSlices = 0;
        double best = 0;
        for (long slice = 0; slice < atMost.dividedBy(SLICE); slice++) {
            long compiledMillis = compiler.getTotalCompilationTime();
            double rate = heat.rate(concurrency, Duration.ZERO, SLICE);
            rates.add("%,.0f".formatted(rate));
            boolean quiet = compiler.getTotalCompilationTime() - compiledMillis < QUIET.toMillis();
            // Code that runs once for each request is compiled late, and a little at a time.
            quietSlices = quiet && rate <= best * STILL_RISING ? quietSlices + 1 : 0;
            best = Math.max(best, rate);
            if (quietSlices == QUIET_SLICES) {
                return rates.toString();
            }
        }
        return rates + " (the JIT is still busy)";
    }
}

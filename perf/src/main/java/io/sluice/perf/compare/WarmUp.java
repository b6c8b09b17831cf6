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

    private WarmUp() {}

    /** Returns a line that tells how it went. */
    static String run(Heat heat, int concurrency, Duration atMost) throws SQLException, InterruptedException {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        var rates = new StringJoiner(" ", "warm-up: ", "");
        int quietSlices = 0;
        for (long slice = 0; slice < atMost.dividedBy(SLICE); slice++) {
            long compiledMillis = compiler.getTotalCompilationTime();
            rates.add("%,.0f".formatted(heat.rate(concurrency, Duration.ZERO, SLICE)));
            boolean quiet = compiler.getTotalCompilationTime() - compiledMillis < QUIET.toMillis();
            quietSlices = quiet ? quietSlices + 1 : 0;
            if (quietSlices == QUIET_SLICES) {
                return rates.toString();
            }
        }
        return rates + " (the JIT is still busy)";
    }
}

package io.sluice.perf.compare;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Linux's count of CPU time. On a virtual machine, what the host gives to others explains most odd rounds. */
record CpuTicks(long all, long stolen) {
    private static final Path STAT = Path.of("/proc/stat");
    private static final int STEAL_COLUMN = 7;

    static CpuTicks now() throws IOException {
        if (!Files.isReadable(STAT)) {
            return new CpuTicks(0, 0);
        }
        long[] ticks = Arrays.stream(Files.readAllLines(STAT).get(0).split(" +", -1))
                .skip(1)
                .limit(STEAL_COLUMN + 1)
                .mapToLong(Long::parseLong)
                .toArray();
        return new CpuTicks(Arrays.stream(ticks).sum(), ticks[STEAL_COLUMN]);
    }

    /** Words to add to a round's line, or none if nothing was taken. */
    String stolenSince(CpuTicks earlier) {
        long percent = 100 * (stolen - earlier.stolen) / Math.max(1, all - earlier.all);
        return percent == 0 ? "" : ", the host took " + percent + "% of the CPU";
    }
}

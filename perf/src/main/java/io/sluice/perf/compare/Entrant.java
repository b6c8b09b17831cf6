package io.sluice.perf.compare;

import java.util.List;

/** Who is measured. */
enum Entrant {
    SLUICE,
    DBOS,
    JDBC,
    FLOOR;

    boolean runsAt(Level level) {
        return this != FLOOR || level == Level.ENGINE;
    }

    /** The concurrencies to probe: withdrawals in flight or, for the floor, batches. */
    List<Integer> concurrencies(Level level) {
        if (level == Level.ALONE || level == Level.DISTANT) {
            return List.of(1);
        }
        return switch (this) {
            case SLUICE -> level == Level.ENGINE ? List.of(512, 1024, 2048, 4096, 8192) : List.of(64, 128, 256, 512);
            case DBOS, JDBC -> level == Level.ENGINE ? List.of(4, 8, 16, 32, 64) : List.of(16, 32, 64, 128);
            case FLOOR -> List.of(2, 3, 4);
        };
    }
}

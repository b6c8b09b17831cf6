package io.sluice.perf.banks;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The {@code socket-cuts} suite, with fewer transfers and a fixed seed. */
class CutSocketsTest {
    private static final int TRANSFERS = 1000;

    @Test
    void cutsLoseAndDoubleNothing(@TempDir Path folder) throws IOException {
        var binaries =
                PostgresBinaries.in(Path.of(System.getProperty("sluice.root", ".."), "target", "postgres-programs"));
        try (var postgres = EmbeddedPostgres.start(
                binaries, folder.resolve("postgres"), UUID.randomUUID().toString())) {
            Migrations.apply(postgres.address());

            CutSockets.Result result = CutSockets.run(postgres.address(), folder.resolve("banks"), true, TRANSFERS, 4);

            assertThat(result.clean()).as(result.toString()).isTrue();
            assertThat(result.transfers()).isEqualTo(TRANSFERS);
            assertThat(result.cuts()).containsOnlyKeys(FaultyLine.Cut.values());
        }
    }
}

package io.sluice.api.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.backoffice.audit.NightlyCheck;
import io.sluice.rules.kernel.Times;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class CheckpointApiTest {
    @Test
    void itShowsTheLastCheckpointHowFarTheTurnHasComeAndWhetherANightHasFailed() {
        try (var rig = new Rig(TestDatabase.create(), new TestClock())) {
            var api = new CheckpointApi(rig.node.database(), Rig.KEYS);
            assertThat(api.readCheckpoint(Rig.OPERATOR).block()).isEqualTo(CheckpointApi.CheckpointView.NONE);

            rig.client("manual", "88001234", "1.00");
            rig.client("manual", "88001234", "2.00");
            Rig.eventually(
                    () -> rig.database.number("SELECT count(*) FROM batch WHERE position IS NULL"), left -> left == 0);
            long head = rig.database.number("SELECT position FROM feed_head");
            long firstDeposit = rig.database.number("SELECT min(position) FROM batch WHERE flows <> ''");
            Instant first = rig.clock.instant();
            Instant second = first.plus(Duration.ofDays(1));
            NightlyCheck.run(rig.database.address(), Rig.KEYS.audit(), first, 1);
            NightlyCheck.run(rig.database.address(), Rig.KEYS.audit(), second, 1);
            rig.database.execute("UPDATE account SET available = 0");
            NightlyCheck.run(rig.database.address(), Rig.KEYS.audit(), second.plus(Duration.ofDays(1)), 1);

            assertThat(api.readCheckpoint(Rig.OPERATOR).block())
                    .isEqualTo(new CheckpointApi.CheckpointView(
                            Times.format(second), head, true, Times.format(first), firstDeposit, head));
        }
    }
}

package io.sluice.routines;

import static io.sluice.testing.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.jobs.JobRunner;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClockSetBackTest {
    private static final Duration MISTAKE = Duration.ofDays(30);
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();

    @Test
    void routinesAndSchedulesCarryOnOnceAClockThatWasAheadIsCorrected() {
        try (var rig = new Rig(database, clock);
                var jobs = new JobRunner(
                        rig.node.engine(),
                        rig.node.database(),
                        clock,
                        rig.node.switchboard(),
                        rig.node.wakeUps(),
                        Routines.of(rig.node, List.of()))) {
            Rig.Client merchant = rig.client("manual", "11112222", "1.00");
            rig.run(new SetSchedule(
                    merchant.account(),
                    1,
                    "1",
                    merchant.bankAccount(),
                    null,
                    LocalTime.NOON,
                    false,
                    null,
                    Rig.SERVICE));
            Instant inTwoDays = clock.instant().plus(Duration.ofDays(2));
            String stalled =
                    "SELECT subject FROM job WHERE wake_at > '%s' UNION ALL SELECT id FROM document WHERE due_at > '%1$s'"
                            .formatted(inTwoDays);
            clock.advance(MISTAKE);
            jobs.start();
            eventually(
                    () -> database.number("SELECT count(*) FROM job WHERE lease_until IS NULL AND leases > 0")
                            - database.number("SELECT count(*) FROM job"),
                    busy -> busy == 0);
            assertThat(database.column(stalled))
                    .contains("routine:check merchants", "routine:nightly audit", "schedule:" + merchant.account());

            clock.advance(MISTAKE.negated());

            eventually(() -> database.column(stalled), List::isEmpty);
            eventually(
                    () -> database.column("SELECT cursor FROM job WHERE subject = 'routine:check merchants'"),
                    List.of("2027-03-01")::equals);
            eventually(() -> database.column(stalled), List::isEmpty);
        }
    }
}

package io.sluice.api.overview;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.backoffice.books.ActivitySums;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class StoredActivityTest {
    private final TestClock clock = new TestClock();
    private final Instant from = clock.instant();

    @Test
    void storedSumsCountEachProcedureOnceFollowItAndAreDroppedAfterAWeek() {
        try (var rig = new Rig(TestDatabase.create(), clock)) {
            Rig.Client client = rig.client("manual", "88001234", "10.00");
            Procedure waiting = rig.run(Rig.withdrawal(client, "1.00")).value();
            for (long firstId : List.of(30_000L, 500_000_000_000L)) {
                rig.node.startReferencesAt(firstId).block();
                rig.client("manual", "88001234", "20.00");
            }

            assertThat(sum(rig)).isEqualTo(2);
            assertThat(counts(rig)).containsExactly(4L, 3L, 0L);
            assertThat(sum(rig)).isZero();

            rig.run(new Act(waiting.id(), Action.REJECT, waiting.version(), null, Rig.OPERATOR, "Not wanted"));
            assertThat(counts(rig)).as("read from the stored sums").containsExactly(4L, 3L, 0L);
            assertThat(sum(rig)).isOne();
            assertThat(counts(rig)).containsExactly(4L, 3L, 1L);

            clock.advance(Duration.ofDays(9));
            rig.client("manual", "88001234", "20.00");
            sum(rig);
            assertThat(rig.database.number("SELECT count(*) FROM activity")).isZero();
        }
    }

    private int sum(Rig rig) {
        Rig.eventually(
                () -> rig.database.number("SELECT count(*) FROM batch WHERE position IS NULL"), left -> left == 0);
        return ActivitySums.catchUp(rig.database.address(), clock.instant()).block();
    }

    /** As a node that has just started sees them: created, succeeded and failed. */
    private List<Long> counts(Rig rig) {
        var view = ActivityView.of(
                from,
                new RecentActivity(rig.node.database(), clock)
                        .since(from)
                        .block()
                        .tallies());
        return List.of(view.created(), view.succeeded(), view.failed());
    }
}

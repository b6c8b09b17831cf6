package io.sluice.runtime.feed;

import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;

class FeedTest {
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final ScriptedBank bank = new ScriptedBank();
    private final Rig rig = new Rig(database, clock, bank.line());
    private final FeedReader feed = new FeedReader(rig.node.database().readers());

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void aReaderThatFollowsTwoRacingNodesSeesEveryFlowOnceAndInOrder() {
        List<Rig.Client> clients = Stream.generate(() -> rig.client(ScriptedBank.NAME, "11112222", "1000.00"))
                .limit(6)
                .toList();
        List<Event> seen = new ArrayList<>();
        var cursor = new AtomicReference<>(new Cursor(1, 1, 0));
        try (var other = new Rig(database, clock, List.of(bank.line()), new Engine.Limits(3, 5, 1000))) {
            Flux.range(0, 600)
                    .flatMap(
                            n -> (n % 2 == 0 ? rig : other).submitPatiently(withdrawal(clients.get(n / 2 % 6), "1.00")),
                            30)
                    .subscribe();

            Rig.eventually(
                    () -> {
                        FeedReader.Stretch stretch = feed.after(cursor.get()).block();
                        stretch.events().stream()
                                .filter(event -> event.name().equals(Event.PROCEDURE))
                                .forEach(seen::add);
                        cursor.set(stretch.end());
                        return seen.size();
                    },
                    count -> count >= 600 * 6 + 6 * 3);
        }

        Map<String, List<Object>> versions = seen.stream()
                .collect(Collectors.groupingBy(
                        event -> event.text("procedure_id"),
                        Collectors.mapping(event -> event.data().get("version"), Collectors.toList())));
        assertThat(versions).hasSize(606);
        assertThat(Set.copyOf(versions.values()))
                .containsExactlyInAnyOrder(List.of(1, 2, 3), List.of(1, 2, 3, 4, 5, 6));
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aBatchThatCommitsLateIsNotSkippedAndHoldsUpNoOther() throws Exception {
        try (var late = database.address().connect();
                var statement = late.createStatement()) {
            late.setAutoCommit(false);
            statement.execute(
                    "INSERT INTO batch (id, content, flows, mac) VALUES (nextval('batch_id'), 0, '', 'late')");
            rig.client("manual", "11112222", "1.00");
            Rig.eventually(() -> feed.head().block().position(), position -> position == 3);

            late.commit();
        }

        Rig.eventually(() -> database.column("SELECT position FROM batch WHERE mac = 'late'"), List.of("4")::equals);
    }

    @Test
    void everyEventsCursorResumesJustAfterIt() {
        Rig.Client client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
        ProcedureId id = rig.run(withdrawal(client, "1.00")).value().id();
        rig.awaitAllEnded();
        Rig.eventually(
                () -> database.number("SELECT count(*) FROM batch WHERE position IS NULL"), waiting -> waiting == 0);
        List<Event> all = feed.after(new Cursor(1, 1, 0)).block().events();

        for (int index = 0; index < all.size(); index++) {
            assertThat(feed.after(all.get(index).cursor()).block().events())
                    .isEqualTo(all.subList(index + 1, all.size()));
        }
        assertThat(feed.after(new Cursor(1, 1, 0), id).block().events())
                .filteredOn(event -> event.name().equals(Event.PROCEDURE))
                .isEqualTo(all.subList(all.size() - 6, all.size()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2-1-0", "1-99-0", "1-1", "-1", "latest"})
    void aCursorFromElsewhereIsRefused(String text) {
        assertThatThrownBy(() -> Cursor.parse(text, feed.head().block())).isInstanceOf(IllegalArgumentException.class);
    }
}

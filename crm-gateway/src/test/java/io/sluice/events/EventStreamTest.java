package io.sluice.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;

class EventStreamTest {
    private static final Cursor START = new Cursor(1, 1, 0);
    private static final Cursor END = new Cursor(1, 2, 0);

    private final List<Frame> oneLargeCommit = Frame.of(IntStream.rangeClosed(1, 500)
            .mapToObj(n -> new Event(new Cursor(1, 1, n), Event.PROCEDURE, Map.of("task_id", "x".repeat(1000))))
            .toList());
    private final EventStream stream =
            new EventStream(new EventStream.Client(EventFilter.EVERYTHING, Instant.MAX, false, () -> {}), START);

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClientHoldsOneSmallChunkOfALargeCommitAndMissesNoneOfIt(boolean live) {
        List<String> ids = new ArrayList<>();
        for (int writes = 0; writes < 20 && !stream.cursor().equals(END); writes++) {
            byte[] chunk = live ? nextLive() : stream.catchUp(oneLargeCommit, END, 0);

            assertThat(chunk.length).isLessThan(66 << 10);
            new String(chunk, UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("id: "))
                    .forEach(ids::add);
        }

        assertThat(ids)
                .isEqualTo(oneLargeCommit.stream()
                        .map(frame -> "id: " + frame.cursor())
                        .toList());
        assertThat(stream.cursor()).isEqualTo(END);
    }

    private byte[] nextLive() {
        var recent = new Recent(START);
        recent.add(oneLargeCommit, END);
        List<Runnable> sends = new ArrayList<>();
        var next = Mono.<byte[]>create(stream::await).toFuture();
        stream.serve(recent, sends);
        sends.forEach(Runnable::run);
        return next.getNow(new byte[0]);
    }
}

package io.sluice.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.runtime.feed.Cursor;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.MonoSink;

/**
 * One client's place in the feed. It holds a cursor and no queue: it asks for more only when its last write has gone
 * out, so a slow client holds one chunk and slows nobody. All of its state is guarded by its hub's lock.
 */
public final class EventStream {
    public static final String TICKET_EXPIRED = "ticket_expired";

    private static final byte[] HEARTBEAT = ": heartbeat\n\n".getBytes(UTF_8);
    private static final Duration HEARTBEAT_EVERY = Duration.ofSeconds(10);
    private static final Duration STALLED_AFTER = Duration.ofSeconds(30);
    private static final int CHUNK_BYTES = 64 << 10;

    /**
     * Who is listening.
     *
     * @param hangUp closes the connection, even while a write is stuck
     */
    public record Client(EventFilter filter, Instant expiresAt, boolean byTicket, Runnable hangUp) {}

    private final Client client;
    private Cursor cursor;
    private boolean live;
    private boolean ended;
    private boolean expired;
    private @Nullable MonoSink<byte[]> waiting;
    private Instant activeAt = Instant.now();

    EventStream(Client client, Cursor cursor) {
        this.client = client;
        this.cursor = cursor;
    }

    /** An id with no data is no event. It gives a client somewhere to resume from before it has heard any. */
    byte[] greeting() {
        return (": connected\nid: " + cursor + "\n\n").getBytes(UTF_8);
    }

    /**
     * A page learns an id only from an event. This last one tells it how far it has come, even if its filter has passed
     * nothing, so that its next ticket need not go through that part of the feed again.
     */
    byte @Nullable [] farewell() {
        return expired && client.byTicket()
                ? ("id: " + cursor + "\nevent: " + TICKET_EXPIRED + "\ndata: {}\n\n").getBytes(UTF_8)
                : null;
    }

    Cursor cursor() {
        return cursor;
    }

    EventFilter filter() {
        return client.filter();
    }

    boolean ended() {
        return ended;
    }

    boolean live() {
        return live;
    }

    /** Takes about so many bytes of a stretch that was read for this client alone, while it catches up. */
    byte[] catchUp(List<Frame> frames, Cursor end, long bytes) {
        var chunk = new ByteArrayOutputStream(0);
        take(frames, end, chunk, Math.max(CHUNK_BYTES, bytes));
        activeAt = Instant.now();
        return chunk.size() == 0 ? HEARTBEAT : chunk.toByteArray();
    }

    /** Its last write has gone out, and it has caught up. */
    void await(MonoSink<byte[]> next) {
        live = true;
        waiting = next;
        activeAt = Instant.now();
    }

    /** Adds to {@code sends} whatever must be done for it now. They run outside the hub's lock. */
    void serve(Recent recent, List<Runnable> sends) {
        if (live && !recent.reaches(cursor)) {
            hangUp(sends);
        } else if (waiting != null) {
            var chunk = new ByteArrayOutputStream(0);
            for (var stretch : recent.after(cursor)) {
                take(stretch.getValue(), stretch.getKey(), chunk, CHUNK_BYTES);
                if (chunk.size() >= CHUNK_BYTES) {
                    break;
                }
            }
            if (chunk.size() > 0) {
                send(chunk.toByteArray(), sends);
            }
        }
    }

    void tick(Instant now, List<Runnable> sends) {
        if (waiting == null && now.isAfter(activeAt.plus(STALLED_AFTER))) {
            hangUp(sends);
        } else if (!now.isBefore(client.expiresAt())) {
            expired = true;
            end(sends);
        } else if (now.isAfter(activeAt.plus(HEARTBEAT_EVERY))) {
            send(HEARTBEAT, sends);
        }
    }

    void end(List<Runnable> sends) {
        ended = true;
        MonoSink<byte[]> sink = waiting;
        waiting = null;
        if (sink != null) {
            sends.add(sink::success);
        }
    }

    private void hangUp(List<Runnable> sends) {
        end(sends);
        sends.add(client.hangUp());
    }

    private void take(List<Frame> frames, Cursor end, ByteArrayOutputStream chunk, long fullAtBytes) {
        for (Frame frame : frames) {
            if (client.filter().accepts(frame) && frame.cursor().compareTo(cursor) > 0) {
                if (chunk.size() >= fullAtBytes) {
                    return;
                }
                chunk.writeBytes(frame.bytesFor(filter()));
                cursor = frame.cursor();
            }
        }
        cursor = end;
    }

    private void send(byte[] chunk, List<Runnable> sends) {
        MonoSink<byte[]> sink = waiting;
        if (sink != null) {
            waiting = null;
            activeAt = Instant.now();
            sends.add(() -> sink.success(chunk));
        }
    }
}

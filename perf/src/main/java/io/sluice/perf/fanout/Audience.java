package io.sluice.perf.fanout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.sluice.perf.cluster.ApiClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Thousands of event streams on one thread. It reads only each event's time, to leave the cores to the node. */
final class Audience implements AutoCloseable {
    private static final String TIME = "\"created_at\":\"";
    private static final int TIME_LENGTH = "2027-01-01T10:00:00.000+08:00".length();

    private final ApiClient caller;
    private final Selector selector = Selector.open();
    private final Recorder delays = new Recorder(2);
    private final AtomicInteger disconnected = new AtomicInteger();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 20);
    private String lastTime = "";
    private long lastMillis;

    Audience(ApiClient caller) throws IOException {
        this.caller = caller;
        var reader = new Thread(this::listen, "audience");
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns once the node has answered. */
    void join(String query) throws IOException {
        SocketChannel stream = connect(query);
        stream.read(ByteBuffer.allocate(1));
        stream.configureBlocking(false).register(selector, SelectionKey.OP_READ);
        selector.wakeup();
    }

    SocketChannel connect(String query) throws IOException {
        URI node = URI.create(caller.url());
        SocketChannel stream = SocketChannel.open(new InetSocketAddress(node.getHost(), node.getPort()));
        stream.write(ISO_8859_1.encode("GET /v1/events%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n"
                .formatted(query, node.getAuthority(), caller.token())));
        return stream;
    }

    /** In milliseconds, since this was last asked. */
    Histogram delays() {
        return delays.getIntervalHistogram();
    }

    int disconnected() {
        return disconnected.get();
    }

    @Override
    public void close() throws IOException {
        for (SelectionKey key : List.copyOf(selector.keys())) {
            key.channel().close();
        }
    }

    private void listen() {
        try {
            while (selector.isOpen()) {
                selector.select(this::read);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void read(SelectionKey key) {
        try {
            if (((SocketChannel) key.channel()).read(buffer.clear()) < 0) {
                throw new IOException("The node has ended the stream");
            }
        } catch (IOException ended) {
            key.cancel();
            disconnected.incrementAndGet();
            return;
        }
        long now = System.currentTimeMillis();
        var text = new String(buffer.array(), 0, buffer.position(), ISO_8859_1);
        for (int at = text.indexOf(TIME);
                at >= 0 && at + TIME.length() + TIME_LENGTH <= text.length();
                at = text.indexOf(TIME, at + 1)) {
            if (!text.regionMatches(at + TIME.length(), lastTime, 0, TIME_LENGTH)) {
                lastTime = text.substring(at + TIME.length(), at + TIME.length() + TIME_LENGTH);
                lastMillis = OffsetDateTime.parse(lastTime).toInstant().toEpochMilli();
            }
            delays.recordValue(Math.max(0, now - lastMillis));
        }
    }
}

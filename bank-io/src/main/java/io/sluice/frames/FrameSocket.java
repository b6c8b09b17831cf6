package io.sluice.frames;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelPipeline;
import io.netty.handler.ssl.SslHandler;
import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Received;
import io.sluice.sm2.Sm2;
import io.sluice.sm2.Sm2Tls;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import javax.net.ssl.SSLEngine;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import reactor.netty.Connection;

/**
 * One end of one connection. One frame is written at a time, and the next takes whatever has queued meanwhile, so the
 * busier the line, the more messages share a signature. Nothing is read faster than it is taken.
 */
public final class FrameSocket implements AutoCloseable {
    private static final int FRAMES_READ_AHEAD = 4;

    /** Messages come in bursts, one from each commit. A busy line waits this long, so as to sign a burst only once. */
    private static final long GATHER_MILLIS = 3;

    /** A frame takes no more messages past this. The rest of its limit is room for the last one, and for UTF-8. */
    private static final int FULL_AT_CHARACTERS = SignedFrame.MAX_BYTES / 8;

    /** A message whose frame was signed by the peer. */
    public record Delivery(Letter letter, SignedFrame frame, int index) {
        public Received received() {
            return new Received(
                    letter.body(),
                    frame.items().get(index).text(),
                    frame.proof(index).line());
        }
    }

    private record Outgoing(Letter letter, MonoSink<Void> written, AtomicBoolean cancelled) {}

    private final Connection connection;
    private final io.netty.channel.Channel channel;
    private final Sm2Tls tls;
    private final SSLEngine engine;
    private final Queue<Outgoing> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean writing = new AtomicBoolean();
    private volatile boolean closed;

    /** The last frame carried more than one message. */
    private volatile boolean busy;

    /** The connection's pipeline must have been through {@link #secure}. */
    public FrameSocket(Connection connection, Sm2Tls tls) {
        this.connection = connection;
        // Once a connection has ended, it gives out a dummy in place of its channel.
        this.channel = connection.channel();
        this.tls = tls;
        SslHandler handler = channel.pipeline().get(SslHandler.class);
        if (handler == null) {
            throw NoAnswer.notSent("The connection was closed at once");
        }
        this.engine = handler.engine();
        connection.addHandlerLast(SignedFrame.splitter());
    }

    public static void secure(ChannelPipeline pipeline, Sm2Tls tls, boolean client) {
        var handler = new SslHandler(tls.engine(client));
        // Closing must not wait for a peer that has stopped reading.
        handler.setCloseNotifyFlushTimeoutMillis(100);
        pipeline.addFirst(handler);
    }

    /** Ends with the connection, and fails at the first frame that is too long, garbled or not the peer's. */
    public Flux<Delivery> receive() {
        return connection
                .inbound()
                .receive()
                .asByteArray()
                .concatMap(bytes -> Mono.fromCallable(() -> open(bytes)).subscribeOn(Sm2.WORKERS), FRAMES_READ_AHEAD)
                .flatMapIterable(deliveries -> deliveries, 1);
    }

    /** Completes once the letter is written. If that is cancelled while the letter is still queued, it is not sent. */
    public Mono<Void> send(Letter letter) {
        return Mono.create(written -> {
            var outgoing = new Outgoing(letter, written, new AtomicBoolean());
            written.onCancel(() -> outgoing.cancelled().set(true));
            waiting.add(outgoing);
            writeSoon();
        });
    }

    public boolean isOpen() {
        return !closed && channel.isActive();
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for the end.
    public void close() {
        closed = true;
        channel.close();
    }

    private List<Delivery> open(byte[] bytes) {
        SignedFrame frame = SignedFrame.parse(bytes);
        if (!frame.signedBy(tls.peerOf(engine))) {
            throw NoAnswer.unknown("A frame's signature is not valid");
        }
        return IntStream.range(0, frame.items().size())
                .mapToObj(index -> new Delivery(letter(frame.items().get(index)), frame, index))
                .toList();
    }

    private static Letter letter(FrameItem item) {
        try {
            return Letter.from(item);
        } catch (NoAnswer unreadable) {
            return Letter.salvaged(item);
        }
    }

    private void writeSoon() {
        if (!waiting.isEmpty() && writing.compareAndSet(false, true)) {
            Sm2.WORKERS.schedule(this::writeFrame, busy ? GATHER_MILLIS : 0, TimeUnit.MILLISECONDS);
        }
    }

    private void writeFrame() {
        List<Outgoing> batch = new ArrayList<>();
        List<FrameItem> items = new ArrayList<>();
        int characters = 0;
        while (!waiting.isEmpty() && items.size() < SignedFrame.MAX_ITEMS && characters < FULL_AT_CHARACTERS) {
            Outgoing next = waiting.remove();
            if (!isOpen()) {
                next.written().error(NoAnswer.notSent("The socket is down"));
            } else if (!next.cancelled().get()) {
                FrameItem item = next.letter().item();
                batch.add(next);
                items.add(item);
                characters += item.text().length();
            }
        }
        busy = items.size() > 1;
        if (items.isEmpty()) {
            finish(batch, null);
            return;
        }
        byte[] frame = SignedFrame.sign(items, tls.own()).bytes();
        channel.writeAndFlush(Unpooled.wrappedBuffer(frame)).addListener(write -> finish(batch, write.cause()));
    }

    private void finish(List<Outgoing> batch, @Nullable Throwable failure) {
        writing.set(false);
        writeSoon();
        for (Outgoing outgoing : batch) {
            if (failure == null) {
                outgoing.written().success();
            } else {
                outgoing.written().error(NoAnswer.unknown("The socket broke during a write: " + failure));
            }
        }
    }
}

package io.sluice.perf.rude;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Many raw connections to one port on loopback, all driven by the calling thread. */
final class Crowd implements AutoCloseable {
    static final String OPEN = "still open";
    static final String CLOSED = "closed";

    private static final int STATUS_END = "HTTP/1.1 200".length();

    /** What a connection does once it has sent what it was given. */
    enum Then {
        /** Reads the status of the answer, and leaves. */
        READS_STATUS,
        /** Reads whatever comes, until the node hangs up. */
        WAITS,
        /** The same, and sends one more byte each second. */
        DRIBBLES,
        READS_NOTHING
    }

    private final InetSocketAddress node;
    private final List<Member> members = new ArrayList<>();
    private final ByteBuffer incoming = ByteBuffer.allocate(1 << 16);

    Crowd(int port) {
        node = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** The body's bytes may be shared between connections. */
    void add(String head, byte[] body, Then then) throws IOException {
        SocketChannel socket = SocketChannel.open();
        // Small buffers, so that what is unread stays in the node and not in the kernel.
        socket.setOption(StandardSocketOptions.SO_RCVBUF, 4096).setOption(StandardSocketOptions.SO_SNDBUF, 1 << 16);
        socket.connect(node);
        socket.configureBlocking(false);
        var member =
                new Member(socket, List.of(ByteBuffer.wrap(head.getBytes(ISO_8859_1)), ByteBuffer.wrap(body)), then);
        members.add(member);
        member.step(false);
    }

    /** Carries on until every connection has ended, or for this long. Returns how many came to each end. */
    Map<String, Integer> run(Duration longest) throws InterruptedException {
        long start = System.nanoTime();
        long second = 0;
        while (System.nanoTime() - start < longest.toNanos() && members.stream().anyMatch(one -> one.socket.isOpen())) {
            long now = Duration.ofNanos(System.nanoTime() - start).toSeconds();
            boolean tick = now > second;
            second = now;
            members.forEach(member -> member.step(tick));
            Thread.sleep(10);
        }
        Map<String, Integer> ends = new TreeMap<>();
        members.forEach(member -> ends.merge(member.end(), 1, Integer::sum));
        return ends;
    }

    @Override
    public void close() {
        members.forEach(Member::leave);
    }

    private final class Member {
        private final SocketChannel socket;
        private final List<ByteBuffer> unsent;
        private final Then then;
        private final StringBuilder answer = new StringBuilder();

        Member(SocketChannel socket, List<ByteBuffer> unsent, Then then) {
            this.socket = socket;
            this.unsent = unsent;
            this.then = then;
        }

        void step(boolean tick) {
            if (!socket.isOpen()) {
                return;
            }
            try {
                if (then != Then.READS_NOTHING && !read()) {
                    leave();
                    return;
                }
                for (ByteBuffer part : unsent) {
                    if (part.hasRemaining()) {
                        // The JDK copies all that it is offered, however little the socket takes.
                        int offered = Math.min(part.remaining(), 1 << 16);
                        part.position(part.position() + socket.write(part.slice(part.position(), offered)));
                    }
                    if (part.hasRemaining()) {
                        return;
                    }
                }
                if (tick && then == Then.DRIBBLES) {
                    socket.write(ByteBuffer.wrap(new byte[] {'x'}));
                }
            } catch (IOException reset) {
                leave();
            }
        }

        String end() {
            if (socket.isOpen()) {
                return OPEN;
            }
            return answer.length() < STATUS_END ? CLOSED : answer.substring(STATUS_END - 3, STATUS_END);
        }

        void leave() {
            try {
                socket.close();
            } catch (IOException e) {
                throw new java.io.UncheckedIOException(e);
            }
        }

        /** Returns whether to stay. */
        private boolean read() throws IOException {
            int count = socket.read(incoming.clear());
            if (count > 0 && answer.length() < STATUS_END) {
                answer.append(new String(incoming.array(), 0, Math.min(count, STATUS_END), ISO_8859_1));
            }
            return count >= 0 && !(then == Then.READS_STATUS && answer.length() >= STATUS_END);
        }
    }
}

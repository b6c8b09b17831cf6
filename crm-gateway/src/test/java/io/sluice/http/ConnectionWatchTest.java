package io.sluice.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.HttpVersion;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.netty.NettyPipeline;

/** With Netty's own clock for tests. {@code perf/run rude-callers} does the same to a node, in real time. */
class ConnectionWatchTest {
    private static final String GET = "GET /v1/events HTTP/1.1\r\n\r\n";
    private static final String POST = "POST /v1/imports HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n";

    private final StalledConnections stalled = new StalledConnections(3 * ConnectionWatch.REQUEST_BYTES);
    private final EmbeddedChannel client = connect();

    @ParameterizedTest
    @ValueSource(strings = {"GET / HTTP/1.1\r\nSlow: ", POST})
    void aRequestThatDribblesGets408(String start) {
        send(client, start);
        dribble(19, "x");
        assertThat(client.isOpen()).isTrue();

        dribble(3, "x");
        assertThat(client.isOpen()).isFalse();
        assertThat(client.<ByteBuf>readOutbound().toString(UTF_8)).startsWith("HTTP/1.1 408");
    }

    @Test
    void aSteadyUploadMayTakeLongAndEarnsNoTimeToStallIn() {
        send(client, POST);
        dribble(300, "x".repeat(4 * ConnectionWatch.SLOWEST_BYTES_PER_SECOND));
        assertThat(client.isOpen()).isTrue();

        pass(22);
        assertThat(client.isOpen()).isFalse();
    }

    @Test
    void timeThatTheNodeTakesIsNotHeldAgainstTheClient() {
        send(client, GET);
        pass(600);
        answer(0);
        client.config().setAutoRead(false);
        send(client, POST);
        pass(600);

        assertThat(client.isOpen()).isTrue();

        answer(0);
        pass(22);
        assertThat(client.isOpen()).as("Once it is answered, the rest is due").isFalse();
    }

    @Test
    void whenTooManyAreUnfinishedTheQuietestGoes() {
        EmbeddedChannel quietest = connect();
        EmbeddedChannel finished = connect();
        send(client, POST);
        send(quietest, POST);
        send(finished, "GET / HTTP/1.1\r\n");
        send(finished, "\r\n");
        send(connect(), POST);
        send(client, "more");
        assertThat(quietest.isOpen()).isTrue();

        send(connect(), POST);

        assertThat(quietest.isOpen()).isFalse();
        assertThat(client.isOpen() && finished.isOpen()).isTrue();
    }

    @Test
    void requestsMayFollowEachOtherWithoutEndButNotPileUp() {
        for (int request = 0; request < 100; request++) {
            send(client, GET + GET);
            answer(0);
            answer(0);
            client.flush();
        }
        assertThat(client.isOpen()).isTrue();
        send(client, GET.repeat(17));
        assertThat(client.isOpen()).isFalse();

        EmbeddedChannel behindAStream = connect();
        send(behindAStream, GET + POST);
        send(behindAStream, "x".repeat(70_000));
        assertThat(behindAStream.isOpen()).isFalse();
    }

    @Test
    void anAnswerThatNobodyReadsIsGivenUp() {
        send(client, GET);
        answer(100_000);
        pass(119);
        assertThat(client.isOpen()).isTrue();

        pass(3);
        assertThat(client.isOpen()).isFalse();
    }

    private EmbeddedChannel connect() {
        var connection = new EmbeddedChannel();
        connection.freezeTime();
        connection.pipeline().addLast(NettyPipeline.HttpCodec, new HttpServerCodec());
        ConnectionWatch.install(connection, stalled);
        return connection;
    }

    private static void send(EmbeddedChannel connection, String text) {
        connection.writeInbound(Unpooled.copiedBuffer(text, UTF_8));
        connection.releaseInbound();
    }

    /** It is not flushed, as if the socket were full. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void answer(int bytes) {
        client.write(new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.OK, Unpooled.wrappedBuffer(new byte[bytes])));
    }

    private void dribble(int seconds, String each) {
        for (int second = 0; second < seconds && client.isOpen(); second++) {
            send(client, each);
            pass(1);
        }
    }

    private void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            client.advanceTimeBy(1, TimeUnit.SECONDS);
            client.runPendingTasks();
        }
    }
}

package io.sluice.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import reactor.netty.NettyPipeline;

/**
 * Bounds what one connection's client can make the node wait for and hold, on every path and before any token is
 * checked. It runs on the connection's event loop. A request that comes in one piece sets no timer and takes no lock.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection that is given up.
final class ConnectionWatch extends ChannelDuplexHandler {
    /** A request that has begun may fall this far behind {@link #SLOWEST_BYTES_PER_SECOND}. */
    static final Duration SENDING_PATIENCE = Duration.ofSeconds(20);

    static final Duration READING_PATIENCE = Duration.ofMinutes(2);
    static final int SLOWEST_BYTES_PER_SECOND = 8 * 1024;

    /** The most that Netty keeps of a request that nothing has asked for yet: its headers, and one read. */
    static final int REQUEST_BYTES = 128 * 1024;

    /** Reactor Netty queues requests that are sent ahead of an answer, with their bodies, and without any bound. */
    private static final int MOST_AHEAD = 16;

    private static final int MOST_BYTES_AHEAD = 64 * 1024;

    private static final byte[] TOO_SLOW = """
            {"type":"about:blank","title":"Request Timeout","status":408,"code":"invalid_request",\
            "detail":"The request stopped coming, or came too slowly. Nothing was done."}""".getBytes(UTF_8);

    private final StalledConnections stalled;

    private long requestsBegun;
    private long requestsEnded;
    private long answersBegun;
    private long answersEnded;
    private long bytesAhead;

    /** Part of a request has come, which may be less than its headers. */
    private boolean receiving;

    private long receiveByNanos;
    private long unreadSinceNanos;
    private long heldBytes;
    private @Nullable Future<?> timer;

    private ConnectionWatch(StalledConnections stalled) {
        this.stalled = stalled;
    }

    static void install(Channel connection, StalledConnections stalled) {
        var watch = new ConnectionWatch(stalled);
        connection.pipeline().addAfter(NettyPipeline.HttpCodec, "sluice.watch", watch);
        // The codec says nothing until it has all of a request's headers, so the bytes are counted in front of it.
        connection.pipeline().addBefore(NettyPipeline.HttpCodec, "sluice.bytes", new ChannelInboundHandlerAdapter() {
            @Override
            public void channelRead(ChannelHandlerContext context, Object bytes) {
                watch.count(context, ((ByteBuf) bytes).readableBytes());
                context.fireChannelRead(bytes);
            }
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest) {
            begin(context);
            if (++requestsBegun - answersEnded > MOST_AHEAD) {
                context.close();
            }
        }
        if (message instanceof LastHttpContent) {
            requestsEnded++;
            receiving = false;
        }
        if (context.channel().isOpen()) {
            context.fireChannelRead(message);
        } else {
            ReferenceCountUtil.release(message);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        account(context);
        context.fireChannelReadComplete();
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        boolean interim =
                message instanceof HttpResponse answer && answer.status().equals(HttpResponseStatus.CONTINUE);
        if (!interim && message instanceof HttpResponse) {
            answersBegun++;
        }
        if (!interim && message instanceof LastHttpContent && ++answersEnded >= requestsEnded && bytesAhead > 0) {
            bytesAhead = 0;
            account(context);
        }
        context.write(message, promise);
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        unreadSinceNanos = now(context);
        account(context);
        context.fireChannelWritabilityChanged();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        account(context);
        context.fireChannelInactive();
    }

    private void count(ChannelHandlerContext context, int bytes) {
        if (requestsEnded > answersEnded) {
            bytesAhead += bytes;
        }
        if (bytesAhead > MOST_BYTES_AHEAD) {
            context.close();
        }
        begin(context);
        receiveByNanos = Math.min(
                receiveByNanos + TimeUnit.SECONDS.toNanos(bytes) / SLOWEST_BYTES_PER_SECOND,
                now(context) + SENDING_PATIENCE.toNanos());
    }

    private void begin(ChannelHandlerContext context) {
        if (!receiving) {
            receiving = true;
            receiveByNanos = now(context) + SENDING_PATIENCE.toNanos();
        }
    }

    /** Tells the others what this connection holds, and keeps a timer running for as long as that is anything. */
    private void account(ChannelHandlerContext context) {
        Channel connection = context.channel();
        boolean unfinished = receiving || bytesAhead > 0 || requestsBegun - answersEnded > 1;
        long bytes = connection.isOpen() ? (unfinished ? REQUEST_BYTES : 0) + connection.bytesBeforeWritable() : 0;
        if (bytes > 0 || heldBytes > 0) {
            heldBytes = bytes;
            stalled.hold(connection, bytes);
        }
        if (heldBytes > 0 && timer == null) {
            timer = context.executor().scheduleWithFixedDelay(() -> check(context), 1, 1, TimeUnit.SECONDS);
        } else if (heldBytes == 0 && timer != null) {
            timer.cancel(false);
            timer = null;
        }
    }

    private void check(ChannelHandlerContext context) {
        Channel connection = context.channel();
        long now = now(context);
        if (requestsBegun > Math.max(requestsEnded, answersBegun)
                && !connection.config().isAutoRead()) {
            // The node has neither answered nor asked for more of the body, so the wait is not the client's fault.
            receiveByNanos = now + SENDING_PATIENCE.toNanos();
        }
        if (receiving && now - receiveByNanos > 0) {
            if (answersBegun == requestsEnded && answersEnded == requestsEnded) {
                context.writeAndFlush(tooSlow());
            }
            context.close();
        } else if (!connection.isWritable() && now - unreadSinceNanos > READING_PATIENCE.toNanos()) {
            context.close();
        } else if (!receiving && connection.isWritable() && requestsBegun == answersEnded) {
            account(context);
        }
    }

    private static long now(ChannelHandlerContext context) {
        return context.executor().ticker().nanoTime();
    }

    private static HttpResponse tooSlow() {
        var answer = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.REQUEST_TIMEOUT, Unpooled.wrappedBuffer(TOO_SLOW));
        answer.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, MediaType.APPLICATION_PROBLEM_JSON_VALUE)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, TOO_SLOW.length);
        return answer;
    }
}

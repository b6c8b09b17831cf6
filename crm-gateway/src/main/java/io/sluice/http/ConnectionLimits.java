package io.sluice.http;

import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;
import reactor.netty.http.server.HttpServer;

/** Sizes the HTTP server by the heap, which is also the JVM's usual limit on the direct memory that sockets use. */
@Component
final class ConnectionLimits implements NettyServerCustomizer {
    private static final int HEAP_BYTES_PER_CONNECTION = 16 * 1024;

    ConnectionLimits(Environment settings) {
        if (settings.getProperty("server.http2.enabled", Boolean.class, false)) {
            throw new IllegalArgumentException(
                    "server.http2.enabled must be false: the limits on connections are for HTTP/1.1. End HTTP/2 at a proxy.");
        }
    }

    @Override
    public HttpServer apply(HttpServer server) {
        long heap = Runtime.getRuntime().maxMemory();
        var stalled = new StalledConnections(heap / 4);
        return server.maxConnections((int) (heap / HEAP_BYTES_PER_CONNECTION))
                .doOnChannelInit((observer, connection, address) -> ConnectionWatch.install(connection, stalled));
    }
}

package io.sluice.conformance;

import io.sluice.channel.Callbacks;
import io.sluice.channel.Inbox;
import io.sluice.signedrest.RestSigning;
import java.util.Optional;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** Takes a bank's callbacks on loopback, at any path, where there is no Sluice to take them. */
public final class CallbackListener implements AutoCloseable {
    private final DisposableServer server;

    /** Port 0 picks a free one. */
    public CallbackListener(Callbacks callbacks, Inbox inbox, int port) {
        server = HttpServer.create()
                .host("127.0.0.1")
                .port(port)
                .handle((request, response) -> RestSigning.body(request.receive())
                        .flatMap(body -> callbacks.receive(
                                name -> Optional.ofNullable(
                                        request.requestHeaders().get(name)),
                                body,
                                inbox))
                        .thenReturn(204)
                        .onErrorReturn(401)
                        .flatMap(status -> response.status(status).send()))
                .bindNow();
    }

    public String url() {
        return "http://127.0.0.1:" + server.port();
    }

    @Override
    public void close() {
        server.disposeNow();
    }
}

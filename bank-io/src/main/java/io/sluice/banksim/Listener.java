package io.sluice.banksim;

import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.time.Duration;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.resources.LoopResources;
import reactor.netty.transport.ServerTransport;
import reactor.util.retry.Retry;

/** A simulated bank's port on loopback, which can go down and come back. */
final class Listener implements Door {
    /** The banks' own thread, so that a profile tells their work from Sluice's. */
    private static final LoopResources LOOPS = LoopResources.create("bank-sim", 1, true);

    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    private final ServerTransport<?, ?> transport;
    private final int port;
    private final Disposable.Swap comingBack = Disposables.swap();
    private volatile DisposableServer server;

    /** Port 0 picks a free one. */
    Listener(ServerTransport<?, ?> server, int port) {
        ServerTransport<?, ?> local = server.host("127.0.0.1").runOn(LOOPS);
        this.transport = local.doOnChannelInit((observer, channel, address) -> connections.add(channel));
        this.server = transport.port(port).bindNow();
        this.port = this.server.port();
    }

    int port() {
        return port;
    }

    @Override
    public Mono<Void> outage(Duration length) {
        return down().doOnSuccess(down -> comingBack.update(Mono.delay(length)
                .then(Mono.defer(() -> transport.port(port).bind()))
                // An outgoing connection may have been given the port meanwhile.
                .retryWhen(Retry.fixedDelay(100, Duration.ofMillis(100)))
                .subscribe(back -> server = back)));
    }

    @Override
    public void close() {
        comingBack.dispose();
        down().block();
    }

    private Mono<Void> down() {
        return Mono.defer(() -> closed(server.channel().close())).then(Mono.defer(() -> closed(connections.close())));
    }

    private static Mono<Void> closed(io.netty.util.concurrent.Future<Void> closing) {
        return reactor.netty.FutureMono.from(closing);
    }
}

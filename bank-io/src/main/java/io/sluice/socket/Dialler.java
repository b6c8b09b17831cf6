package io.sluice.socket;

import io.netty.channel.ChannelOption;
import io.netty.resolver.NoopAddressResolverGroup;
import io.sluice.channel.ChannelConfig;
import io.sluice.frames.FrameSocket;
import io.sluice.sm2.Sm2Certificate;
import io.sluice.sm2.Sm2Identity;
import io.sluice.sm2.Sm2Tls;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.netty.resources.LoopResources;
import reactor.netty.tcp.TcpClient;

/** Makes connections to one bank. The PEM files are read for each, so a rotation needs no restart. */
final class Dialler implements AutoCloseable {
    private final ChannelConfig config;
    private final URI address;

    /**
     * Bouncy Castle's engine does the handshake's arithmetic on the thread that feeds it. So the socket has a thread to
     * itself, on which nothing else can be kept waiting.
     */
    private final LoopResources thread;

    /** Throws {@link IllegalArgumentException} for a setting or a file that is missing or wrong. */
    Dialler(ChannelConfig config) {
        this.config = config;
        address = config.get("address", Dialler::hostAndPort);
        credentials();
        thread = LoopResources.create("socket-" + config.name(), 1, true);
    }

    Mono<FrameSocket> dial() {
        return Mono.defer(() -> {
                    Sm2Tls tls = credentials();
                    var resolved = new InetSocketAddress(address.getHost(), address.getPort());
                    return TcpClient.newConnection()
                            .runOn(thread)
                            .resolver(NoopAddressResolverGroup.INSTANCE)
                            .remoteAddress(() -> resolved)
                            .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int)
                                    config.timeout().toMillis())
                            .doOnChannelInit(
                                    (observer, channel, remote) -> FrameSocket.secure(channel.pipeline(), tls, true))
                            .connect()
                            .map(connection -> new FrameSocket(connection, tls));
                })
                // Reading files and looking up a name both block.
                .subscribeOn(Schedulers.boundedElastic());
    }

    @Override
    public void close() {
        thread.dispose();
    }

    private Sm2Tls credentials() {
        Sm2Certificate own = config.get(
                "certificate", file -> Sm2Certificate.readAll(Path.of(file)).get(0));
        return new Sm2Tls(
                config.get("key", file -> Sm2Identity.read(Path.of(file), own)),
                config.get("bank-certificates", file -> Sm2Certificate.readAll(Path.of(file))));
    }

    private static URI hostAndPort(String text) {
        URI uri = text.matches("[\\w.:\\[\\]-]+:[0-9]{1,5}") ? URI.create("tcp://" + text) : null;
        if (uri == null || uri.getHost() == null || uri.getPort() < 1 || uri.getPort() > 65_535) {
            throw new IllegalArgumentException("must be HOST:PORT");
        }
        return uri;
    }
}

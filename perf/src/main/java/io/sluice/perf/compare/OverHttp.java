package io.sluice.perf.compare;

import io.sluice.auth.SharedSecret;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Sluice's web server on loopback, and its caller. */
final class OverHttp implements Contestant {
    private final Server server;
    private final HttpCaller caller;
    private final @Nullable Peer peer;

    private OverHttp(DatabaseAddress database, ServiceKeys keys, List<ChannelConfig> channels, @Nullable Peer peer) {
        var secret = new SharedSecret(Secret.random());
        Setup setup = Setup.isolated(List.of(
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--sluice.markets.HK.always-open=true",
                "--logging.level.io.sluice=WARN"));
        List<Object> extras = peer == null ? List.of() : List.of(new PeerApi(peer));
        this.server = Server.start(new Server.Plan(
                setup, database, keys, secret.tokens(), InstantSource.system(), channels, true, extras));
        this.peer = peer;
        this.caller = new HttpCaller(server.port(), peer == null ? HttpCaller.WITHDRAWALS : PeerApi.PATH, secret);
    }

    static OverHttp toSluice(DatabaseAddress database, ServiceKeys keys, List<ChannelConfig> banks) {
        return new OverHttp(database, keys, banks, null);
    }

    /** The server's own node gets an idle database, so it neither sequences the peer's rows nor takes its jobs. */
    static OverHttp toPeer(DatabaseAddress idle, ServiceKeys keys, Peer peer) {
        return new OverHttp(idle, keys, List.of(), peer);
    }

    @Override
    public CompletableFuture<Integer> withdraw(Orders orders) {
        return caller.withdraw(orders);
    }

    void read(String target) {
        caller.read(target);
    }

    @Override
    public void expect(int concurrency) throws SQLException {
        if (peer != null) {
            peer.expect(concurrency);
        }
    }

    @Override
    public void close() {
        caller.close();
        if (peer != null) {
            peer.close();
        }
        server.close();
    }
}

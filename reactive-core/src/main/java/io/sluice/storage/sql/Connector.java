package io.sluice.storage.sql;

import io.r2dbc.postgresql.PostgresqlConnectionConfiguration;
import io.r2dbc.postgresql.PostgresqlConnectionFactory;
import io.r2dbc.postgresql.client.SSLMode;
import io.r2dbc.spi.Connection;
import io.r2dbc.spi.ConnectionFactory;
import io.r2dbc.spi.ConnectionFactoryMetadata;
import io.r2dbc.spi.R2dbcTransientResourceException;
import io.sluice.database.DatabaseAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;
import reactor.netty.resources.LoopResources;

/**
 * Opens one kind of connection, to whichever of an address's servers will do. The driver has a list of hosts too, and
 * waits for ever on one that accepts a connection and then says nothing.
 */
final class Connector implements ConnectionFactory {
    private static final String READ_ONLY_STATE = "25006";

    private final DatabaseAddress address;
    private final List<PostgresqlConnectionFactory> servers;
    private final String setUp;

    /** The server to try first. It moves on after a failure, so that only one connection waits for a dead server. */
    private final AtomicInteger favourite = new AtomicInteger();

    /** The settings are made once connected: a pooler refuses or drops those that come with the first message. */
    Connector(DatabaseAddress address, String name, Map<String, String> settings, LoopResources loops) {
        this.address = address;
        this.servers = address.servers().stream()
                .map(server -> driver(address, server, name, loops))
                .toList();
        this.setUp = settings.entrySet().stream()
                .map(setting -> "set_config('%s', '%s', false)".formatted(setting.getKey(), setting.getValue()))
                .collect(Collectors.joining(", ", "SELECT current_setting('transaction_read_only') = 'off', ", ""));
    }

    @Override
    public Mono<Connection> create() {
        return Mono.defer(() -> tryFrom(favourite.get(), servers.size()));
    }

    @Override
    public ConnectionFactoryMetadata getMetadata() {
        return servers.get(0).getMetadata();
    }

    private Mono<Connection> tryFrom(int index, int triesLeft) {
        int next = (index + 1) % servers.size();
        return servers.get(index)
                .create()
                .flatMap(this::prepare)
                .timeout(address.connectTimeout())
                .doOnCancel(() -> favourite.compareAndSet(index, next))
                .doOnNext(connection -> favourite.set(index))
                .onErrorResume(failure -> {
                    favourite.compareAndSet(index, next);
                    return triesLeft == 1 ? Mono.error(failure) : tryFrom(next, triesLeft - 1);
                });
    }

    private Mono<Connection> prepare(Connection connection) {
        var session = new Session(connection);
        Mono<Connection> ready = session.first(setUp, Cells.reading(Cells::bool))
                .filter(writable -> writable || !address.primaryOnly())
                .map(suits -> connection)
                .switchIfEmpty(Mono.error(() ->
                        new R2dbcTransientResourceException("No primary answers at " + address, READ_ONLY_STATE)));
        return Mono.usingWhen(
                Mono.just(session),
                open -> ready,
                kept -> Mono.empty(),
                (open, failure) -> open.close(),
                Session::close);
    }

    private static PostgresqlConnectionFactory driver(
            DatabaseAddress address, DatabaseAddress.Server server, String name, LoopResources loops) {
        var configuration = PostgresqlConnectionConfiguration.builder();
        DatabaseAddress.Tls tls = address.tls();
        if (tls.authorities() != null) {
            configuration.sslRootCert(tls.authorities());
        }
        if (tls.certificate() != null && tls.key() != null) {
            configuration.sslCert(tls.certificate()).sslKey(tls.key());
        }
        return new PostgresqlConnectionFactory(configuration
                .host(server.host())
                .port(server.port())
                .database(address.database())
                .username(address.user())
                .password(address.password())
                .sslMode(SSLMode.fromValue(tls.mode()))
                .applicationName(name)
                .connectTimeout(address.connectTimeout())
                .tcpKeepAlive(true)
                .forceBinary(true)
                .preparedStatementCacheQueries(256)
                .autodetectExtensions(false)
                .codecRegistrar(ColumnArray::register)
                .loopResources(loops)
                .build());
    }
}

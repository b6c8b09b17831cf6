package io.sluice.perf.compare;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.SimulatedAirstar;
import io.sluice.banksim.SimulatedBank;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.lines.Channels;
import io.sluice.perf.Workbench;
import io.sluice.runtime.switchboard.Line;
import io.sluice.storage.vault.ServiceKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One contestant's turn, on a fresh copy of the customers and with a fresh bank. Nothing outlives it, so nobody pays
 * for another's vacuuming, polling or heap.
 */
final class Heat implements AutoCloseable {
    /** What all heats share. */
    record Ground(Workbench bench, Clientele clientele, DbosWorkflow.Fusion fusion) {}

    private final Ground ground;
    private final Entrant entrant;
    private final ServiceKeys keys;
    private final Orders orders;
    private final List<DatabaseAddress> databases = new ArrayList<>();
    private final DatabaseAddress database;
    private final InstantBank instantBank = new InstantBank();
    private final @Nullable SimulatedBank httpBank;
    private final @Nullable Distance distance;
    private final Contestant contestant;
    private boolean stopped;

    Heat(Ground ground, Level level, Entrant entrant) throws IOException, SQLException {
        this.ground = ground;
        this.entrant = entrant;
        keys = ground.clientele().keys();
        orders = new Orders(ground.clientele());
        database = copy("heat");
        distance = level == Level.DISTANT ? new Distance(database) : null;
        if (level != Level.HTTP) {
            httpBank = null;
            contestant = inProcess();
        } else {
            Path journal = Files.createTempFile(ground.bench().folder(), "bank", ".jsonl");
            httpBank = new SimulatedAirstar(new BankBook(journal, InstantSource.system(), true), Secret.random(), 0);
            contestant = overHttp(httpBank.channel().with(InstantBank.LIMITS));
        }
    }

    double rate(int concurrency, Duration leadIn, Duration window) throws SQLException, InterruptedException {
        contestant.expect(concurrency);
        return Load.rate(contestant, orders, concurrency, leadIn, window);
    }

    long withdrawals() {
        return orders.count();
    }

    /** Stops the contestant, and throws unless its books and the bank's are right. */
    void check() throws IOException, SQLException {
        Payments paid = httpBank == null ? instantBank.payments() : Payments.in(httpBank.book());
        stop();
        var books = new Books(database, ground.clientele(), orders);
        books.checkRows();
        if (entrant != Entrant.FLOOR) {
            books.checkBank(paid);
            books.verify();
        }
    }

    @Override
    public void close() throws IOException, SQLException {
        stop();
        for (DatabaseAddress copy : databases) {
            Clientele.drop(copy);
        }
    }

    private void stop() throws IOException {
        if (stopped) {
            return;
        }
        stopped = true;
        try (SimulatedBank bank = httpBank;
                Distance between = distance) {
            contestant.close();
        }
    }

    private Contestant inProcess() throws SQLException {
        return switch (entrant) {
            case SLUICE -> new SluiceEngine(reached(), keys, instantBank);
            case DBOS, JDBC -> peer(instantBank.line());
            case FLOOR -> new Floor(database, ground.clientele());
        };
    }

    private Contestant overHttp(ChannelConfig bank) throws SQLException {
        return entrant == Entrant.SLUICE
                ? OverHttp.toSluice(database, keys, List.of(bank))
                : OverHttp.toPeer(
                        copy("idle"),
                        keys,
                        peer(Channels.open(List.of(bank)).lines().get(0)));
    }

    private Peer peer(Line line) {
        return entrant == Entrant.DBOS
                ? new DbosPeer(reached(), keys, line, ground.fusion())
                : new JdbcPeer(reached(), keys, line);
    }

    private DatabaseAddress reached() {
        return distance == null ? database : distance.address();
    }

    private DatabaseAddress copy(String name) throws SQLException {
        DatabaseAddress copy = ground.clientele().copy(name);
        databases.add(copy);
        return copy;
    }
}

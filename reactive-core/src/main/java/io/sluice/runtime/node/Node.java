package io.sluice.runtime.node;

import io.sluice.database.DatabaseAddress;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.continuity.Continuity;
import io.sluice.runtime.continuity.Restoration;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.runtime.feed.Sequencer;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.vault.KeyRegister;
import io.sluice.storage.vault.NumberVault;
import io.sluice.storage.vault.ServiceKeys;
import java.time.InstantSource;
import java.util.List;
import reactor.core.publisher.Mono;

/** The parts that every Sluice process runs: connections, the engine, the feed's sequencer and the lines to banks. */
public final class Node implements AutoCloseable {

    private static final int READER_CONNECTIONS = 8;

    private final Engine.Parts parts;
    private final ServiceKeys keys;
    private final NumberVault vault;
    private final Continuity continuity;
    private final Engine engine;
    private final Sequencer sequencer;
    private final Waiters waiters;
    private final WakeUps wakeUps;

    /**
     * What a node is started with.
     *
     * @param settings as configured; what people have changed is read from the database
     * @param lines one for each automatic channel that this node can reach
     * @param clock business time
     */
    public record Plan(
            DatabaseAddress database,
            ServiceKeys keys,
            Settings settings,
            List<Line> lines,
            InstantSource clock,
            Engine.Limits limits) {}

    private Node(Plan plan, Database database) {
        Names.load();
        keys = plan.keys();
        vault = KeyRegister.admit(plan.database(), keys);
        var settings = new SettingTable(plan.settings());
        continuity = new Continuity(
                database, settings, new Restoration(database, plan.settings(), vault, keys.audit(), plan.clock()));
        wakeUps = continuity.wakeUps();
        continuity.start();
        parts = new Engine.Parts(
                database, settings, new Switchboard(plan.lines(), vault), keys.audit(), plan.clock(), continuity);
        engine = new Engine(parts, plan.limits());
        sequencer = new Sequencer(database.background(), keys.audit());
        waiters = new Waiters(engine, database, wakeUps);
        sequencer.afterAdvance(() -> wakeUps.tell(WakeUps.Kind.FEED));
        sequencer.start(engine, wakeUps.lookout());
    }

    /** Connects, and blocks until it is ready. The schema must be up to date. */
    public static Node start(Plan plan) {
        var database = new Database(plan.database(), READER_CONNECTIONS);
        try {
            return new Node(plan, database);
        } catch (RuntimeException e) {
            database.close();
            throw e;
        }
    }

    public Engine engine() {
        return engine;
    }

    public Database database() {
        return parts.database();
    }

    public Switchboard switchboard() {
        return parts.switchboard();
    }

    public InstantSource clock() {
        return parts.clock();
    }

    public ServiceKeys keys() {
        return keys;
    }

    public NumberVault vault() {
        return vault;
    }

    public Continuity continuity() {
        return continuity;
    }

    public Sequencer sequencer() {
        return sequencer;
    }

    public Inboxes inboxes() {
        return new Inboxes(engine, vault, parts.settings(), continuity);
    }

    public WakeUps wakeUps() {
        return wakeUps;
    }

    public Waiters waiters() {
        return waiters;
    }

    public CurrentSettings currentSettings() {
        return new CurrentSettings(parts.settings(), database());
    }

    /** One object of each type, for a container that hands each class the parts that it asks for. */
    public List<Object> parts() {
        return List.of(
                engine,
                engine.recall(),
                database(),
                clock(),
                currentSettings(),
                vault,
                keys,
                switchboard(),
                inboxes(),
                waiters,
                wakeUps,
                sequencer);
    }

    /** Moves the next Procedure's number, and so its reference at the bank, up to at least this. */
    public Mono<Void> startReferencesAt(long first) {
        return database()
                .background()
                .execute("SELECT setval('record_id', $1, false) FROM record_id WHERE last_value < $1", first)
                .then();
    }

    @Override
    public void close() {
        engine.close();
        waiters.close();
        sequencer.close();
        continuity.close();
        switchboard().close();
        database().close();
    }
}

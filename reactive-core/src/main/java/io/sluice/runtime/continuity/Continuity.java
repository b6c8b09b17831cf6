package io.sluice.runtime.continuity;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.runtime.engine.Clearance;
import io.sluice.runtime.engine.Lookout;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Session;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.store.Writer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * Watches whether the database still holds all that was committed. From the first doubt this node commits nothing, and
 * so sends nothing, until the database has been shown whole or a {@link Restoration} has made it safe.
 */
public final class Continuity implements Clearance, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Continuity.class);
    private static final Duration LOOK_EVERY = Duration.ofMillis(500);

    /** Without Redis, a call that another node has left for this one's socket waits for the next look. */
    private static final Duration LOOK_EVERY_AMONG_OTHERS = Duration.ofMillis(200);

    private static final Duration ATTEND_EVERY = Duration.ofSeconds(5);
    private static final Duration SILENCE = Duration.ofSeconds(30);

    /** One node at a time decides what a changed server means. The lock ends with its connection. */
    private static final String TAKE_TURN = "SELECT pg_try_advisory_lock(hashtext('lineage'), 0)";

    private final Database database;
    private final SettingTable settings;
    private final Restoration restoration;
    private final RollCall rollCall = new RollCall();
    private final AtomicReference<Memory> memory = new AtomicReference<>(Memory.NONE);
    private final WakeUps wakeUps = new WakeUps();
    private final Loop watch = Loop.paced(
            "Checking that the database is whole",
            () -> wakeUps.alone() || !holds() ? LOOK_EVERY : LOOK_EVERY_AMONG_OTHERS,
            this::watch);

    /** What this node last told the roll. Null while it is in doubt. */
    private final AtomicReference<@Nullable Lineage> cleared = new AtomicReference<>();

    private volatile long attendedNanos;
    private volatile boolean questionsFail;

    public Continuity(Database database, SettingTable settings, Restoration restoration) {
        this.database = database;
        this.settings = settings;
        this.restoration = restoration;
    }

    /** Each check of the database also answers their questions. */
    public WakeUps wakeUps() {
        return wakeUps;
    }

    /** Blocks until the database may be used. */
    public void start() {
        resolveAtLast();
        watch.start();
    }

    /** Makes the database safe on an operator's word that commits are missing. Blocks. */
    public void restore(String why) {
        await(Lineage.startRestoring(database.background(), why));
        resolveAtLast();
    }

    /** A bank has named one of our references. If the database has not issued it yet, it has forgotten doing so. */
    public Mono<Void> bankNamed(ChannelRules channel, String reference) {
        long id = ChannelRules.procedureIdIn(reference);
        if (id == 0 || !channel.automatic() || !channel.reference(id).equals(reference)) {
            return Mono.empty();
        }
        return restoration
                .couldBeLost(database.background(), id)
                .filter(lost -> lost)
                .flatMap(lost -> Lineage.startRestoring(
                        database.background(),
                        channel.name() + " reports " + reference + ", which has not been issued."))
                .doOnNext(started -> doubt())
                .then();
    }

    @Override
    public boolean holds() {
        return cleared.get() != null;
    }

    @Override
    public Mono<Boolean> holdsFor(Session session) {
        return holds() ? look(session, Lookout.Look.NONE).hasElement() : Mono.just(false);
    }

    @Override
    public int epoch() {
        return memory().epoch();
    }

    @Override
    public void committed(Object lane, int epoch, Writer.Receipt receipt) {
        memory.updateAndGet(known -> known.epoch() == epoch ? known.with(lane, receipt) : known);
    }

    @Override
    public void close() {
        watch.close();
        Lineage last = cleared.getAndSet(null);
        if (last != null) {
            rollCall.leave(database.background(), last.server().timeline())
                    // A row that stays behind makes `sluice moved` refuse the database.
                    .retry(2)
                    .timeout(Duration.ofSeconds(5))
                    .doOnError(failure ->
                            LOG.warn("This node could not record that it has stopped: {}", failure.toString()))
                    .onErrorComplete()
                    .block();
        }
    }

    private Mono<Boolean> watch() {
        Lineage last = cleared.get();
        if (last == null) {
            return Mono.fromRunnable(this::resolve)
                    .subscribeOn(Schedulers.boundedElastic())
                    .thenReturn(false);
        }
        return lookAround()
                .doOnNext(this::remember)
                .filter(now -> now.synchronous() != last.synchronous()
                        || System.nanoTime() - attendedNanos > ATTEND_EVERY.toNanos())
                .flatMap(now -> attend(database.background(), now).doOnNext(rows -> cleared.compareAndSet(last, now)))
                .thenReturn(false);
    }

    /** A question that fails, as on a locked table, must stop neither this check nor the work that it asks about. */
    private Mono<Lineage> lookAround() {
        Lookout.Look questions = wakeUps.lookout().nextLook();
        return look(database.background(), questions)
                .doOnNext(now -> questionsFail = false)
                .onErrorResume(failure -> look(database.background(), Lookout.Look.NONE)
                        .doOnNext(now -> {
                            if (!questionsFail) {
                                LOG.warn("Looking for work failed, and will be tried again: {}", failure.toString());
                            }
                            questionsFail = true;
                            questions.fail();
                        }));
    }

    /** Empty if anything has changed, which puts this node in doubt. */
    private Mono<Lineage> look(Statements through, Lookout.Look questions) {
        Memory known = memory();
        Lineage last = cleared.get();
        return Lineage.look(through, known, questions)
                .filter(now -> last != null && now.server().equals(last.server()) && now.continues(known))
                .switchIfEmpty(Mono.fromRunnable(this::doubt));
    }

    private void doubt() {
        if (cleared.getAndSet(null) != null) {
            LOG.warn("The database is not as this node left it. Nothing is sent until it has been checked.");
            watch.nudge();
        }
    }

    private void resolveAtLast() {
        for (resolve(); !holds(); resolve()) {
            Mono.delay(LOOK_EVERY).block();
        }
    }

    /** Clears this node, unless another is deciding or the roll call is still open. Blocks. */
    private void resolve() {
        Session session = await(database.openWriter());
        try {
            if (!await(session.first(TAKE_TURN, Cells.reading(Cells::bool)))) {
                return;
            }
            settle(session);
            Memory known = memory();
            Lineage now = await(Lineage.look(session, known).delayUntil(read -> session.confirmReads()));
            if (now.settled() && !now.lacksCommitsOf(known)) {
                await(attend(session, now));
                // A lane may have read a change that no standby had, and that a failover has since undone.
                settings.forget();
                remember(now);
                cleared.set(now);
            }
        } finally {
            session.close().timeout(SILENCE).onErrorComplete().block();
        }
    }

    private void settle(Session session) {
        Memory known = memory();
        Lineage found = await(Lineage.look(session, known));
        Lineage.Server recorded = found.recorded();
        if (found.restoring() != null) {
            makeSafe(session, found, found.restoring());
        } else if (found.lacksCommitsOf(known)) {
            makeSafe(session, found, "A running node has found commits missing.");
        } else if (recorded == null) {
            await(Lineage.accept(session, found.server()));
        } else if (!recorded.identity().equals(found.server().identity())) {
            makeSafe(session, found, "The database is a copy, and nobody has run `sluice moved` on it.");
        } else if (!found.settled()) {
            RollCall.Result result =
                    await(rollCall.answer(session, found.server().timeline()));
            if (result == RollCall.Result.WHOLE) {
                await(Lineage.accept(session, found.server()));
                LOG.info("The database has failed over, and nothing is missing.");
            } else if (result == RollCall.Result.UNPROVEN) {
                makeSafe(
                        session,
                        found,
                        "The database has a new timeline, and not every node can show that it is whole.");
            }
        }
    }

    private void makeSafe(Session session, Lineage found, String why) {
        LOG.error("{} Every channel is being paused. See docs/backup.md.", why);
        await(Lineage.startRestoring(session, why));
        restoration.run(why, epoch());
        await(Lineage.finishRestoring(session, found.server()));
    }

    private Mono<Long> attend(Statements through, Lineage now) {
        attendedNanos = System.nanoTime();
        return rollCall.attend(through, now);
    }

    private void remember(Lineage now) {
        memory.updateAndGet(known -> known.with(now.head()));
        database.background().confirmReads(now.synchronous());
        database.readers().confirmReads(now.synchronous());
    }

    private Memory memory() {
        return requireNonNull(memory.get());
    }

    private static <T> T await(Mono<T> statement) {
        return requireNonNull(statement.block(SILENCE));
    }
}

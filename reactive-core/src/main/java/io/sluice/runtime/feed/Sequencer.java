package io.sluice.runtime.feed;

import io.sluice.keys.Secret;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.runtime.engine.Loop;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.Seals;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import reactor.core.publisher.Mono;

/**
 * Numbers and chains batches after they commit, so that no writer waits for it and none that commits late is skipped.
 * Every node runs one. It holds no lock between statements, so a node that stalls holds up nobody.
 */
public final class Sequencer implements AutoCloseable {
    private static final int BATCHES_AT_ONCE = 1000;

    /** After a failure. */
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** Under load, it lets this much gather, rather than adding a commit of its own to each of the engine's. */
    private static final Duration GATHER = Duration.ofMillis(10);

    private static final String UNNUMBERED = "FROM batch WHERE position IS NULL AND mac IS NOT NULL ORDER BY id";

    private static final String WAITING = """
            SELECT head.position, head.chain, waiting.id, waiting.mac
            FROM feed_head head,
                 (SELECT id, mac %s LIMIT %d) waiting
            ORDER BY waiting.id""".formatted(UNNUMBERED, BATCHES_AT_ONCE);

    /** Moving the head from where it was read is the fence: a sequencer that has been overtaken changes nothing. */
    private static final String NUMBER = """
            WITH moved AS (
                UPDATE feed_head SET position = $4 + cardinality($1::int8[]), chain = $5 WHERE position = $4 RETURNING 1)
            UPDATE batch SET position = link.position, chain = decode(link.chain, 'hex')
            FROM moved, (%s) link WHERE batch.id = link.id""";

    private record Link(long id, long position, String chain) {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Waiting(long headPosition, byte[] headChain, long id, byte[] mac) {}

    private static final Columns<Link> LINKS = new Columns<Link>()
            .int8("id", Link::id)
            .int8("position", Link::position)
            .text("chain", Link::chain);

    private static final String NUMBER_LINKS = NUMBER.formatted(LINKS.select());

    private final Statements database;
    private final Seals seals;
    private final Loop loop = Loop.whenDue("Sequencing the feed", PAUSE, () -> false, this::sequence);
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public Sequencer(Statements database, Secret auditKey) {
        this.database = database;
        this.seals = new Seals(auditKey);
    }

    /** A commit on this node nudges it. The lookout finds what a node that died has left. */
    public void start(Engine engine, Lookout lookout) {
        lookout.whenAny("SELECT FROM (SELECT id " + UNNUMBERED + " LIMIT 1) oldest", loop::nudge);
        engine.afterCommit(facts -> loop.nudge());
        loop.start();
    }

    /** The listener hears whenever this node has moved the head. */
    public void afterAdvance(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void close() {
        loop.close();
        sequence().timeout(Duration.ofSeconds(2)).onErrorComplete().block();
    }

    /** Returns whether more may be waiting. */
    Mono<Boolean> sequence() {
        return database.query(
                        WAITING,
                        Cells.reading(cells -> new Waiting(cells.int8(), cells.bytes(), cells.int8(), cells.bytes())))
                .filter(waiting -> !waiting.isEmpty())
                .flatMap(waiting -> number(waiting)
                        .doOnNext(numbered -> listeners.forEach(Runnable::run))
                        .delayElement(GATHER)
                        .map(numbered -> numbered == 0 || numbered == BATCHES_AT_ONCE));
    }

    private Mono<Long> number(List<Waiting> waiting) {
        long start = waiting.get(0).headPosition();
        byte[] chain = waiting.get(0).headChain();
        List<Link> links = new ArrayList<>();
        for (Waiting batch : waiting) {
            long position = start + links.size() + 1;
            chain = seals.link(chain, position, batch.mac());
            links.add(new Link(batch.id(), position, HexFormat.of().formatHex(chain)));
        }
        Object[] arrays = LINKS.bind(links);
        return database.execute(NUMBER_LINKS, arrays[0], arrays[1], arrays[2], start, chain);
    }
}

package io.sluice.runtime.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Supplies;
import io.sluice.storage.sql.Session;
import io.sluice.storage.store.BankAccountSeal;
import io.sluice.storage.store.Loader;
import io.sluice.storage.store.Seals;
import io.sluice.storage.store.UnlockedRead;
import io.sluice.storage.store.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** One try at committing some commands together: load, decide, write, commit. */
final class Batch implements Supplies {
    /** Past the server's own time-outs: this is for a server that has gone silent. */
    private static final Duration SILENCE = Duration.ofSeconds(20);

    private final Engine.Parts parts;
    private final Seals seals;
    private final BankAccountSeal seal;
    private final List<QueuedCommand<?>> commands;
    private final @Nullable CommitObserver observer;
    private final long beganNanos = System.nanoTime();
    private final List<String> permits = new ArrayList<>();
    private Iterator<Long> newIds = Collections.emptyIterator();
    private String name = "";
    private int uuids;
    private @Nullable QueuedCommand<?> deciding;
    private @Nullable Facts facts;
    private @Nullable Writer committing;
    private UnlockedRead.@Nullable Remainder remainder;
    private boolean locked;
    private boolean decidedUnlocked;

    Batch(Engine.Parts parts, Seals seals, List<QueuedCommand<?>> commands, @Nullable CommitObserver observer) {
        this.observer = observer;
        this.parts = parts;
        this.seals = seals;
        this.seal = new BankAccountSeal(parts.auditKey());
        this.commands = commands;
    }

    /** Locks, loads, decides, writes and commits. */
    Mono<Void> run(Session session, boolean skipBusy) {
        return lockAndRun(session, skipBusy).timeout(SILENCE, session.abandon());
    }

    /** Decides first, and leaves the locks to the one statement that writes and commits, if its commands allow that. */
    Mono<Void> runUnlocked(Session session, UnlockedRead.@Nullable Remainder last) {
        var read = new UnlockedRead();
        commands.forEach(command -> command.addTo(read::add));
        return read.load(session, parts.settings(), seal, last)
                .flatMap(loaded -> {
                    Writer writer = decide(loaded);
                    if (writer == null && !answers()) {
                        return Mono.just(true);
                    }
                    decidedUnlocked = true;
                    if (writer == null || !read.checkable()) {
                        cancelPermits();
                        return Mono.empty();
                    }
                    committing = writer;
                    return writer.commit(session, read)
                            .doOnNext(left -> remainder = left)
                            .thenReturn(true);
                })
                .switchIfEmpty(Mono.defer(() -> lockAndRun(session, false).thenReturn(true)))
                .then()
                .timeout(SILENCE, session.abandon());
    }

    private Mono<Void> lockAndRun(Session session, boolean skipBusy) {
        locked = true;
        var loader = new Loader(session, parts.settings(), seal);
        commands.forEach(command -> command.addTo(loader::add));
        return loader.load(skipBusy).flatMap(loaded -> {
            Writer writer = decide(loaded);
            if (writer == null) {
                // A repeat is answered from what was read, which must be as safe as a new commit would be.
                return answers()
                        ? session.rollBackAndConfirmReads()
                        : session.execute("ROLLBACK").then();
            }
            Mono<?> written = observer == null
                    ? writer.write(session)
                    : writer.write(session).then(observer.committing(session, QueuedCommand.accepted(commands)));
            return written.then(Mono.defer(() -> {
                committing = writer;
                return session.commit();
            }));
        });
    }

    private boolean answers() {
        return commands.stream().anyMatch(command -> command.missing().isEmpty());
    }

    /** Whether it has begun a transaction. */
    boolean locked() {
        return locked;
    }

    /** Whether it was decided without locks, and that was not committed. */
    boolean decidedInVain() {
        return decidedUnlocked && remainder == null;
    }

    UnlockedRead.@Nullable Remainder remainder() {
        return remainder;
    }

    /** The writer whose COMMIT was sent, if it got that far. */
    @Nullable
    Writer committing() {
        return committing;
    }

    Facts facts() {
        return requireNonNull(facts);
    }

    long beganNanos() {
        return beganNanos;
    }

    /** It is committed. */
    void tellObserver() {
        if (observer != null) {
            observer.committed(facts(), QueuedCommand.accepted(commands), beganNanos);
        }
    }

    /** Its calls will not be made. */
    void cancelPermits() {
        cancelPermitsFrom(0);
    }

    /** Returns null if there is nothing to write. */
    private @Nullable Writer decide(Loader.Loaded loaded) {
        // Read after the facts, so that time never runs backwards within one account's history.
        Instant now = parts.clock().instant();
        facts = loaded.facts();
        name = loaded.batchId() + "/" + now;
        newIds = loaded.newIds().iterator();
        for (QueuedCommand<?> command : commands) {
            int permitsBefore = permits.size();
            deciding = command;
            if (!command.decide(loaded.facts(), now, this)) {
                cancelPermitsFrom(permitsBefore);
            }
        }
        boolean unchanged =
                loaded.facts().changed().isEmpty() && loaded.facts().effects().isEmpty();
        return unchanged ? null : new Writer(loaded.facts(), loaded.batchId(), now, seals, seal);
    }

    private void cancelPermitsFrom(int first) {
        while (permits.size() > first) {
            parts.switchboard().cancelPermit(permits.remove(permits.size() - 1));
        }
    }

    @Override
    public long newId() {
        return requireNonNull(deciding).newId(newIds::next);
    }

    /** Named after the batch, whose id is unique. The JDK's random ones read a device, which may block. */
    @Override
    public UUID newUuid() {
        return UUID.nameUUIDFromBytes((name + "/" + uuids++).getBytes(UTF_8));
    }

    @Override
    public boolean takePermit(String channel, boolean waited) {
        return parts.switchboard().takePermit(channel, waited) && permits.add(channel);
    }
}

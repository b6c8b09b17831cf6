package io.sluice.runtime.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Supplies;
import io.sluice.storage.sql.Session;
import io.sluice.storage.store.BankAccountSeal;
import io.sluice.storage.store.Loader;
import io.sluice.storage.store.Seals;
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

    Batch(Engine.Parts parts, Seals seals, List<QueuedCommand<?>> commands, @Nullable CommitObserver observer) {
        this.observer = observer;
        this.parts = parts;
        this.seals = seals;
        this.commands = commands;
    }

    Mono<Void> run(Session session, boolean skipBusy) {
        var seal = new BankAccountSeal(parts.auditKey());
        var loader = new Loader(session, parts.settings(), seal);
        commands.forEach(command -> command.addTo(loader));
        return loader.load(skipBusy)
                .flatMap(loaded -> {
                    // Read under the locks, so that time never runs backwards within one account's history.
                    Instant now = parts.clock().instant();
                    decide(loaded, now);
                    if (loaded.facts().changed().isEmpty()
                            && loaded.facts().effects().isEmpty()) {
                        // A repeat is answered from what was read, which must be as safe as a new commit would be.
                        boolean answers = commands.stream()
                                .anyMatch(command -> command.missing().isEmpty());
                        return answers
                                ? session.rollBackAndConfirmReads()
                                : session.execute("ROLLBACK").then();
                    }
                    var writer = new Writer(loaded.facts(), loaded.batchId(), now, seals, seal);
                    Mono<?> written = observer == null
                            ? writer.write(session)
                            : writer.write(session)
                                    .then(observer.committing(session, QueuedCommand.accepted(commands)));
                    return written.then(Mono.defer(() -> {
                        committing = writer;
                        return session.commit();
                    }));
                })
                .timeout(SILENCE, session.abandon());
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

    private void decide(Loader.Loaded loaded, Instant now) {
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

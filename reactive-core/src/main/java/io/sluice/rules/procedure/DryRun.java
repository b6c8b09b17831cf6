package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Supplies;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Decides a command on a copy of the facts, and keeps nothing. The real rules run, so what it reports cannot drift from
 * what the command would do.
 */
public record DryRun<R>(Command<R> command) implements Command<DryRun.Result<R>> {
    /** What the command would answer, and the money that it would move. */
    public record Result<R>(R answer, List<Posting> postings) {}

    @Override
    public List<Key<?>> needs() {
        return command.needs();
    }

    @Override
    public Result<R> decide(Decision decision) {
        var copy = Settings.of(decision).asFacts();
        while (true) {
            Outcome<R> outcome = Decision.run(command, copy, decision.now(), new Props());
            if (outcome instanceof Outcome.Accepted<R> accepted) {
                return new Result<>(accepted.result(), copy.effects(Posting.class));
            }
            if (outcome instanceof Outcome.Rejected<R> rejected) {
                throw rejected.rejection();
            }
            // Each round adds a fact, and a decision reads only so many.
            List<Key<?>> missing = ((Outcome.Incomplete<R>) outcome).missing();
            decision.need(missing);
            missing.forEach(key -> borrow(decision, key, copy));
        }
    }

    /** Whether the rules refuse a command on one record alone, before they ask for any other. */
    public static <V> boolean refused(Command<?> command, Key<V> key, V value, Settings settings, Instant now) {
        return refusal(command, key, value, settings, now) != null;
    }

    /** Why they do, or null if they do not. */
    public static <V> @Nullable Rejection refusal(
            Command<?> command, Key<V> key, V value, Settings settings, Instant now) {
        var facts = settings.asFacts();
        facts.found(key, value);
        return Decision.run(command, facts, now, new Props()) instanceof Outcome.Rejected<?> rejected
                ? rejected.rejection()
                : null;
    }

    private static <V> void borrow(Decision decision, Key<V> key, Facts copy) {
        V value = decision.find(key);
        if (value == null) {
            copy.sought(key);
        } else {
            copy.found(key, value);
        }
    }

    /** The same ids in every round, none of which a real record has, and no way to a bank. */
    private static final class Props implements Supplies {
        private long uuids;

        @Override
        public long newId() {
            return Long.MAX_VALUE;
        }

        @Override
        public UUID newUuid() {
            return new UUID(0, uuids++);
        }

        @Override
        public boolean takePermit(String channel, boolean waited) {
            return false;
        }
    }
}

package io.sluice.rules.kernel;

import io.sluice.decision.Rejection;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One command's view of the facts, and its changes. They reach the batch only if the command is accepted, or its
 * refusal is {@linkplain #noted noted}. */
public final class Decision {
    private final Facts facts;
    private final Instant now;
    private final Supplies supplies;
    private final Map<Key<?>, Object> writes = new LinkedHashMap<>();
    private final List<Effect> effects = new ArrayList<>();

    private final List<Runnable> afterwards = new ArrayList<>(0);
    private boolean noted;

    private Decision(Facts facts, Instant now, Supplies supplies) {
        this.facts = facts;
        this.now = now;
        this.supplies = supplies;
    }

    public static <R> Outcome<R> run(Command<R> command, Facts facts, Instant now, Supplies supplies) {
        // Milliseconds are what is stored, shown and hashed.
        var decision = new Decision(facts, now.truncatedTo(ChronoUnit.MILLIS), supplies);
        try {
            R result = command.decide(decision);
            decision.finishSteps();
            facts.accept(decision.writes, decision.effects);
            return new Outcome.Accepted<>(result);
        } catch (Rejection rejection) {
            if (decision.noted) {
                facts.accept(decision.writes, decision.effects);
            }
            return new Outcome.Rejected<>(rejection, decision.noted);
        } catch (NotLoaded notLoaded) {
            return new Outcome.Incomplete<>(notLoaded.keys);
        }
    }

    /** Answers a question that changes nothing, from the facts at hand. */
    public static <R> R ask(Facts facts, Instant now, Function<Decision, R> question) {
        return question.apply(new Decision(facts, now, NO_SUPPLIES));
    }

    public Instant now() {
        return now;
    }

    @SuppressWarnings("unchecked")
    public <V> @Nullable V find(Key<V> key) {
        Object written = writes.get(key);
        if (written != null) {
            return (V) written;
        }
        V value = facts.current(key);
        if (value == null && !facts.knows(key)) {
            throw new NotLoaded(List.of(key));
        }
        return value;
    }

    /** Has several facts loaded at once, where asking for them one by one would take a batch for each. */
    public void need(Collection<? extends Key<?>> keys) {
        List<Key<?>> missing = new ArrayList<>();
        for (Key<?> key : keys) {
            if (!facts.knows(key) && !writes.containsKey(key)) {
                missing.add(key);
            }
        }
        if (!missing.isEmpty()) {
            throw new NotLoaded(missing);
        }
    }

    /** Takes a step for each of many records. What the steps lack is loaded together, and not in a batch for each. */
    public <T> void each(Collection<T> records, Consumer<T> step) {
        Set<Key<?>> missing = new LinkedHashSet<>();
        for (T one : records) {
            try {
                step.accept(one);
            } catch (NotLoaded notLoaded) {
                missing.addAll(notLoaded.keys);
            } catch (Rejection refused) {
                // After an unfinished step it may rest on half of a change, and the decision is run again anyway.
                if (missing.isEmpty()) {
                    throw refused;
                }
            }
        }
        if (!missing.isEmpty()) {
            throw new NotLoaded(List.copyOf(missing));
        }
    }

    /** For a fact that another fact refers to, and so must exist. */
    public <V> V get(Key<V> key) {
        V value = find(key);
        if (value == null) {
            throw new IllegalStateException("A record refers to " + key + ", which does not exist");
        }
        return value;
    }

    /** For a fact that the caller named. */
    public <V> V getOrReject(Key<V> key, Supplier<Rejection> rejection) {
        V value = find(key);
        if (value == null) {
            throw rejection.get();
        }
        return value;
    }

    public <V> void put(Key<V> key, V value) {
        writes.put(key, value);
    }

    /** The facts of one type that this batch has written so far, which a query for them could not have found. */
    public <V> List<V> written(Class<V> type) {
        return Stream.concat(facts.changed().values().stream(), writes.values().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** The same for the effects of the batch's earlier commands. */
    public <E extends Effect> List<E> earlier(Class<E> type) {
        return facts.effects(type);
    }

    /** Runs a step once the command has decided the rest, as a part of the same decision. */
    public void afterwards(Runnable step) {
        afterwards.add(step);
    }

    /** Runs those steps now, for a command whose answer depends on them. */
    public void finishSteps() {
        while (!afterwards.isEmpty()) {
            afterwards.remove(0).run();
        }
    }

    public void add(Effect effect) {
        effects.add(effect);
    }

    /** For a refusal that must leave a trace, such as a case. Throw it at once: the changes so far are committed. */
    public Rejection noted(Rejection rejection) {
        noted = true;
        return rejection;
    }

    public long newId() {
        return supplies.newId();
    }

    public UUID newUuid() {
        return supplies.newUuid();
    }

    /** See {@link Supplies#takePermit}. Whoever gets one must add the call that uses it. */
    public boolean takePermit(String channel, boolean waited) {
        return supplies.takePermit(channel, waited);
    }

    private static final class NotLoaded extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final transient List<Key<?>> keys;

        NotLoaded(List<Key<?>> keys) {
            super(null, null, false, false);
            this.keys = keys;
        }
    }

    private static final Supplies NO_SUPPLIES = new Supplies() {
        @Override
        public long newId() {
            throw new IllegalStateException("A question creates nothing");
        }

        @Override
        public UUID newUuid() {
            throw new IllegalStateException("A question creates nothing");
        }

        @Override
        public boolean takePermit(String channel, boolean waited) {
            return false;
        }
    };
}

package io.sluice.rules.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a batch knows: the facts as they were loaded, and as its decisions so far have left them. */
public final class Facts {
    private final Map<Key<?>, Optional<Object>> loaded = new HashMap<>();
    private final Map<Key<?>, Object> changed = new LinkedHashMap<>();
    private final List<Effect> effects = new ArrayList<>();

    /** Records that a key was looked up and names nothing, unless it has been {@linkplain #found found}. */
    public void sought(Key<?> key) {
        loaded.putIfAbsent(key, Optional.empty());
    }

    public <V> void found(Key<V> key, V value) {
        loaded.put(key, Optional.of(value));
    }

    public boolean knows(Key<?> key) {
        return loaded.containsKey(key) || changed.containsKey(key);
    }

    /** The fact as the database had it, or null if it had none. */
    @SuppressWarnings("unchecked")
    public <V> @Nullable V before(Key<V> key) {
        return (V) loaded.getOrDefault(key, Optional.empty()).orElse(null);
    }

    /** The fact as the decisions so far have left it. */
    @SuppressWarnings("unchecked")
    public <V> @Nullable V current(Key<V> key) {
        Object value = changed.get(key);
        return value != null ? (V) value : before(key);
    }

    /** The last value of each fact that a decision has written. */
    public Map<Key<?>, Object> changed() {
        return changed;
    }

    /** In the order in which they were decided. */
    public List<Effect> effects() {
        return effects;
    }

    public <E extends Effect> List<E> effects(Class<E> type) {
        List<E> matching = new ArrayList<>();
        for (Effect effect : effects) {
            if (type.isInstance(effect)) {
                matching.add(type.cast(effect));
            }
        }
        return matching;
    }

    void accept(Map<Key<?>, Object> writes, List<Effect> added) {
        changed.putAll(writes);
        effects.addAll(added);
    }
}

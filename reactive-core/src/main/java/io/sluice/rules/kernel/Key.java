package io.sluice.rules.kernel;

/**
 * Names one fact. Keys are values: equal keys name the same fact.
 *
 * @param <V> the kind of fact that it names
 */
@SuppressWarnings("UnusedTypeParameter") // It types Decision.find and Decision.put.
public interface Key<V> {}

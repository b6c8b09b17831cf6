package io.sluice.rules.procedure;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One row of a state machine's table.
 *
 * @param when the condition in words, for the docs
 * @param money the postings in words, for the docs and for whoever is about to act
 */
public record Transition(
        Set<State> from,
        Set<Trigger> on,
        String when,
        Predicate<Draft> guard,
        State to,
        String money,
        Consumer<Draft> effect) {

    /** Starts a row that, unless told otherwise, is taken at once and always. */
    public static Transition leaving(State first, State... others) {
        return new Transition(
                EnumSet.of(first, others), EnumSet.of(Trigger.AT_ONCE), "", draft -> true, first, "", draft -> {});
    }

    public Transition on(Trigger first, Trigger... others) {
        return new Transition(from, EnumSet.of(first, others), when, guard, to, money, effect);
    }

    /** The guard of an action's row reads only the Procedure and the settings, so that listing actions loads nothing. */
    public Transition when(String words, Predicate<Draft> condition) {
        return new Transition(from, on, words, condition, to, money, effect);
    }

    public Transition to(State state) {
        return new Transition(from, on, when, guard, state, money, effect);
    }

    public Transition moving(String words, Consumer<Draft> postings) {
        return new Transition(from, on, when, guard, to, words, effect.andThen(postings));
    }

    public Transition doing(Consumer<Draft> more) {
        return new Transition(from, on, when, guard, to, money, effect.andThen(more));
    }
}

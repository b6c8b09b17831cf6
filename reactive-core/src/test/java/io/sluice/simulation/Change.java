package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.BankReported;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What one accepted command did. The store already holds it.
 *
 * @param command as its sender meant it, whatever a planted fault made of it
 * @param replaced what each written fact was before; null for a new one
 */
record Change(
        Command<?> command, Instant now, List<Effect> effects, List<Object> written, Map<Key<?>, Object> replaced) {

    <T> List<T> effects(Class<T> type) {
        return only(effects, type);
    }

    <T> List<T> written(Class<T> type) {
        return only(written, type);
    }

    @SuppressWarnings("unchecked")
    <V> V before(Key<V> key) {
        return (V) replaced.get(key);
    }

    /** What the bank said, if that is what this command records. */
    BankAnswer bankAnswer() {
        return command instanceof BankAnswered answered
                ? answered.answer()
                : command instanceof BankReported reported ? reported.answer() : null;
    }

    private static <T> List<T> only(List<?> all, Class<T> type) {
        List<T> matching = new ArrayList<>();
        for (Object one : all) {
            if (type.isInstance(one)) {
                matching.add(type.cast(one));
            }
        }
        return matching;
    }
}

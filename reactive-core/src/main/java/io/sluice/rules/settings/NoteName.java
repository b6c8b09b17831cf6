package io.sluice.rules.settings;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;
import java.util.Map;

/** Records the name that a token shows, if it is not the one that its subject had last. */
public record NoteName(Actor actor, String name) implements Command<People> {
    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public People decide(Decision decision) {
        if (!name.equals(Settings.of(decision).people().nameOf(actor.name()))) {
            Settings.change(decision, new Person(actor.name(), name, decision.now()), actor, null, Map.of());
        }
        return Settings.of(decision).people();
    }
}

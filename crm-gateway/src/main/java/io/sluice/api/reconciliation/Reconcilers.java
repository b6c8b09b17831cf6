package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.decision.Rejection;
import io.sluice.http.Fields;
import io.sluice.lines.Channels;
import io.sluice.runtime.engine.Engine;
import io.sluice.statement.NamedProfile;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.time.InstantSource;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Each channel's reconciler. */
@Component
public final class Reconcilers {
    private final Map<String, Reconciler> byChannel = new TreeMap<>();

    Reconcilers(Engine engine, Database database, InstantSource clock, NumberVault vault, Channels channels) {
        channels.configs()
                .forEach(config -> byChannel.put(config.name(), Reconciler.of(engine, database, clock, vault, config)));
    }

    /** The second argument names a profile that ships with Sluice, or is null for the channel's own. */
    Reconciler of(String channel, @Nullable String profile) {
        return profile == null
                ? of(channel)
                : of(channel)
                        .withProfile(Fields.parsed("profile", profile, NamedProfile::named)
                                .name());
    }

    public Reconciler of(String channel) {
        Reconciler reconciler = byChannel.get(channel);
        if (reconciler == null) {
            throw Rejection.invalid("channel", "must be one of " + String.join(", ", byChannel.keySet()));
        }
        return reconciler;
    }
}

package io.sluice.server;

import io.sluice.lines.Channels;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.node.Node;
import java.time.InstantSource;
import java.util.List;

/** A deployment's rules, for a command that changes its database and serves nobody. */
public final class Offline {
    private Offline() {}

    /** A node with no lines to banks. Throws {@link IllegalArgumentException} for a setting that is missing. */
    public static Node.Plan plan(SluiceProperties properties) {
        Channels channels = Channels.open(properties.channelsOver(List.of()));
        channels.lines().forEach(line -> line.channel().close());
        return new Node.Plan(
                properties.database().address(),
                properties.keys().both(),
                Settings.configured(channels.rules(), properties.timings().orUsual(), properties.marketHours()),
                List.of(),
                InstantSource.system(),
                properties.engine().orUsual());
    }
}

package io.sluice.lines;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.pain001.FileSettings;
import io.sluice.runtime.switchboard.Line;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** A deployment's channels: the settings and rules of all of them, and a line for each automatic one. */
public record Channels(List<ChannelConfig> configs, List<ChannelRules> rules, List<Line> lines) {
    /** Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public static Channels open(Collection<ChannelConfig> configs) {
        List<ChannelRules> rules = new ArrayList<>();
        List<Line> lines = new ArrayList<>();
        for (ChannelConfig config : configs) {
            if (config.kind().equals(ChannelConfig.MANUAL) || config.kind().equals(ChannelConfig.SFTP)) {
                rules.add(ChannelRules.byFiles(config.name(), config.prefix(), FileSettings.filing(config)));
                continue;
            }
            var gate = new ResilientGate(config);
            Duration timeout = config.timeout();
            Channel channel = Adapters.open(config);
            rules.add(channel.rules());
            lines.add(new Line(channel, gate, timeout));
        }
        return new Channels(List.copyOf(configs), rules, lines);
    }
}

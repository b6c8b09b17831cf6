package io.sluice.lines;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;
import io.sluice.channel.Line;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;

/** A deployment's channels: the settings and rules of all of them, and a line for each automatic one. */
public record Channels(List<ChannelConfig> configs, List<ChannelRules> rules, List<Line> lines) {
    /** Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public static Channels open(Collection<ChannelConfig> configs) {
        Map<String, ChannelKind> kinds = new TreeMap<>();
        ServiceLoader.load(ChannelKind.class).forEach(kind -> kinds.put(kind.name(), kind));
        List<ChannelRules> rules = new ArrayList<>();
        List<Line> lines = new ArrayList<>();
        for (ChannelConfig config : configs) {
            if (config.kind().equals(ChannelConfig.MANUAL)) {
                rules.add(ChannelRules.manual(config.name(), config.prefix()));
                continue;
            }
            ChannelKind kind = config.get(
                    "kind",
                    name -> Optional.ofNullable(kinds.get(name))
                            .orElseThrow(
                                    () -> new IllegalArgumentException("must be manual or one of " + kinds.keySet())));
            var gate = new ResilientGate(config);
            Duration timeout = config.timeout();
            Channel channel = kind.open(config);
            rules.add(channel.rules());
            lines.add(new Line(channel, gate, timeout));
        }
        return new Channels(List.copyOf(configs), rules, lines);
    }
}

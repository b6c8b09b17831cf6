package io.sluice.demo;

import io.sluice.channel.ChannelConfig;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which of the demo's channels hold client money. */
final class Segregation {
    /** The channel of the firm's own bank account. */
    static final String FIRMS_OWN = "firm";

    private Segregation() {}

    /** Marks all but the firm's own, unless the demo's arguments mark some themselves. Their word wins in any case. */
    static List<ChannelConfig> marked(Stream<ChannelConfig> builtIn, Map<String, Map<String, String>> arguments) {
        boolean chosen = arguments.entrySet().stream()
                .anyMatch(given -> new ChannelConfig(given.getKey(), given.getValue()).segregated());
        Map<String, ChannelConfig> all = new LinkedHashMap<>();
        builtIn.forEach(channel -> all.put(channel.name(), channel));
        arguments.keySet().forEach(name -> all.putIfAbsent(name, new ChannelConfig(name, Map.of())));
        return all.values().stream()
                .map(channel -> chosen || channel.name().equals(FIRMS_OWN)
                        ? channel
                        : channel.with(Map.of("segregated", "true")))
                .toList();
    }
}

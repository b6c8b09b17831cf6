package io.sluice.demo;

import io.sluice.channel.ChannelConfig;
import java.util.List;
import java.util.Map;

/** The banks that the demo's operators pay from by hand, each with a made-up account for its payment files. */
final class ManualChannels {
    /** The demo's traffic moves no money here. */
    static final ChannelConfig QUIET = channel("hase", "024");

    static final List<ChannelConfig> ALL = List.of(
            channel(ChannelConfig.MANUAL, "000"),
            channel("hsbc", "004"),
            QUIET,
            channel("boc_fps", "012"),
            channel(Segregation.FIRMS_OWN, "004"));

    private ManualChannels() {}

    private static ChannelConfig channel(String name, String clearingCode) {
        return new ChannelConfig(
                name,
                Map.of(
                        "kind",
                        ChannelConfig.MANUAL,
                        "scheme",
                        "fps",
                        "payer-town",
                        "Hong Kong",
                        "payer-country",
                        "HK",
                        "payer-name",
                        "Demo brokerage",
                        "payer-account",
                        "900000000001",
                        "payer-bank",
                        clearingCode));
    }
}

package io.sluice.socket;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;

/** Opens channels with {@code kind: minsheng}. */
public final class MinshengKind implements ChannelKind {
    public static final String NAME = "minsheng";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Channel open(ChannelConfig config) {
        return new Sm2Channel(config, new PullUnacknowledged());
    }
}

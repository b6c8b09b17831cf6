package io.sluice.socket;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;

/** Opens channels with {@code kind: cmb}. */
public final class CmbKind implements ChannelKind {
    public static final String NAME = "cmb";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Channel open(ChannelConfig config) {
        return new Sm2Channel(config, new CompareDays());
    }
}

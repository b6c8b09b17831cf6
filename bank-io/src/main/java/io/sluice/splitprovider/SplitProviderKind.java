package io.sluice.splitprovider;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;
import io.sluice.signedrest.RestDialect;

/** Opens channels with {@code kind: split_provider}. */
public final class SplitProviderKind implements ChannelKind {
    public static final String NAME = "split_provider";
    public static final RestDialect DIALECT = new RestDialect("Split", "/splits");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Channel open(ChannelConfig config) {
        return new SplitProviderChannel(config);
    }
}

package io.sluice.airstar;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;
import io.sluice.signedrest.RestDialect;

/** Opens channels with {@code kind: airstar}. */
public final class AirstarKind implements ChannelKind {
    public static final String NAME = "airstar";
    public static final RestDialect DIALECT = new RestDialect("Airstar", "/transfers");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Channel open(ChannelConfig config) {
        return new AirstarChannel(config);
    }
}

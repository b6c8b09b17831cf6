package io.sluice.edda;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;
import io.sluice.signedrest.RestDialect;

/** Opens channels with {@code kind: edda}. */
public final class EddaKind implements ChannelKind {
    public static final String NAME = "edda";
    public static final RestDialect DIALECT = new RestDialect("Edda", "/debits");
    public static final String NONCE_HEADER = "Edda-Nonce";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Channel open(ChannelConfig config) {
        return new EddaChannel(config);
    }
}

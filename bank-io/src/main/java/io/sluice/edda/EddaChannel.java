package io.sluice.edda;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.Callbacks;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.signedrest.RestChannel;
import io.sluice.signedrest.RestSigning;
import java.util.Optional;

/** Collects only. The bank may take until the next day, so polls are slow and callbacks bring the news. */
final class EddaChannel extends RestChannel {
    private final Callbacks callbacks;

    EddaChannel(ChannelConfig config) {
        super(
                config,
                new ChannelRules(
                        config.name(),
                        config.prefix(),
                        true,
                        null,
                        config.polling("deposit", 576, "5m"),
                        config.deduplicates()),
                EddaKind.DIALECT);
        callbacks = new EddaCallbacks(new RestSigning(config.get("secret", Secret::parse)));
    }

    @Override
    public Optional<Callbacks> callbacks() {
        return Optional.of(callbacks);
    }
}

package io.sluice.edda;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.Callbacks;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.signedrest.RestChannel;
import io.sluice.signedrest.RestSigning;
import java.util.Optional;

/** Collects only. The bank may take until the next business day, so polls are slow and callbacks bring the news. */
final class EddaChannel extends RestChannel {
    /** Eight days of them. T+1 is that far off for a pull on the eve of Easter, when Ching Ming falls within it. */
    private static final int POLLS = 8 * 24 * 12;

    private final Callbacks callbacks;

    EddaChannel(ChannelConfig config) {
        super(
                config,
                new ChannelRules(
                        config.name(),
                        config.prefix(),
                        true,
                        null,
                        config.polling("deposit", POLLS, "5m"),
                        config.deduplicates()),
                EddaKind.DIALECT);
        callbacks = new EddaCallbacks(new RestSigning(config.get("secret", Secret::parse)));
    }

    @Override
    public Optional<Callbacks> callbacks() {
        return Optional.of(callbacks);
    }
}

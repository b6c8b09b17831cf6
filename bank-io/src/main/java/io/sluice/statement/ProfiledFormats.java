package io.sluice.statement;

import io.sluice.channel.ChannelConfig;
import io.sluice.reconciliation.StatementFormats;
import io.sluice.reconciliation.StatementReader;

/** Gives the modules that cannot see this one a channel's {@link StatementProfile}. */
public final class ProfiledFormats implements StatementFormats {
    @Override
    public StatementReader readerFor(ChannelConfig channel) {
        return StatementProfile.of(channel);
    }
}

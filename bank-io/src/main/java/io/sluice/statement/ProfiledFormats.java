package io.sluice.statement;

import io.sluice.backoffice.statements.StatementFormats;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.channel.ChannelConfig;
import org.jspecify.annotations.Nullable;

/** Gives the modules that cannot see this one a channel's {@link StatementProfile}. */
public final class ProfiledFormats implements StatementFormats {
    @Override
    public StatementReader readerFor(ChannelConfig channel, @Nullable String profile) {
        return StatementProfile.of(channel, profile);
    }
}

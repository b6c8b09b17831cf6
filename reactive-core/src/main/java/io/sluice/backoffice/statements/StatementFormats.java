package io.sluice.backoffice.statements;

import io.sluice.channel.ChannelConfig;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** Makes a channel's reader from its statement profile. The module that knows the formats provides it as a service. */
public interface StatementFormats {
    /** The second argument names a profile that ships with Sluice, to use in place of the channel's own columns. */
    StatementReader readerFor(ChannelConfig channel, @Nullable String profile);

    default StatementReader readerFor(ChannelConfig channel) {
        return readerFor(channel, null);
    }

    static StatementFormats installed() {
        return ServiceLoader.load(StatementFormats.class, StatementFormats.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }
}

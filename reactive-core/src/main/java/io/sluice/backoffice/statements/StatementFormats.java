package io.sluice.backoffice.statements;

import io.sluice.channel.ChannelConfig;
import java.util.ServiceLoader;

/** Makes a channel's reader from its statement profile. The module that knows the formats provides it as a service. */
public interface StatementFormats {
    StatementReader readerFor(ChannelConfig channel);

    static StatementFormats installed() {
        return ServiceLoader.load(StatementFormats.class, StatementFormats.class.getClassLoader())
                .findFirst()
                .orElseThrow();
    }
}

package io.sluice.rules.settings;

import io.sluice.rules.kernel.Setting;

/**
 * While a channel is paused nothing new is sent on it or paid by hand, unless a supervisor starts it. What was sent is
 * still followed up.
 */
public record ChannelPause(String channel, boolean paused) implements Setting {

    @Override
    public boolean movesWaitingProcedures() {
        return true;
    }
}

package io.sluice.runtime.switchboard;

import io.sluice.channel.Channel;
import java.time.Duration;

/**
 * A channel with its limits.
 *
 * @param timeout for each call, in real time
 */
public record Line(Channel channel, Gate gate, Duration timeout) {
    public String name() {
        return channel.rules().name();
    }

    public int room() {
        return channel.connected() ? gate.room() : 0;
    }
}

package io.sluice.simulation;

import io.sluice.bank.ChannelRules;
import io.sluice.rules.kernel.Command;

/** Plants a bug by tampering with what the rules are given. */
interface Fault {
    Fault NONE = new Fault() {};

    default Command<?> command(Command<?> meant, Store store) {
        return meant;
    }

    default Object fact(Object stored) {
        return stored;
    }

    default ChannelRules channel(ChannelRules real) {
        return real;
    }
}

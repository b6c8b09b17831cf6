package io.sluice.rules.kernel;

import java.util.UUID;

/** What a decision may use up: new ids, and permits to call a bank. */
public interface Supplies {
    /** The same each time that one command is decided again, since the facts that it asks for may be named after it. */
    long newId();

    UUID newUuid();

    /**
     * Takes a permit to call a channel straight after the commit, if this node can.
     *
     * @param waited the work has already waited in line, so it goes before new work
     */
    boolean takePermit(String channel, boolean waited);
}

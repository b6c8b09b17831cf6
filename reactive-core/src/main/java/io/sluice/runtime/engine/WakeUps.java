package io.sluice.runtime.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** How a node learns of work. Wake-ups between nodes only save time: its {@link Lookout} finds the same work. */
public final class WakeUps {
    /** What there is to look at. */
    public enum Kind {
        /** The feed has grown. */
        FEED,
        /** A call waits for a bank that the teller is not connected to. */
        CALLS
    }

    private record Listener(Kind kind, Runnable wake) {}

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private volatile Consumer<Kind> outlet = kind -> {};

    private final Lookout lookout = new Lookout();
    private volatile boolean alone = true;

    public WakeUps() {
        lookout.whenChanged("SELECT epoch || '-' || position FROM feed_head", () -> hear(Kind.FEED));
        lookout.whenRead("SELECT count(*) > 1 FROM running_node", others -> alone = !Boolean.parseBoolean(others));
    }

    public Lookout lookout() {
        return lookout;
    }

    /** Whether no other node was running at the last look. A node hears of its own commits, so it can then look less often. */
    public boolean alone() {
        return alone;
    }

    /** The listener hears what other nodes tell, and that a look has found the feed grown, on an event loop. */
    public void whenHeard(Kind kind, Runnable wake) {
        listeners.add(new Listener(kind, wake));
    }

    /** Tells the other nodes, if there is a way to. */
    public void tell(Kind kind) {
        outlet.accept(kind);
    }

    /** Makes this the way to the other nodes. */
    public void tellThrough(Consumer<Kind> way) {
        outlet = way;
    }

    /** Another node has told of this. */
    public void hear(Kind kind) {
        for (Listener listener : listeners) {
            if (listener.kind() == kind) {
                listener.wake().run();
            }
        }
    }
}

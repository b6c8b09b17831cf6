package io.sluice.runtime.engine;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Wake-ups between nodes. They only save time: every node also finds its work by looking. */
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

    /** The listener hears what other nodes tell, on an event loop. */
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

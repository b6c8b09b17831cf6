package io.sluice.runtime.engine;

import io.sluice.storage.sql.Session;
import io.sluice.storage.store.Writer;
import reactor.core.publisher.Mono;

/** Lets a lane write only to a database that still holds everything that this node has committed. */
public interface Clearance {
    /** For the engine that makes a database safe while the others wait. */
    Clearance ALWAYS = new Clearance() {
        @Override
        public boolean holds() {
            return true;
        }

        @Override
        public Mono<Boolean> holdsFor(Session session) {
            return Mono.just(true);
        }

        @Override
        public int epoch() {
            return 0;
        }

        @Override
        public void committed(Object lane, int epoch, Writer.Receipt receipt) {}
    };

    /** As far as this node knows. It costs no statement. */
    boolean holds();

    /** Asks a new connection, which may lead to another server than the last one did. */
    Mono<Boolean> holdsFor(Session session);

    /** Rises with each restore. What was asked or decided in an earlier epoch may be about records that are gone. */
    int epoch();

    void committed(Object lane, int epoch, Writer.Receipt receipt);
}

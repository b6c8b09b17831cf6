package io.sluice.server;

import io.netty.channel.EventLoopGroup;
import io.netty.util.concurrent.EventExecutor;
import io.sluice.storage.sql.Database;
import java.util.List;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import reactor.netty.http.HttpResources;
import reactor.netty.resources.LoopResources;

/** Tells the {@link Watchdog} if a loop of HTTP's or the database's ends while the node runs. Netty never replaces one. */
@Component
final class EventLoopWatch implements DisposableBean {
    private volatile boolean stopping;

    @SuppressWarnings("FutureReturnValueIgnored") // Adding a listener returns the same future.
    EventLoopWatch(Database database) {
        for (LoopResources loops : List.of(HttpResources.get(), database.loops())) {
            EventLoopGroup group = loops.onServer(LoopResources.DEFAULT_NATIVE);
            for (EventExecutor loop : group) {
                loop.terminationFuture().addListener(ended -> {
                    if (!stopping) {
                        Watchdog.eventLoopEnded();
                    }
                });
            }
        }
    }

    @Override
    public void destroy() {
        stopping = true;
    }
}

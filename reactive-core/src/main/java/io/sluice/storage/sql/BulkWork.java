package io.sluice.storage.sql;

import io.sluice.decision.Rejection;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Mono;

/** The few threads on which a process reads files and runs {@link BulkSession}s. */
public final class BulkWork {
    private static final int THREADS = 3;
    private static final int MAX_WAITING = 64;
    private static final ThreadPoolExecutor WORKERS = new ThreadPoolExecutor(
            THREADS, THREADS, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(MAX_WAITING), work -> {
                var thread = new Thread(work, "sluice-bulk");
                thread.setDaemon(true);
                return thread;
            });

    private BulkWork() {}

    /** Once it is subscribed to, the work runs to its end, whether or not its caller stays. */
    public static <T> Mono<T> run(Callable<T> work) {
        return Mono.defer(() -> {
            var result = new CompletableFuture<T>();
            try {
                WORKERS.execute(() -> {
                    try {
                        result.complete(work.call());
                    } catch (Throwable failure) {
                        result.completeExceptionally(failure);
                    }
                });
            } catch (RejectedExecutionException full) {
                return Mono.error(Rejection.unavailable("Too many files are waiting to be read."));
            }
            return Mono.fromFuture(result, true);
        });
    }
}

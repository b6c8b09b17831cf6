package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementReader;
import io.sluice.decision.Rejection;
import io.sluice.storage.sql.BulkWork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.SignalType;
import reactor.core.scheduler.Schedulers;

/** Keeps a file that is arriving on disk, where only this user can read it, so that it never has to fit in memory. */
public final class Spool {
    private static final int PIECES_AHEAD = 32;

    private Spool() {}

    /** Whoever gets the file must {@link #use} it. */
    public static Mono<Path> of(Flux<byte[]> pieces) {
        return Mono.fromCallable(() -> Files.createTempFile("sluice-", ".upload"))
                .subscribeOn(Schedulers.boundedElastic())
                .flatMap(file -> write(pieces, file).thenReturn(file).doFinally(signal -> {
                    if (signal != SignalType.ON_COMPLETE) {
                        discard(file);
                    }
                }));
    }

    /** Works on a file as {@link BulkWork}, and discards it only once that is over. */
    public static <T> Mono<T> use(Path file, Callable<T> work) {
        return discardAfter(file, BulkWork.run(work));
    }

    /** Starts the work, which runs to its end whether or not its caller stays. */
    public static <T> Mono<T> discardAfter(Path file, Mono<T> work) {
        return Mono.fromFuture(work.doFinally(signal -> discard(file)).toFuture(), true);
    }

    public static void mustFit(long bytes) {
        if (bytes > StatementReader.MAX_BYTES) {
            throw new Rejection(Rejection.Code.TOO_LARGE, "file", "The file holds more than 1 GiB. Split it.");
        }
    }

    private static void discard(Path file) {
        Schedulers.boundedElastic().schedule(() -> {
            try {
                Files.deleteIfExists(file);
            } catch (IOException e) {
                LoggerFactory.getLogger(Spool.class).warn("{} could not be removed: {}", file, e.toString());
            }
        });
    }

    private static Mono<Long> write(Flux<byte[]> pieces, Path file) {
        return Mono.using(
                () -> Files.newOutputStream(file),
                out -> pieces.publishOn(Schedulers.boundedElastic(), PIECES_AHEAD)
                        .reduce(0L, (size, piece) -> {
                            mustFit(size + piece.length);
                            try {
                                out.write(piece);
                            } catch (IOException e) {
                                throw new UncheckedIOException(e);
                            }
                            return size + piece.length;
                        }));
    }
}

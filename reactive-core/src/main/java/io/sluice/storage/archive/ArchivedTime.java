package io.sluice.storage.archive;

import io.sluice.decision.Rejection;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Statements;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import reactor.core.publisher.Mono;

/**
 * The archives that have not been brought back. A question about their time would get only a part of its answer, so it is
 * refused, with the names of the archives that it needs.
 *
 * @param away oldest first
 */
public record ArchivedTime(List<Archive> away) {
    public static ArchivedTime read(BulkSession session) {
        return of(Archive.all(session));
    }

    public static Mono<ArchivedTime> read(Statements database) {
        return Archive.all(database).map(ArchivedTime::of);
    }

    /** Fails unless everything that happened on these days is in the database. */
    public static Mono<?> days(Statements database, LocalDate first, LocalDate last) {
        return read(database).doOnNext(time -> time.mustSpareDays(first, last));
    }

    /** Fails unless accounts' balances at the end of a day can be read. Those at the end of a period always can. */
    public static Mono<?> balances(Statements database, LocalDate day) {
        return read(database)
                .doOnNext(time -> time.refuse(one -> !day.isBefore(one.firstDay()) && day.isBefore(one.lastDay())));
    }

    /** Fails unless every event from one position of the feed to another can be read. */
    public static Mono<?> events(Statements database, long first, long last) {
        return Archive.all(database)
                .doOnNext(all -> of(all).refuse(one -> one.position() >= first
                        && (one.number() == 1 || all.get(one.number() - 2).position() < last)));
    }

    /** For a reader who has found events missing from a position on. It fails if an archive can be the reason. */
    public static Mono<?> explainMissingEvents(Statements database, long first, long last) {
        return events(database, first, last)
                .then(Archive.all(database))
                // It has been brought back since the reader looked.
                .filter(all -> all.stream().anyMatch(one -> one.position() >= first))
                .flatMap(all -> Mono.error(Recall.busy()));
    }

    public void mustSpareDays(LocalDate first, LocalDate last) {
        refuse(one -> !one.firstDay().isAfter(last) && !one.lastDay().isBefore(first));
    }

    /** The last archived day of the archives that begin by a day. */
    public Optional<LocalDate> lastDayBegunBy(LocalDate day) {
        return away.stream()
                .filter(one -> !one.firstDay().isAfter(day))
                .map(Archive::lastDay)
                .reduce((earlier, later) -> later);
    }

    private static ArchivedTime of(List<Archive> all) {
        return new ArchivedTime(all.stream().filter(one -> !one.broughtBack()).toList());
    }

    private void refuse(Predicate<Archive> needed) {
        List<String> names = away.stream().filter(needed).map(Archive::name).toList();
        if (!names.isEmpty()) {
            throw Rejection.illegal("That time is archived. Have an administrator bring back "
                    + String.join(", ", names) + ", with sluice archive --bring-back.");
        }
    }
}

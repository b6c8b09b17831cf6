package io.sluice.api.procedures;

import io.sluice.backoffice.archive.Archiver;
import io.sluice.bank.ChannelRules;
import io.sluice.http.Answers;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.ProcedureSearch;
import io.sluice.storage.store.ProcedureTable;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Mono;

/** Lets a reader find a Procedure by its id or a reference, whether or not it has been archived. */
public record ArchivedProcedures(Recall recall) {
    public Mono<Procedure> find(ProcedureId id) {
        Mono<Procedure> stored = ProcedureTable.find(readers(), id);
        return Answers.orNotFound(
                stored.switchIfEmpty(
                        Mono.defer(() -> recall.procedures(List.of(id.value())).then(stored))),
                "Procedure");
    }

    /** Completes once the Procedures with this key or reference are in the database. */
    public Mono<Void> known(String reference) {
        return recall.known(reference, ChannelRules.procedureIdIn(reference));
    }

    /** Refuses a search of archived days. Otherwise it gives the last day whose archived Procedures the search may miss. */
    Mono<Optional<LocalDate>> prepareFor(ProcedureSearch search) {
        if (search.reference() != null) {
            return known(search.reference()).thenReturn(Optional.empty());
        }
        LocalDate last = search.createdTo() == null
                ? LocalDate.MAX
                : TradingDay.dateAt(search.createdTo().minusNanos(1));
        return ArchivedTime.read(readers()).map(archived -> {
            archived.mustSpareDays(search.createdFrom() == null ? last : TradingDay.dateAt(search.createdFrom()), last);
            return search.createdFrom() == null ? archived.lastDayBegunBy(last) : Optional.empty();
        });
    }

    /** The name of its archive. Only an old one that has ended is looked up, so callers who poll cost nothing more. */
    Mono<Optional<String>> nameFor(Procedure procedure, Instant now) {
        boolean old = procedure.state().end()
                && procedure.updatedAt().isBefore(now.minus(Duration.ofDays(Archiver.DAYS_KEPT_AT_LEAST)));
        return old ? Archive.holding(readers(), procedure.id().value()).singleOptional() : Mono.just(Optional.empty());
    }

    private Statements readers() {
        return recall.database().readers();
    }
}

package io.sluice.backoffice.books;

import io.sluice.database.DatabaseAddress;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Label;
import io.sluice.rules.procedure.Terms;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.PostingRow;
import io.sluice.storage.store.StoredJson;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/**
 * Whole lists for a firm's general ledger, each as of one moment. The server works a list out and keeps it, so a slow reader
 * holds no snapshot open, and the node holds only one page.
 */
public final class Extracts {
    private static final int ROWS_AT_ONCE = 2000;
    private static final int MOST_AT_ONCE = 4;
    private static final Semaphore PLACES = new Semaphore(MOST_AT_ONCE);

    private static final String BALANCES = """
            SELECT id, user_id, trade_acc_id, market, account.ccy, available_after, frozen_after, in_transit_after
            FROM account LEFT JOIN LATERAL (%s) last ON true ORDER BY id""".formatted(Debtors.lastPosting("account.id", "?"));

    /** A journal's terms are large, so they come only with the first of each run of its postings. */
    private static final String GENERAL_LEDGER = """
            SELECT posted.*, biz_type, business_key,
                   CASE WHEN biz_type IN ('transfer', 'journal')
                         AND procedure_id IS DISTINCT FROM lag(procedure_id) OVER (ORDER BY batch_id, ordinal) THEN details END
            FROM (SELECT %s FROM posting WHERE created_at >= ? AND created_at < ?) posted JOIN procedure ON id = procedure_id
            ORDER BY batch_id, ordinal""".formatted(PostingRow.COLUMNS.names());

    /** An account at the end of a day. */
    public record Holding(
            long accountId, String userId, String tradeAccId, String market, Currency ccy, Balance balance) {}

    /** A posting, with what its Procedure is and what its caller knows it by. */
    public record Booking(
            PostingRow posting, String bizType, @Nullable String businessKey, Label label) {}

    /** Remembers the terms that came with an earlier row. */
    private static final class BookingReader {
        private long procedureId;
        private Label.@Nullable Source labels;
        private final Map<List<Object>, Integer> postingsAlike = new HashMap<>();

        Booking read(Cells cells) {
            PostingRow row = PostingRow.read(cells);
            String bizType = cells.text();
            String businessKey = cells.optionalText();
            if (row.procedureId() != procedureId) {
                procedureId = row.procedureId();
                postingsAlike.clear();
                Terms.Details details = cells.optional(json -> StoredJson.read(
                        json,
                        Catalogue.lifecycle(Wire.parse(BizType.class, bizType)).detailsType()));
                labels = details instanceof Label.Source source ? source : null;
            }
            if (labels == null) {
                return new Booking(row, bizType, businessKey, Label.NONE);
            }
            List<Object> movement = List.of(row.accountId(), row.fromBook(), row.toBook(), row.amount(), row.ccy());
            int earlierAlike = postingsAlike.merge(movement, 1, Integer::sum) - 1;
            return new Booking(row, bizType, businessKey, labels.labelOf(row.posting(), earlierAlike));
        }
    }

    private Extracts() {}

    /** Every account, by id. */
    public static Flux<List<Holding>> balances(DatabaseAddress database, LocalDate day) {
        return pages(
                database,
                BALANCES,
                cells -> new Holding(
                        cells.int8(),
                        cells.text(),
                        cells.text(),
                        cells.text(),
                        Currency.of(cells.text()),
                        new Balance(cells.int8(), cells.int8(), cells.int8())),
                Books.endOf(day));
    }

    /** Every posting of a day, in the order of their commits. */
    public static Flux<List<Booking>> generalLedger(DatabaseAddress database, LocalDate day) {
        return Flux.defer(() -> pages(
                database, GENERAL_LEDGER, new BookingReader()::read, TradingDay.beginningOf(day), Books.endOf(day)));
    }

    /** At least one page. Nothing here may run on an event loop, not even closing the connection for a caller who has left. */
    private static <T> Flux<List<T>> pages(
            DatabaseAddress database, String sql, Function<Cells, T> reader, Object... values) {
        Flux<List<T>> pages = Flux.using(() -> new BulkSession(database), session -> {
            session.execute("DECLARE wanted NO SCROLL CURSOR WITH HOLD FOR " + sql, values);
            return Flux.<List<T>>generate(
                            next -> next.next(session.list("FETCH " + ROWS_AT_ONCE + " FROM wanted", reader)))
                    .takeUntil(page -> page.size() < ROWS_AT_ONCE);
        });
        return Flux.using(Extracts::takePlace, place -> pages, Semaphore::release)
                .subscribeOn(Schedulers.boundedElastic())
                .cancelOn(Schedulers.boundedElastic());
    }

    private static Semaphore takePlace() {
        if (!PLACES.tryAcquire()) {
            throw Rejection.unavailable(MOST_AT_ONCE + " such exports are running already.");
        }
        return PLACES;
    }
}

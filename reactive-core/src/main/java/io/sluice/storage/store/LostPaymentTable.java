package io.sluice.storage.store;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.rules.restore.LostPayments;
import io.sluice.rules.settings.LostTime;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads the lines of {@code statement_line} that are {@linkplain LostPayments lost payments}. */
public final class LostPaymentTable {
    private static final Columns<Map.Entry<Integer, LostPayments.Among>> WANTED = new Columns<
                    Map.Entry<Integer, LostPayments.Among>>()
            .int4("search", Map.Entry::getKey)
            .text("channel", key -> key.getValue().time().channel())
            .text("ccy", key -> key.getValue().ccy().code())
            .text("first_day", key -> key.getValue().time().firstDay().toString())
            .text("last_day", key -> key.getValue().time().lastDay().toString())
            .int8("smallest", key -> key.getValue().least())
            .int8("largest", key -> key.getValue().most());

    private static final String UNMATCHED = """
            SELECT search, id, day, amount, coalesce(reference, bank_reference, '')
            FROM (%s) wanted JOIN statement_line USING (channel, ccy)
            WHERE procedure_id IS NULL AND amount BETWEEN smallest AND largest
                AND day BETWEEN first_day::date AND last_day::date
            ORDER BY day, id""".formatted(WANTED.select());

    private static final String SELECT = """
            SELECT id, channel, day, amount, ccy, coalesce(reference, bank_reference, ''), counterparty, tie.procedure_id
            FROM statement_line line LEFT JOIN procedure_key tie ON key = 'line-' || line.id AND scope = 'line:' || line.channel""";

    private static final String IN_LOST_TIME = """
            EXISTS (SELECT FROM unnest(?::text[], ?::text[], ?::text[]) lost (name, first_day, last_day)
                    WHERE name = channel AND day BETWEEN first_day::date AND last_day::date)""";

    /**
     * One lost payment.
     *
     * @param tiedTo the withdrawal that has been found to be this payment
     */
    public record Row(
            StrayLine line,
            @Nullable String counterparty,
            @Nullable ProcedureId tiedTo) {}

    private LostPaymentTable() {}

    static Mono<List<Map.Entry<LostPayments.Among, List<StrayLine>>>> among(
            Statements session, Collection<LostPayments.Among> keys) {
        List<LostPayments.Among> searches = List.copyOf(keys);
        return session.query(
                        UNMATCHED,
                        Cells.reading(cells -> {
                            LostPayments.Among search = searches.get(cells.int4());
                            return Map.entry(
                                    search,
                                    new StrayLine(
                                            cells.int8(),
                                            search.time().channel(),
                                            cells.value(LocalDate.class),
                                            new Money(cells.int8(), search.ccy()),
                                            Digits.masked(cells.text())));
                        }),
                        WANTED.bind(IntStream.range(0, searches.size())
                                .mapToObj(index -> Map.entry(index, searches.get(index)))
                                .toList()))
                .map(rows -> Evidence.grouped(rows, Collectors.toList()));
    }

    /**
     * Oldest first.
     *
     * @param only null for all
     */
    public static Mono<Page<Row>> search(
            Statements database, List<LostTime> times, @Nullable List<StrayLine> only, Page.Request page) {
        if (times.isEmpty()) {
            return Mono.just(new Page<>(List.of(), null));
        }
        return new Search()
                .where("amount < 0 AND (line.procedure_id IS NULL OR tie.procedure_id IS NOT NULL)")
                .where(
                        "day >= ?",
                        Collections.min(times.stream().map(LostTime::firstDay).toList()))
                .where(
                        "day <= ?",
                        Collections.max(times.stream().map(LostTime::lastDay).toList()))
                .where(
                        IN_LOST_TIME,
                        ColumnArray.text(times, LostTime::channel),
                        ColumnArray.text(times, lost -> lost.firstDay().toString()),
                        ColumnArray.text(times, lost -> lost.lastDay().toString()))
                .where(
                        "line.procedure_id IS NULL AND id = ANY(?)",
                        only == null ? null : ColumnArray.int8(only, StrayLine::id))
                .where("id > ?", page.after())
                .page(database, SELECT, "id", page.limit(), LostPaymentTable::read);
    }

    private static Page.Entry<Row> read(Cells cells) {
        var line = new StrayLine(
                cells.int8(),
                cells.text(),
                cells.value(LocalDate.class),
                new Money(cells.int8(), Currency.of(cells.text())),
                Digits.masked(cells.text()));
        String counterparty = cells.optionalText();
        long tiedTo = cells.int8();
        return new Page.Entry<>(
                new Row(line, counterparty, tiedTo == 0 ? null : new ProcedureId(tiedTo)), Long.toString(line.id()));
    }
}

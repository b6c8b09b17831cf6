package io.sluice.storage.store;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Restrictions;
import io.sluice.rules.ledger.Unsettled;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An account's {@link Restrictions}, as columns of its row. */
final class RestrictionColumns {
    static final Columns<Restrictions> COLUMNS = new Columns<Restrictions>()
            .text(
                    "unsettled",
                    all -> words(all.unsettled().lots(), lot -> TradingDay.digits(lot.date()) + "=" + lot.minorUnits()))
            .text("overdrawn", all -> words(all.overdrawn(), AccountId::toString))
            .bool("closed", Restrictions::closed);

    private RestrictionColumns() {}

    static Restrictions read(Cells cells) {
        String unsettled = cells.optionalText();
        String overdrawn = cells.optionalText();
        boolean closed = cells.bool();
        return unsettled == null && overdrawn == null && !closed
                ? Restrictions.NONE
                : new Restrictions(
                        new Unsettled(items(unsettled, RestrictionColumns::lot)),
                        items(overdrawn, id -> new AccountId(Long.parseLong(id))),
                        closed);
    }

    private static Unsettled.Lot lot(String word) {
        return new Unsettled.Lot(
                TradingDay.fromDigits(Integer.parseInt(word.substring(0, 8))), Long.parseLong(word.substring(9)));
    }

    private static <T> @Nullable String words(List<T> items, Function<T, String> word) {
        return items.isEmpty() ? null : items.stream().map(word).collect(Collectors.joining(" "));
    }

    private static <T> List<T> items(@Nullable String words, Function<String, T> item) {
        return words == null
                ? List.of()
                : Stream.of(words.split(" ", -1)).map(item).toList();
    }
}

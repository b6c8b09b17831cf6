package io.sluice.statement;

import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.Spelling;
import io.sluice.table.WrittenDates.Written;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a camt statement says besides its entries: its account, balances, page and period. */
final class CamtHeading {
    private record Balance(Money amount, @Nullable LocalDate date, boolean interim) {}

    final CamtPart values;
    private final StatementFormat format;
    private final CamtPart group;
    private final int line;
    private final Spelling spelling;
    private final Map<String, Balance> balances = new LinkedHashMap<>();
    private @Nullable Currency ofUnbooked;

    CamtHeading(StatementFormat format, CamtPart group, int line, Spelling spelling) {
        this.values = new CamtPart(line);
        this.format = format;
        this.group = group;
        this.line = line;
        this.spelling = spelling;
    }

    /** A statement of several days may have each day's balances, and a page in the middle has interim ones. */
    void balance(CamtPart part) {
        String type = part.first("/Tp/CdOrPrtry/Cd");
        Written date = part.time(spelling, "/Dt/Dt", "/Dt/DtTm");
        var balance = new Balance(
                part.amount(),
                date == null ? null : date.local().toLocalDate(),
                type.equals("ITBD") || part.first("/Tp/SubTp/Cd").equals("INTM"));
        String key = type.equals("ITBD") && !balances.containsKey("first")
                ? "first"
                : type.matches("OPBD|PRCD|CLBD|ITBD") ? type : "other";
        boolean opening = type.equals("OPBD") || type.equals("PRCD");
        balances.merge(key, balance, (known, next) -> {
            int order = known.date() == null || next.date() == null
                    ? 0
                    : next.date().compareTo(known.date());
            return (opening ? order < 0 : order >= 0) ? next : known;
        });
    }

    void unbooked(CamtPart entry) {
        ofUnbooked = Currency.find(entry.first("/Amt@Ccy")).orElse(ofUnbooked);
    }

    Tally.Running begin(Tally tally, @Nullable Currency ofEntry) {
        Currency ccy =
                currency(ofEntry).orElseThrow(() -> BadFile.at("Line " + line, "the statement names no currency."));
        return tally.begin(format, values.first("/Acct/Id/IBAN", "/Acct/Id/Othr/Id"), ccy);
    }

    /** The second argument is null if it had no booked entry. */
    void end(Tally tally, Tally.@Nullable Running begun) {
        if (begun == null && format.intraday() && currency(ofUnbooked).isEmpty()) {
            return;
        }
        Tally.Running statement = begun != null ? begun : begin(tally, ofUnbooked);
        Balance stated = balances.getOrDefault("OPBD", balances.get("PRCD"));
        Balance opening = stated != null ? stated : balances.get("first");
        Balance closing = balances.getOrDefault(
                "CLBD", balances.getOrDefault("ITBD", stated != null ? balances.get("first") : null));
        // A report's balances may count entries that earlier reports listed.
        if (!format.intraday()) {
            statement.opening = opening == null ? null : opening.amount();
            statement.closing = closing == null ? null : closing.amount();
        }
        statement.named(
                format.intraday()
                        ? group.first("/MsgId") + " " + values.first("/Id") + " " + group.first("/CreDtTm")
                        : "");
        statement.page = page(opening, closing);
        statement.period = period(opening, closing);
    }

    private Optional<Currency> currency(@Nullable Currency ofEntry) {
        return Currency.find(values.first("/Acct/Ccy"))
                .or(() -> balances.values().stream()
                        .findFirst()
                        .map(balance -> balance.amount().ccy()))
                .or(() -> Optional.ofNullable(ofEntry));
    }

    /** A message's pagination holds for a statement that has none of its own. */
    private StatementPart.Page page(@Nullable Balance opening, @Nullable Balance closing) {
        String number = values.first("/StmtPgntn/PgNb", "/RptPgntn/PgNb", "/NtfctnPgntn/PgNb");
        String last = values.first("/StmtPgntn/LastPgInd", "/RptPgntn/LastPgInd", "/NtfctnPgntn/LastPgInd");
        if (number.isEmpty()) {
            number = group.first("/MsgPgntn/PgNb");
            last = group.first("/MsgPgntn/LastPgInd");
        }
        int page = number.matches("\\d{1,5}") ? Integer.parseInt(number) : 0;
        return new StatementPart.Page(
                Tally.cut(values.first("/ElctrncSeqNb", "/LglSeqNb", "/Id")),
                page,
                page <= 1 && (opening == null || !opening.interim()),
                !last.matches("false|0") && (closing == null || !closing.interim() || !last.isEmpty()));
    }

    private StatementPart.Period period(@Nullable Balance opening, @Nullable Balance closing) {
        Written from = values.time(spelling, "/FrToDt/FrDtTm");
        Written to = values.time(spelling, "/FrToDt/ToDtTm");
        LocalDate closedOn = closing == null ? null : closing.date();
        // A period that ends at midnight of its own last day is given in days, not times.
        boolean timed = to != null
                && (to.hasTime()
                        || (from != null
                                && to.local().isAfter(from.local())
                                && (closedOn == null || to.local().toLocalDate().isAfter(closedOn))));
        Written made = Optional.ofNullable(values.time(spelling, "/CreDtTm"))
                .orElseGet(() -> group.time(spelling, "/CreDtTm"));
        Instant asOf = Stream.of(timed ? to : null, made)
                .filter(Objects::nonNull)
                .map(Written::instant)
                .min(Comparator.naturalOrder())
                .orElse(null);
        LocalDate lastDay = to == null
                ? closedOn
                : timed
                        ? to.inHongKong().minusSeconds(1).toLocalDate()
                        : to.local().toLocalDate();
        LocalDate firstDay = from != null
                ? from.inHongKong().toLocalDate()
                : Camt.firstDay(opening == null ? null : opening.date(), lastDay);
        boolean late = from != null && from.inHongKong().toLocalTime().toSecondOfDay() >= 60;
        return new StatementPart.Period(firstDay, lastDay, late, asOf);
    }
}

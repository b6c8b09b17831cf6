package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.TableFile;
import io.sluice.table.TableRow;
import io.sluice.table.WrittenDates;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A statement in a table. Each account and currency in it is a statement of its own. The first rows under a header settle
 * how its amounts are meant, and the whole table must then bear that out.
 */
final class StatementTable implements TableFile.Sink {
    private static final int SAMPLE_ROWS = 2000;
    private static final int SAMPLE_CHARACTERS = 1 << 21;
    private static final int MAX_ACCOUNTS = 1000;
    private static final int MAX_HEADERS = 100;
    private static final int MOST_BALANCE_ROWS = 10_000;

    private record Key(String account, Currency ccy) {}

    private record Account(Tally.Running statement, TableBalances balances) {}

    private record Row(TableRow cells, String account) {}

    /** The rows under one header. */
    private record Section(RowAmounts amounts, UnreadColumns unread, MinusSigns signs) {}

    private final StatementProfile profile;
    private final Tally tally;
    private final TableNotes notes;
    private final TableTotals totals;
    private final BalanceRows labels = new BalanceRows();
    private final Map<Key, Account> accounts = new LinkedHashMap<>();
    private final Map<List<String>, Section> sections = new HashMap<>();
    private final List<Row> sample = new ArrayList<>();
    /** A balance's currency may show only in the entries after it. */
    private final List<Row> balanceRows = new ArrayList<>();

    private long heldCharacters;
    private List<String> headings = List.of();
    private @Nullable Section section;
    private String account = "";
    private @Nullable TableRow firstEntry;
    private @Nullable TableRow lastEntry;
    private @Nullable TableRow undescribed;

    private StatementTable(StatementProfile profile, Tally tally) {
        this.profile = profile;
        this.tally = tally;
        this.notes = new TableNotes(profile.spelling);
        this.totals = new TableTotals(profile.spelling);
    }

    /** Returns whether it speaks for every currency: it has a column for that, and is not of one named account. */
    static boolean read(Path file, StatementProfile profile, Tally tally) throws IOException {
        var table = new StatementTable(profile, tally);
        Set<String> columns = TableFile.read(file, TableColumns.layout(profile), profile.spelling, table)
                .columns();
        table.settle();
        if (table.accounts.isEmpty() && !columns.contains("currency") && profile.currency != null) {
            table.accountOf(new Key(table.account, profile.currency));
        }
        table.close();
        return columns.contains("currency") && table.account.isEmpty();
    }

    @Override
    public void note(String place, String text) throws IOException {
        String plain = TableRow.narrow(text);
        String before = notes.account;
        notes.take(plain);
        account = notes.account.equals(before) ? account : notes.account;
        if (TableTotals.hasTotal(plain)) {
            settle();
            totals.note(place, plain);
        }
    }

    @Override
    public void accept(TableRow row) throws IOException {
        if (!row.headings().equals(headings)) {
            settle();
            headings = row.headings();
            section = sections.get(headings);
        }
        String named = row.text("account");
        boolean dated = isDated(row);
        account = named.isEmpty() || !dated ? account : named;
        if (labels.takes(row)) {
            holdBalance(new Row(row, named.isEmpty() ? account : named));
        } else if (section != null) {
            take(section, new Row(row, account));
        } else {
            sample.add(new Row(row, account));
            heldCharacters += row.length();
            if (sample.size() == SAMPLE_ROWS || heldCharacters > SAMPLE_CHARACTERS) {
                settle();
            }
        }
    }

    private void holdBalance(Row row) {
        if (balanceRows.size() == MOST_BALANCE_ROWS || row.cells().length() > SAMPLE_CHARACTERS / 1000) {
            throw BadFile.tooLarge(
                    row.cells().place() + ": the table has too many or too long rows of balances. Split it.");
        }
        balanceRows.add(row);
    }

    /** Decides how the sample's amounts are meant, and then reads it. */
    private void settle() throws IOException {
        if (sample.isEmpty()) {
            return;
        }
        List<Row> entries = sample.stream().filter(row -> isEntry(row.cells())).toList();
        TableRow first = (entries.isEmpty() ? sample : entries).get(0).cells();
        RowAmounts usual = RowAmounts.of(
                profile,
                entries.isEmpty()
                        ? List.of(first)
                        : entries.stream().map(Row::cells).toList());
        RowAmounts amounts = readings(usual, first)
                .filter(reading -> agrees(reading, entries))
                .findFirst()
                .orElse(usual);
        var settled = new Section(amounts, new UnreadColumns(amounts, first), new MinusSigns(amounts));
        if (sections.size() == MAX_HEADERS) {
            throw BadFile.tooLarge("The file has more than 100 different headers. Split it.");
        }
        if (Stream.of("reference", "bank-reference", "narrative", "counterparty")
                .noneMatch(first.columns()::contains)) {
            undescribed = first;
        }
        sections.put(headings, settled);
        section = settled;
        for (Row row : sample) {
            take(settled, row);
        }
        sample.clear();
        heldCharacters = 0;
    }

    /** The likeliest comes first. What the profile says is not tried the other way. */
    private Stream<RowAmounts> readings(RowAmounts usual, TableRow first) {
        boolean unsignedDebits = sample.stream().anyMatch(row -> hasUnsignedDebit(usual, row.cells()));
        Stream<Boolean> reversals = profile.negativeDebit != null
                ? Stream.of(usual.minusReverses())
                : Stream.of(unsignedDebits, !unsignedDebits);
        return reversals.flatMap(reverses -> (usual.feeApart() || first.indexOf("fee") < 0
                        ? Stream.of(usual.feeApart())
                        : Stream.of(false, true))
                .map(feeApart -> usual.with(reverses, feeApart)));
    }

    private boolean hasUnsignedDebit(RowAmounts amounts, TableRow row) {
        try {
            RowAmounts.Figure figure = amounts.figure(row, currency(row, profile.currency));
            return isEntry(row) && figure.debit() && figure.written() > 0;
        } catch (Rejection refusedWhenItIsRead) {
            return false;
        }
    }

    private boolean agrees(RowAmounts amounts, List<Row> entries) {
        Map<Key, TableBalances> trial = new HashMap<>();
        try {
            for (Row row : entries) {
                TableRow cells = row.cells();
                Currency ccy = currency(cells, profile.currency);
                if (amounts.booked(cells)) {
                    long moved = amounts.amount(amounts.figure(cells, ccy)) + amounts.fee(cells, ccy);
                    trial.computeIfAbsent(new Key(row.account(), ccy), key -> new TableBalances())
                            .add(cells, when(cells).inHongKong(), moved, balance(cells, ccy));
                }
            }
            if (sample.size() < SAMPLE_ROWS) {
                balanceRows.forEach(row -> state(
                        row,
                        amounts,
                        trial.keySet(),
                        key -> trial.computeIfAbsent(key, absent -> new TableBalances())));
            }
        } catch (Rejection refusedWhenItIsRead) {
            return false;
        }
        return trial.values().stream().allMatch(TableBalances::agree);
    }

    private void take(Section under, Row next) throws IOException {
        TableRow row = next.cells();
        if ((!isDated(row) || (totals.awaitsFigures() && !isEntry(row))) && totals.takes(row, dateColumn(row))) {
            return;
        }
        row.mustFitHeader();
        WrittenDates.Written written = when(row);
        LocalDateTime when = written.booked();
        Currency ccy = currency(row, profile.currency);
        var key = new Key(next.account(), ccy);
        Account own = accountOf(key);
        if (BalanceRows.hasOnlyBalance(row)) {
            own.balances().add(row, when, 0, balance(row, ccy));
            return;
        }
        RowAmounts.Figure figure = under.amounts().figure(row, ccy);
        long amount = under.amounts().amount(figure);
        boolean booked = under.amounts().booked(row);
        totals.add(key, ccy, figure, amount, booked);
        if (!booked) {
            return;
        }
        mustNotHaveSlipped(row);
        under.unread().watch(row, amount);
        under.signs().watch(row, figure);
        Long balance = balance(row, ccy);
        long fee = under.amounts().fee(row, ccy);
        own.balances().add(row, when, amount + fee, balance);
        LocalTime time =
                written.hasTime() ? when.toLocalTime() : row.text("time").isEmpty() ? null : timeOf(row);
        var clues = new StatementEntry.Clues(balance, row.text("counterparty-account"), "", written.otherDay());
        own.statement()
                .add(new StatementEntry(
                        when.toLocalDate(),
                        time,
                        new Money(amount, ccy),
                        Tally.reference(row.code("reference")),
                        Tally.reference(row.code("bank-reference")),
                        row.text("narrative"),
                        row.text("counterparty"),
                        clues,
                        List.of()));
        if (fee != 0) {
            // With the row's references it would count against the row's Procedure.
            own.statement()
                    .add(new StatementEntry(
                            when.toLocalDate(), time, new Money(fee, ccy), "", "", "Fee", "", clues, List.of()));
        }
        firstEntry = firstEntry == null ? row : firstEntry;
        lastEntry = row;
    }

    /** One separator too many in a text moves a debit under the credits. */
    private void mustNotHaveSlipped(TableRow row) {
        if (lastEntry != null
                && row.isWiderThanHeader() != lastEntry.isWiderThanHeader()
                && RowAmounts.hasTwoSides(row)) {
            throw BadFile.at(
                    (row.isWiderThanHeader() ? row : lastEntry).place(),
                    "it has more cells than the other rows. Put quotes around a value that holds the separator.");
        }
    }

    private void close() {
        RowAmounts amounts = section == null ? new RowAmounts(profile, -1, -1, false, false) : section.amounts();
        balanceRows.forEach(row ->
                state(row, amounts, accounts.keySet(), key -> accountOf(key).balances()));
        List<TableRow> unproved = new ArrayList<>();
        boolean proved = true;
        for (Account own : accounts.values()) {
            Rejection contradiction = own.balances().contradiction();
            if (contradiction != null) {
                sections.values().forEach(under -> under.unread().mustBeHarmless(null));
                throw contradiction;
            }
            List<TableRow> rows = own.balances().unproved();
            proved &= rows != null;
            unproved.addAll(rows == null ? List.of() : rows);
            TableBalances.Ends ends = own.balances().ends();
            Tally.Running statement = own.statement();
            statement.opening = ends.opening() == null ? null : new Money(ends.opening(), statement.ccy);
            statement.closing = ends.closing() == null ? null : new Money(ends.closing(), statement.ccy);
            statement.period = new StatementPart.Period(null, null, false, notes.exportedAt);
        }
        for (Section under : sections.values()) {
            under.unread().mustBeHarmless(proved ? unproved : null);
            under.signs().mustBeClear(proved ? unproved : null);
        }
        totals.close();
        labels.mustBeClear(firstEntry, lastEntry, proved ? unproved : null);
        if (undescribed != null && sections.size() > 1) {
            throw BadFile.at(
                    undescribed.place(),
                    "these rows have no reference or narrative, so they may sum up another sheet. Hide or delete their sheet.");
        }
    }

    /** Figures under both debit and credit are the day's totals, and give no balance. */
    private void state(Row stated, RowAmounts amounts, Set<Key> known, Function<Key, TableBalances> balances) {
        TableRow row = stated.cells();
        Key only = known.size() == 1 ? known.iterator().next() : null;
        Currency usual = only != null ? only.ccy() : profile.currency;
        boolean opening = BalanceRows.kindOf(row) == BalanceRows.Kind.OPENING;
        boolean oneSide =
                opening && row.text("debit").isEmpty() != row.text("credit").isEmpty();
        if ((usual == null && row.text("currency").isEmpty())
                || ((row.text("balance") + row.text("amount")).isEmpty() && !oneSide)) {
            return;
        }
        Currency ccy = currency(row, usual);
        Long balance = balance(row, ccy);
        if (balance == null && row.text("amount").isEmpty()) {
            balance = row.amountOrZero("credit", ccy) - Math.abs(row.amountOrZero("debit", ccy));
        } else if (balance == null) {
            long figure = row.amount("amount", ccy).minorUnits();
            balance = !row.textAt(amounts.direction()).isEmpty() && amounts.isDebit(row) ? -Math.abs(figure) : figure;
        }
        String owner = stated.account().isEmpty() && only != null ? only.account() : stated.account();
        balances.apply(new Key(owner, ccy)).stated(opening, balance);
    }

    private Account accountOf(Key key) {
        if (accounts.size() > MAX_ACCOUNTS) {
            throw BadFile.tooLarge(
                    "The table has more than 1,000 accounts. If its account column is the other party's, add it to "
                            + profile.setting("ignored-columns") + ".");
        }
        return accounts.computeIfAbsent(
                key,
                absent ->
                        new Account(tally.begin(StatementFormat.TABLE, key.account(), key.ccy()), new TableBalances()));
    }

    private static boolean isEntry(TableRow row) {
        try {
            when(row);
            return !BalanceRows.hasNoAmount(row);
        } catch (Rejection notADate) {
            return false;
        }
    }

    /** A quick look. Whether it is a true date shows when it is read. */
    private static boolean isDated(TableRow row) {
        String date = row.text(dateColumn(row));
        return !date.isEmpty()
                && (Character.isDigit(date.charAt(0))
                        || (date.matches("[A-Za-z]{3,9}\\W.*\\d\\d.*") && !row.isTotal(dateColumn(row))));
    }

    private static String dateColumn(TableRow row) {
        return row.indexOf("date") < 0 ? "time" : "date";
    }

    private static WrittenDates.Written when(TableRow row) {
        return row.writtenDate(dateColumn(row));
    }

    /** The column may hold a time alone, or with its date. */
    private static @Nullable LocalTime timeOf(TableRow row) {
        LocalTime time = row.time("time");
        try {
            time = time != null ? time : row.date("time").toLocalTime();
        } catch (Rejection notATime) {
            return null;
        }
        return time.equals(LocalTime.MIDNIGHT) ? null : time;
    }

    private static @Nullable Long balance(TableRow row, Currency ccy) {
        return row.text("balance").isEmpty() ? null : row.amount("balance", ccy).minorUnits();
    }

    private static Currency currency(TableRow row, @Nullable Currency usual) {
        return usual != null && row.text("currency").isEmpty() ? usual : row.currency("currency");
    }
}

package io.sluice.backoffice.matching;

import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.Credit;
import io.sluice.rules.cash.incoming.Directory;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.cash.incoming.Quote;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.NoticeReference;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.BankAccountTable;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds, each by an index, the records that could bear on some credits. It blocks. */
record CustomerLookup(Rows rows, MatchTerms terms) {
    /** A name alone suggests no more customers than this. */
    private static final long NAMESAKES_SHOWN = 20;

    private static final String ANNOUNCING = """
        SELECT body FROM unnest($1::int8[], $2::int8[]) amounts (smallest, largest), LATERAL (
            SELECT body FROM document WHERE %s AND %s BETWEEN smallest AND largest OFFSET 0) notices""".formatted(NoticeTable.WAITS, NoticeTable.AMOUNT);

    private static final String CALLED = """
        SELECT user_id FROM unnest($1::text[]) wanted (key), LATERAL (
            SELECT user_id FROM name_key WHERE key = wanted.key LIMIT $2) users""";

    private static final String SHARED = """
            SELECT wanted.key, (SELECT count(*) FROM (SELECT FROM name_key WHERE key = wanted.key LIMIT $2) users)
            FROM unnest($1::text[]) wanted (key)""";

    private record Range(long smallest, long largest) {}

    /** All that deciding needs. */
    Directory forMatching(List<Credit> credits) {
        var directory = new Directory();
        List<BankAccount> bankAccounts = rows.byTexts(
                BankAccountTable.SELECT + " WHERE number_digest = ANY($1)",
                BankAccountTable::read,
                credits.stream().flatMap(credit -> credit.payer().numberDigests().stream()));
        bankAccounts.forEach(directory::add);
        addAccounts(directory, "user_id", bankAccounts.stream().map(BankAccount::userId));
        // The index tells letter cases apart, and people who type do not.
        addAccounts(
                directory,
                "trade_acc_id",
                quotes(credits)
                        .flatMap(quote -> Stream.of(
                                quote.word(), quote.inCapitals(), quote.word().toLowerCase(Locale.ROOT))));
        List<DepositNotice> notices = notices(credits);
        rows.byNumbers(
                        AccountTable.SELECT + " WHERE user_id IN (SELECT user_id FROM account WHERE id = ANY($1))",
                        AccountTable::read,
                        notices.stream().map(notice -> notice.accountId().value()))
                .forEach(directory::add);
        notices.forEach(directory::add);
        rows.byTexts(SHARED, cells -> Map.entry(cells.text(), cells.int8()), nameKeys(credits), 2L)
                .forEach(name -> directory.count(name.getKey(), name.getValue()));
        return directory;
    }

    /** The same, with customers who have nothing but the payer's name. */
    Directory forSuggesting(List<Credit> credits) {
        Directory directory = forMatching(credits);
        addAccounts(
                directory, "user_id", rows.byTexts(CALLED, Cells::text, nameKeys(credits), NAMESAKES_SHOWN).stream());
        return directory;
    }

    private List<DepositNotice> notices(List<Credit> credits) {
        List<DepositNotice> notices = Rows.inPages(
                ranges(credits).stream(),
                page -> rows.list(
                        ANNOUNCING,
                        NoticeTable::read,
                        ColumnArray.int8(page, Range::smallest),
                        ColumnArray.int8(page, Range::largest)));

        notices.addAll(rows.byTexts(
                NoticeTable.SELECT + " WHERE " + NoticeTable.IS_NOTICE + " AND " + NoticeTable.REFERENCE + " = ANY($1)",
                NoticeTable::read,
                quotes(credits).map(Quote::inCapitals).filter(NoticeReference::is)));
        return notices;
    }

    /** The amounts that a notice of one of these credits could have, with none in two ranges. */
    private List<Range> ranges(List<Credit> credits) {
        Deque<Range> ranges = new ArrayDeque<>();
        credits.stream()
                .map(Credit::amount)
                .sorted(Comparator.comparingLong(Money::minorUnits))
                .forEach(amount -> {
                    long largest = amount.minorUnits() + terms.tolerance(amount);
                    Range last = !ranges.isEmpty() && ranges.getLast().largest() >= amount.minorUnits()
                            ? ranges.removeLast()
                            : new Range(amount.minorUnits(), largest);
                    ranges.add(new Range(last.smallest(), Math.max(last.largest(), largest)));
                });
        return List.copyOf(ranges);
    }

    private static Stream<String> nameKeys(List<Credit> credits) {
        return credits.stream().flatMap(credit -> credit.names().stream()).flatMap(name -> name.searchKeys().stream());
    }

    private void addAccounts(Directory directory, String column, Stream<String> values) {
        rows.byTexts(AccountTable.SELECT + " WHERE " + column + " = ANY($1)", AccountTable::read, values)
                .forEach(directory::add);
    }

    private static Stream<Quote> quotes(List<Credit> credits) {
        return credits.stream().flatMap(credit -> credit.quotes().stream());
    }
}

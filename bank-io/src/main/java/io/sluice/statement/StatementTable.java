package io.sluice.statement;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.reconciliation.StatementEntry;
import io.sluice.table.Layout;
import io.sluice.table.TableFile;
import io.sluice.table.TableRow;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A statement in CSV or xlsx. Each currency in it is a statement of its own. */
final class StatementTable {
    static final Map<String, List<String>> HEADINGS = Map.ofEntries(
            column("date", "booking date", "transaction date", "交易日期", "日期"),
            column("reference", "ref", "customer reference", "参考号", "业务参考号", "參考編號"),
            column("bank-reference", "流水号", "交易流水号", "银行流水号"),
            column("amount", "金额", "交易金额", "金額"),
            column("debit", "debit amount", "支出", "支出金额", "借方金额", "借方发生额"),
            column("credit", "credit amount", "收入", "收入金额", "存入", "贷方金额", "贷方发生额"),
            column("direction", "dr/cr", "cr/dr", "d/c", "debit/credit", "credit/debit", "借贷标志", "收/支"),
            column("currency", "ccy", "币种", "幣種", "貨幣"),
            column("balance", "余额", "账户余额", "餘額", "結餘"),
            column("narrative", "description", "摘要"),
            column("counterparty", "对方户名", "對方戶名"));
    private static final Set<String> DEBIT = Set.of("d", "dr", "dbit", "debit", "借", "支", "支出");
    private static final Set<String> CREDIT = Set.of("c", "cr", "crdt", "credit", "贷", "貸", "收", "收入");
    private static final Pattern BALANCE_ROW = Pattern.compile("(?i)(?:opening|closing) balance:?|期[初末][余餘][额額]");

    /** The running balances of one currency's first and last rows, each before and after that row's amount. */
    private static final class Ends {
        final Tally.Running statement;
        long @Nullable [] first;
        long @Nullable [] last;

        Ends(Tally.Running statement) {
            this.statement = statement;
        }

        /** Some banks list the newest row first, which shows in the way that the balances add up. */
        void close() {
            if (first != null && last != null) {
                boolean newestFirst =
                        first[0] + statement.movement != last[1] && last[0] + statement.movement == first[1];
                statement.opening = new Money(newestFirst ? last[0] : first[0], statement.ccy);
                statement.closing = new Money(newestFirst ? first[1] : last[1], statement.ccy);
            }
        }
    }

    private final StatementProfile profile;
    private final Tally tally;
    private final Map<Currency, Ends> currencies = new HashMap<>();

    private StatementTable(StatementProfile profile, Tally tally) {
        this.profile = profile;
        this.tally = tally;
    }

    /** Returns whether the table has a column for the currency. */
    static boolean read(Path file, StatementProfile profile, Tally tally) throws IOException {
        var table = new StatementTable(profile, tally);
        boolean anyCurrency = TableFile.read(file, layout(profile), profile.spelling(), table::take)
                .contains("currency");
        if (!anyCurrency) {
            table.endsOf(requireNonNull(profile.currency()));
        }
        table.currencies.values().forEach(Ends::close);
        return anyCurrency;
    }

    private static Layout layout(StatementProfile profile) {
        Map<String, List<String>> headings = new LinkedHashMap<>(HEADINGS);
        profile.headings().forEach((column, heading) -> {
            // Put last, so that it wins over another column's usual heading.
            headings.remove(column);
            headings.put(column, List.of(heading));
        });
        String prefix = profile.spelling().settingPrefix();
        return Layout.of(
                headings,
                found -> found.contains("date")
                        && (found.contains("reference") || found.contains("bank-reference"))
                        && (found.contains("amount") || (found.contains("debit") && found.contains("credit")))
                        && (found.contains("currency") || profile.currency() != null),
                "date, reference, amount (or debit and credit) and currency. For other headings set %scolumn-NAME, and for one currency throughout, %scurrency"
                        .formatted(prefix, prefix));
    }

    private void take(TableRow row) throws IOException {
        if (row.isTotal("date")
                || Stream.of("date", "reference", "narrative")
                        .anyMatch(
                                column -> BALANCE_ROW.matcher(row.text(column)).matches())) {
            return;
        }
        row.mustFitHeader();
        LocalDateTime when = row.date("date");
        Currency ccy = profile.currency() != null && row.text("currency").isEmpty()
                ? profile.currency()
                : row.currency("currency");
        long amount = amount(row, ccy);
        Ends ends = endsOf(ccy);
        ends.statement.add(new StatementEntry(
                when.toLocalDate(),
                when.toLocalTime().equals(LocalTime.MIDNIGHT) ? null : when.toLocalTime(),
                new Money(amount, ccy),
                Tally.reference(row.code("reference")),
                Tally.reference(row.code("bank-reference")),
                row.text("narrative"),
                row.text("counterparty"),
                List.of()));
        if (row.text("balance").isEmpty()) {
            ends.last = null;
        } else {
            long balance = row.amount("balance", ccy).minorUnits();
            ends.last = new long[] {balance - amount, balance};
            ends.first = ends.statement.entries == 1 ? ends.last : ends.first;
        }
    }

    private Ends endsOf(Currency ccy) {
        return currencies.computeIfAbsent(ccy, key -> new Ends(tally.begin("", ccy)));
    }

    private static long amount(TableRow row, Currency ccy) {
        if (!row.columns().contains("debit") || !row.columns().contains("credit")) {
            long amount = row.amount("amount", ccy).minorUnits();
            return row.columns().contains("direction") ? directed(row, amount) : amount;
        }
        if (row.text("debit").isEmpty() && row.text("credit").isEmpty()) {
            throw row.fault("debit", "is empty, and so is the credit");
        }
        long debit = row.amountOrZero("debit", ccy);
        long credit = row.amountOrZero("credit", ccy);
        if (debit != 0 && credit != 0) {
            throw row.fault("debit", "stands beside a credit. A row has one or the other");
        }
        if (debit < 0) {
            throw row.fault(
                    "debit",
                    "could be a debit or the reversal of one. Write debits without a sign, or use one signed amount column");
        }
        return credit - debit;
    }

    private static long directed(TableRow row, long amount) {
        String direction = Layout.fold(row.text("direction"));
        if (DEBIT.contains(direction)) {
            return -Math.abs(amount);
        }
        if (!CREDIT.contains(direction) || amount < 0) {
            throw row.fault("direction", "must be debit or credit, and fit the amount's sign");
        }
        return amount;
    }

    private static Map.Entry<String, List<String>> column(String name, String... others) {
        return Map.entry(name, Stream.concat(Stream.of(name), Stream.of(others)).toList());
    }
}

package io.sluice.statement;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.Layout;
import io.sluice.table.TableFile;
import io.sluice.table.TableRow;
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

    /** Two for each currency are all that count. */
    private static final int MOST_BALANCE_ROWS = 1000;

    private final StatementProfile profile;
    private final Tally tally;
    private final Map<Currency, TableBalances> currencies = new HashMap<>();
    private final List<TableRow> balanceRows = new ArrayList<>();

    private StatementTable(StatementProfile profile, Tally tally) {
        this.profile = profile;
        this.tally = tally;
    }

    /** Returns whether the table has a column for the currency. */
    static boolean read(Path file, StatementProfile profile, Tally tally) throws IOException {
        var table = new StatementTable(profile, tally);
        boolean anyCurrency = TableFile.read(file, layout(profile), profile.spelling(), table::take)
                .columns()
                .contains("currency");
        if (!anyCurrency) {
            table.balancesOf(requireNonNull(profile.currency()));
        }
        table.balanceRows.forEach(table::takeBalance);
        table.currencies.values().forEach(TableBalances::close);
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
        if (row.isTotal("date")) {
            return;
        }
        if (statesBalance(row)) {
            // Its currency may show only in the entries after it.
            if (balanceRows.size() < MOST_BALANCE_ROWS) {
                balanceRows.add(row);
            }
            return;
        }
        row.mustFitHeader();
        LocalDateTime when = row.date("date");
        Currency ccy = currency(row, profile.currency());
        long amount = amount(row, ccy);
        TableBalances balances = balancesOf(ccy);
        balances.statement.add(new StatementEntry(
                when.toLocalDate(),
                when.toLocalTime().equals(LocalTime.MIDNIGHT) ? null : when.toLocalTime(),
                new Money(amount, ccy),
                Tally.reference(row.code("reference")),
                Tally.reference(row.code("bank-reference")),
                row.text("narrative"),
                row.text("counterparty"),
                List.of()));
        balances.added(when, amount, row.text("balance").isEmpty() ? null : row.amount("balance", ccy));
    }

    /** An entry's own narrative may say "Closing balance". It then has a reference, and an amount that is not its balance. */
    private static boolean statesBalance(TableRow row) {
        if (label(row, "date") != null || label(row, "reference") != null) {
            return true;
        }
        if (label(row, "narrative") == null) {
            return false;
        }
        boolean referenced = Stream.of("reference", "bank-reference")
                .map(column -> Tally.reference(row.text(column)))
                .anyMatch(reference -> !reference.matches("(?i)|[BC]/?[FD]"));
        return !referenced
                || Stream.of("amount", "debit", "credit")
                        .map(column -> unsigned(row, column))
                        .allMatch(figure -> figure.matches("[0.,]*") || figure.equals(unsigned(row, "balance")));
    }

    /** Figures under debit and credit may be the day's totals, so they give no balance. */
    private void takeBalance(TableRow row) {
        Currency only = currencies.size() == 1 ? currencies.keySet().iterator().next() : profile.currency();
        if ((only == null && row.text("currency").isEmpty()) || (row.text("balance") + row.text("amount")).isEmpty()) {
            return;
        }
        Currency ccy = currency(row, only);
        Money balance = row.amount(row.text("balance").isEmpty() ? "amount" : "balance", ccy);
        if (row.text("balance").isEmpty() && !row.text("direction").isEmpty()) {
            balance = new Money(directed(row, balance.minorUnits()), ccy);
        }
        boolean opening = Stream.of("date", "reference", "narrative")
                .map(column -> label(row, column))
                .anyMatch(label -> label != null && label.matches("(?i)opening.*|期初.*"));
        balancesOf(ccy).stated(opening, balance);
    }

    private static @Nullable String label(TableRow row, String column) {
        String text = row.text(column);
        return BALANCE_ROW.matcher(text).matches() ? text : null;
    }

    private static String unsigned(TableRow row, String column) {
        return row.text(column).replaceAll("[^\\p{Nd}.,]", "");
    }

    private static Currency currency(TableRow row, @Nullable Currency usual) {
        return usual != null && row.text("currency").isEmpty() ? usual : row.currency("currency");
    }

    private TableBalances balancesOf(Currency ccy) {
        return currencies.computeIfAbsent(ccy, key -> new TableBalances(tally.begin("", ccy)));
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

package io.sluice.storage.store;

import io.sluice.money.Currency;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.procedure.OpenWithdrawals;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code account}. */
public final class AccountTable {
    private static final Columns<Account> ID =
            new Columns<Account>().int8("id", account -> account.id().value());

    private static final Columns<Account> MONEY = new Columns<Account>()
            .int8("available", account -> account.balance().available())
            .int8("frozen", account -> account.balance().frozen())
            .int8("in_transit", account -> account.balance().inTransit())
            .text("day_totals", account -> write(account.dayTotals()));

    private static final Columns<Account.Identity> IDENTITY = new Columns<Account.Identity>()
            .text("trade_acc_id", Account.Identity::tradeAccId)
            .text("market", identity -> identity.market().name())
            .text("ccy", identity -> identity.ccy().code());

    static final RevisedTable<Account> WHOLE = new RevisedTable<>(
            "account",
            Account::revision,
            ID,
            new Columns<Account>()
                    .text("user_id", account -> account.profile().userId())
                    .and(IDENTITY, account -> account.profile().identity())
                    .int8("first_id", account -> account.firstId().value()),
            new Columns<Account>()
                    .text("holder_name", account -> account.profile().holderName())
                    .text("aliases", account -> writeAliases(account.profile().aliases()))
                    .bool("suspended", account -> account.profile().suspended())
                    .int8("credit_limit", account -> account.profile().creditLimit())
                    .bool("outside_funds", account -> account.profile().outsideFunds())
                    .and(MONEY, account -> account)
                    .and(RestrictionColumns.COLUMNS, Account::restrictions));

    /** Nearly every update changes only the money. */
    static final RevisedTable<Account> MONEY_ONLY =
            new RevisedTable<>("account", Account::revision, ID, new Columns<>(), MONEY).updatedAs("balance_change");

    public static final String SELECT = "SELECT " + WHOLE.columnNames() + " FROM account";

    /** Each account with its user's first. Every writer locks in id order, so two batches never wait for each other. */
    private static final String LOCK = SELECT + """
             WHERE id = ANY($1::int8[] || ARRAY(SELECT first_id FROM account WHERE id = ANY($1) AND first_id <> id))
            ORDER BY id FOR NO KEY UPDATE""";

    private static final String BY_IDENTITY = "SELECT %s, id FROM account JOIN (%s) wanted USING (%s)"
            .formatted(IDENTITY.names(), IDENTITY.select(), IDENTITY.names());

    private AccountTable() {}

    static Mono<List<Account>> lock(Statements session, Collection<AccountId> ids, boolean skipBusy) {
        String sql = skipBusy ? LOCK + " SKIP LOCKED" : LOCK;
        return session.query(sql, Cells.reading(AccountTable::read), ColumnArray.int8(ids, AccountId::value));
    }

    static Mono<List<AccountId>> existing(Statements session, Collection<AccountId> ids) {
        return session.query(
                "SELECT id FROM account WHERE id = ANY($1)",
                Cells.reading(cells -> new AccountId(cells.int8())),
                ColumnArray.int8(ids, AccountId::value));
    }

    static Mono<List<Map.Entry<Account.Identity, AccountId>>> identify(
            Statements session, Collection<Account.Identity> identities) {
        return session.query(
                BY_IDENTITY,
                Cells.reading(cells -> Map.entry(readIdentity(cells), new AccountId(cells.int8()))),
                IDENTITY.bind(identities));
    }

    static Mono<List<Map.Entry<Account.FirstOf, AccountId>>> firsts(
            Statements session, Collection<Account.FirstOf> wanted) {
        return session.query(
                "SELECT user_id, id FROM account WHERE user_id = ANY($1) AND id = first_id",
                Cells.reading(cells -> Map.entry(new Account.FirstOf(cells.text()), new AccountId(cells.int8()))),
                ColumnArray.text(wanted, Account.FirstOf::userId));
    }

    static Mono<List<Map.Entry<Account.Users, List<String>>>> users(
            Statements session, Collection<Account.Users> wanted) {
        return session.query(
                "SELECT trade_acc_id, array_agg(DISTINCT user_id) FROM account WHERE trade_acc_id = ANY($1) GROUP BY 1",
                Cells.reading(
                        cells -> Map.entry(new Account.Users(cells.text()), List.of(cells.value(String[].class)))),
                ColumnArray.text(wanted, Account.Users::tradeAccId));
    }

    public static Mono<Account> find(Statements database, AccountId id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(AccountTable::read), id.value());
    }

    public static Mono<List<Account>> findAll(Statements database, Collection<AccountId> ids) {
        return database.query(
                SELECT + " WHERE id = ANY($1)",
                Cells.reading(AccountTable::read),
                ColumnArray.int8(ids, AccountId::value));
    }

    public static Mono<Page<Account>> search(
            Statements database, @Nullable String userId, @Nullable String tradeAccId, Page.Request page) {
        return new Search()
                .where("user_id = ?", userId)
                .where("trade_acc_id = ?", tradeAccId)
                .where("id < ?", page.after())
                .page(database, SELECT, "id DESC", page.limit(), cells -> {
                    Account account = read(cells);
                    return new Page.Entry<>(account, account.id().toString());
                });
    }

    public static Account read(Cells cells) {
        var id = new AccountId(cells.int8());
        String userId = cells.text();
        Account.Identity identity = readIdentity(cells);
        var firstId = new AccountId(cells.int8());
        int revision = cells.int4();
        var profile = new Account.Profile(
                userId,
                identity,
                cells.text(),
                readAliases(cells.optionalText()),
                cells.bool(),
                cells.int8(),
                cells.bool());
        var balance = new Balance(cells.int8(), cells.int8(), cells.int8());
        return new Account(
                id, revision, profile, balance, firstId, readTotals(cells.text()), RestrictionColumns.read(cells));
    }

    private static Account.Identity readIdentity(Cells cells) {
        return new Account.Identity(cells.text(), Market.valueOf(cells.text()), Currency.of(cells.text()));
    }

    private static @Nullable String writeAliases(List<String> aliases) {
        return aliases.isEmpty() ? null : StoredJson.write(aliases);
    }

    private static List<String> readAliases(@Nullable String json) {
        return json == null ? List.of() : List.of(StoredJson.read(json, String[].class));
    }

    /** The column {@code day_totals}, such as "out:HKD:20270205=1000 in:USD:20270205=50". */
    public static String write(DayTotals totals) {
        var text = new StringJoiner(" ");
        totals.minorUnits()
                .forEach((day, total) -> text.add(Wire.name(day.direction()) + ":" + day.ccy() + ":"
                        + TradingDay.digits(day.date()) + "=" + total));
        return text.toString();
    }

    private static DayTotals readTotals(String text) {
        Map<DayTotals.Day, Long> totals = new LinkedHashMap<>();
        for (String total : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
            int ccy = total.indexOf(':') + 1;
            int date = total.indexOf(':', ccy) + 1;
            var day = new DayTotals.Day(
                    total.startsWith("out:")
                            ? DayTotals.Direction.OUT
                            : Wire.parse(DayTotals.Direction.class, total.substring(0, ccy - 1)),
                    total.substring(ccy, date - 1),
                    TradingDay.fromDigits(Integer.parseInt(total, date, date + 8, 10)));
            totals.put(day, Long.parseLong(total, date + 9, total.length(), 10));
        }
        return new DayTotals(totals);
    }

    static Mono<List<Map.Entry<OpenWithdrawals, List<ProcedureId>>>> openWithdrawals(
            Statements session, Collection<OpenWithdrawals> wanted) {
        return session.query(
                """
                SELECT account_id, array_agg(id ORDER BY id) FROM procedure
                WHERE account_id = ANY($1) AND biz_type = 'cash_withdraw'
                  AND state NOT LIKE 'end\\_ok/%' AND state >= 'new/' AND state < 'pending0'
                GROUP BY 1""",
                Cells.reading(cells -> Map.entry(
                        new OpenWithdrawals(new AccountId(cells.int8())),
                        Stream.of(cells.value(Long[].class))
                                .map(ProcedureId::new)
                                .toList())),
                ColumnArray.int8(wanted, key -> key.accountId().value()));
    }
}

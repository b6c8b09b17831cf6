package io.sluice.storage.store;

import io.sluice.rules.ledger.Account;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * A search for customers by what support is told on the phone. What is null does not narrow it.
 *
 * @param lastFour the end of the number of one of the user's bank accounts
 */
public record CustomerSearch(
        @Nullable String userId,
        @Nullable String holderName,
        @Nullable String lastFour) {

    public static final CustomerSearch ANYONE = new CustomerSearch(null, null, null);

    public static CustomerSearch byName(String holderName) {
        return new CustomerSearch(null, holderName, null);
    }

    public static CustomerSearch byLastFour(String lastFour) {
        return new CustomerSearch(null, null, lastFour);
    }

    public static Mono<Map<Long, String>> holderNames(Statements database, Collection<Long> accounts) {
        return database.query(
                        "SELECT id, holder_name FROM account WHERE id = ANY($1)",
                        Cells.reading(cells -> Map.entry(cells.int8(), cells.text())),
                        ColumnArray.int8(accounts, id -> id))
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Newest first. */
    public Mono<Page<Account>> accounts(Statements database, @Nullable String tradeAccId, Page.Request page) {
        Mono<Search> search = equals(ANYONE)
                ? Mono.fromSupplier(Search::new)
                : accountIds(database).map(ids -> new Search().where("id = ANY(?)", ColumnArray.int8(ids, id -> id)));
        return search.flatMap(among -> among.where("trade_acc_id = ?", tradeAccId)
                .where("id < ?", page.after())
                .page(database, AccountTable.SELECT, "id DESC", page.limit(), cells -> {
                    Account account = AccountTable.read(cells);
                    return new Page.Entry<>(account, account.id().toString());
                }));
    }

    /** Every account that it finds. It must narrow by something. */
    Mono<List<Long>> accountIds(Statements database) {
        List<Mono<List<Long>>> lookUps = new ArrayList<>();
        if (userId != null) {
            lookUps.add(
                    database.query("SELECT id FROM account WHERE user_id = $1", Cells.reading(Cells::int8), userId));
        }
        if (holderName != null) {
            lookUps.add(NameKeys.accountsOf(database, holderName));
        }
        if (lastFour != null) {
            lookUps.add(database.query(
                    "SELECT id FROM account WHERE user_id = ANY(ARRAY(SELECT user_id FROM bank_account WHERE number_masked = $1))",
                    Cells.reading(Cells::int8),
                    BankAccountTable.masked(lastFour)));
        }
        return Flux.concat(lookUps)
                .reduce((some, others) ->
                        some.stream().filter(new HashSet<>(others)::contains).toList());
    }
}

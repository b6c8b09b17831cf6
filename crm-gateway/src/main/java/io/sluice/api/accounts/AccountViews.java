package io.sluice.api.accounts;

import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.AccountTable;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Shows accounts. What is withdrawable depends on the time, and on what the user's first account knows of overdrafts. */
public record AccountViews(Database database, InstantSource clock) {
    public Mono<AccountView> of(Account account) {
        return of(List.of(account)).map(views -> views.get(0));
    }

    public Mono<Page<AccountView>> of(Page<Account> page) {
        return of(page.data()).map(views -> new Page<>(views, page.nextCursor()));
    }

    public Mono<List<AccountView>> of(List<Account> accounts) {
        Map<AccountId, Account> known = new HashMap<>();
        accounts.forEach(account -> known.put(account.id(), account));
        List<AccountId> missing = accounts.stream()
                .map(Account::firstId)
                .filter(id -> !known.containsKey(id))
                .toList();
        Mono<List<Account>> firsts =
                missing.isEmpty() ? Mono.just(List.of()) : AccountTable.findAll(database.readers(), missing);
        return firsts.map(found -> {
            found.forEach(first -> known.put(first.id(), first));
            Instant now = clock.instant();
            return accounts.stream()
                    .map(account -> AccountView.of(account, known.getOrDefault(account.firstId(), account), now))
                    .toList();
        });
    }
}

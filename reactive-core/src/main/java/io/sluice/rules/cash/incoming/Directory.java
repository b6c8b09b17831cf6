package io.sluice.rules.cash.incoming;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.reconciliation.LineClaim;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records that could bear on some credits, arranged so that each credit finds its own without a search. */
public final class Directory {
    /** An account, with its names read. */
    record Customer(Account account, List<Name> names) {
        AccountId id() {
            return account.id();
        }

        String userId() {
            return account.profile().userId();
        }

        boolean takes(Money amount) {
            return LineClaim.inCurrencyOf(account, amount).ccy().equals(account.ccy());
        }

        boolean anyName(List<Name> payers, BiPredicate<Name, Name> test) {
            for (Name payer : payers) {
                for (Name own : names) {
                    if (test.test(payer, own)) {
                        return true;
                    }
                }
            }
            return false;
        }
    }

    /** A waiting notice, and whose it is. */
    record Announcement(DepositNotice notice, Customer customer) {}

    private final Map<AccountId, Customer> customers = new HashMap<>();
    private final Map<String, List<Customer>> byUser = new HashMap<>();
    private final Map<String, List<Customer>> byTradingAccount = new HashMap<>();
    private final Map<String, List<Customer>> byName = new HashMap<>();
    private final Map<String, List<BankAccount>> byDigest = new HashMap<>();
    private final Map<String, DepositNotice> byReference = new HashMap<>();
    private final Map<AccountId, List<DepositNotice>> byAccount = new HashMap<>();
    private final NavigableMap<Long, List<Announcement>> byAmount = new TreeMap<>();
    private final Map<String, Long> usersByName = new HashMap<>();

    public void add(Account account) {
        if (!customers.containsKey(account.id())) {
            var customer = new Customer(account, Name.allOf(account));
            customers.put(account.id(), customer);
            file(byUser, customer.userId(), customer);
            file(byTradingAccount, account.profile().identity().tradeAccId().toUpperCase(Locale.ROOT), customer);
            customer.names().forEach(name -> name.indexKeys().forEach(key -> file(byName, key, customer)));
        }
    }

    /** One that was altered in the database proves nothing. */
    public void add(BankAccount account) {
        if (!account.altered()) {
            file(byDigest, account.number().digest(), account);
        }
    }

    /** In place of what was known of it. Its account must have been added. */
    public void add(DepositNotice notice) {
        DepositNotice old = byReference.put(notice.reference(), notice);
        long amount = notice.announced().amount().minorUnits();
        if (old != null) {
            requireNonNull(byAccount.get(old.accountId())).remove(old);
            byAmount.computeIfAbsent(amount, none -> new ArrayList<>())
                    .removeIf(one -> one.notice().id().equals(old.id()));
        }
        file(byAccount, notice.accountId(), notice);
        if (notice.stage() == DepositNotice.Stage.WAITING) {
            file(byAmount, amount, new Announcement(notice, customer(notice.accountId())));
        }
    }

    /** Notes how many of all the firm's users have a name with this key. */
    public void count(String nameKey, long users) {
        usersByName.put(nameKey, users);
    }

    Customer customer(AccountId id) {
        return requireNonNull(customers.get(id));
    }

    List<Customer> ofUser(String userId) {
        return byUser.getOrDefault(userId, List.of());
    }

    List<Customer> tradingAs(Quote quote) {
        return byTradingAccount.getOrDefault(quote.inCapitals(), List.of());
    }

    Stream<Customer> called(Name name) {
        return name.searchKeys().stream().flatMap(key -> byName.getOrDefault(key, List.of()).stream());
    }

    long usersCalled(Name name) {
        return name.searchKeys().stream()
                .mapToLong(key -> usersByName.getOrDefault(key, 0L))
                .max()
                .orElse(0);
    }

    List<BankAccount> numbered(String digest) {
        return byDigest.getOrDefault(digest, List.of());
    }

    @Nullable
    DepositNotice notice(Quote quote) {
        return byReference.get(quote.inCapitals());
    }

    List<DepositNotice> noticesOf(AccountId account) {
        return byAccount.getOrDefault(account, List.of());
    }

    Collection<List<Announcement>> announcing(long least, long most) {
        return byAmount.subMap(least, true, most, true).values();
    }

    private static <K, V> void file(Map<K, List<V>> index, K key, V value) {
        index.computeIfAbsent(key, first -> new ArrayList<>(1)).add(value);
    }
}

package io.sluice.rules.payments.journal;

import io.sluice.money.Currency;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.Draft;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The users in a journal. A debit of one and a credit of another is a transfer between them, though it goes through a
 * clearing account, and it has to pass what such a transfer would.
 */
final class Parties {
    private record Wallet(String userId, Currency ccy) {}

    private final Decision decision;
    private final Map<String, List<Stake>> byUser = new LinkedHashMap<>();
    private final Map<Wallet, Long> net = new LinkedHashMap<>();
    private final Map<Currency, Long> gains = new HashMap<>();

    Parties(Draft draft) {
        decision = draft.decision();
        for (Stake stake : Stake.all(Journal.details(draft.terms()).legs())) {
            Wallet wallet = wallet(stake);
            byUser.computeIfAbsent(wallet.userId(), user -> new ArrayList<>()).add(stake);
            net.merge(wallet, stake.netOfClearing(), Long::sum);
        }
        net.forEach((wallet, change) -> gains.merge(wallet.ccy(), Math.max(0, change), Long::sum));
    }

    /** Each user's accounts. */
    Collection<List<Stake>> users() {
        return byUser.values();
    }

    /** The most that can be going from this account to other users. */
    long passedOnBy(Stake stake) {
        return stake.netOfClearing() >= 0 ? 0 : Math.min(-stake.netOfClearing(), passedOn(wallet(stake)));
    }

    /** What each user passes to others in each currency, under one of the accounts that it comes from. */
    List<Share> passedOn() {
        Set<Wallet> seen = new HashSet<>();
        return byUser.values().stream()
                .flatMap(List::stream)
                .filter(stake -> passedOnBy(stake) > 0 && seen.add(wallet(stake)))
                .map(stake -> new Share(stake.side(), passedOn(wallet(stake))))
                .toList();
    }

    /** No rate is known, so where others gain in another currency, all that this user pays may be going to them. */
    private long passedOn(Wallet wallet) {
        long paid = Math.max(0, -net.getOrDefault(wallet, 0L));
        boolean exchanged = gains.keySet().stream()
                .anyMatch(ccy -> !ccy.equals(wallet.ccy()) && gainOfOthers(new Wallet(wallet.userId(), ccy)) > 0);
        return exchanged ? paid : Math.min(paid, gainOfOthers(wallet));
    }

    private long gainOfOthers(Wallet wallet) {
        return gains.getOrDefault(wallet.ccy(), 0L) - Math.max(0, net.getOrDefault(wallet, 0L));
    }

    private Wallet wallet(Stake stake) {
        Account account = decision.get(stake.accountId());
        return new Wallet(account.profile().userId(), account.ccy());
    }
}

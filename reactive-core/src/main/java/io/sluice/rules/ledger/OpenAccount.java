package io.sluice.rules.ledger;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Wire;
import java.util.List;
import java.util.Set;

/**
 * Registers an account. Registering it again for the same user returns the first, unchanged.
 *
 * @param stated the terms that the caller gave, on which a repeat must agree with the account as it now is
 */
public record OpenAccount(Account.Profile profile, Set<Term> stated, Actor actor) implements Command<Created<Account>> {
    /** Named as the request's fields. */
    public enum Term {
        HOLDER_NAME,
        ALIASES,
        CREDIT_LIMIT,
        FUNDS
    }

    public OpenAccount(Account.Profile profile, Actor actor) {
        this(profile, Set.of(Term.values()), actor);
    }

    /** The user comes first, so that one user's accounts share a queue and do not race to be the first. */
    @Override
    public List<Key<?>> needs() {
        return List.of(firstOfUser(), profile.identity());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Account> decide(Decision decision) {
        actor.mustHave(Grant.ACCOUNTS);
        AccountId existing = decision.find(profile.identity());
        if (existing != null) {
            Account first = decision.get(existing);
            mustAgreeWith(first);
            return new Created<>(first, false);
        }
        profile.mustHaveNoCreditOutside();
        if (profile.creditLimit() > 0) {
            actor.mustHave(Grant.CREDIT);
        }
        var id = new AccountId(decision.newId());
        if (decision.find(firstOfUser()) == null) {
            decision.put(firstOfUser(), id);
        }
        var account = new Account(id, 1, profile, Balance.ZERO, decision.get(firstOfUser()), DayTotals.NONE);
        decision.put(profile.identity(), id);
        Accounts.save(decision, null, account, "opened", actor, null);
        return new Created<>(account, true);
    }

    private void mustAgreeWith(Account first) {
        if (!first.profile().userId().equals(profile.userId())) {
            throw new Rejection(
                    Rejection.Code.DUPLICATE_BUSINESS_KEY,
                    "trade_acc_id",
                    "trade_acc_id already has an account in this market and currency, for another user");
        }
        for (Term term : Term.values()) {
            if (stated.contains(term)) {
                RepeatedRequests.mustAgree(
                        Wire.name(term), value(term, first.profile()), value(term, profile), "account " + first.id());
            }
        }
    }

    private static Object value(Term term, Account.Profile of) {
        return switch (term) {
            case HOLDER_NAME -> of.holderName();
            case ALIASES -> Set.copyOf(of.aliases());
            case CREDIT_LIMIT -> of.creditLimit();
            case FUNDS -> of.funds();
        };
    }

    private Account.FirstOf firstOfUser() {
        return new Account.FirstOf(profile.userId());
    }
}

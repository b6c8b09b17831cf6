package io.sluice.rules.ledger;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes an account's terms. What is null stays as it is. */
public record AmendAccount(
        AccountId id,
        @Nullable String holderName,
        @Nullable List<String> aliases,
        @Nullable String creditLimit,
        Actor actor,
        String remark)
        implements Command<Account> {

    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Account decide(Decision decision) {
        actor.mustHave(Grant.ACCOUNTS, Grant.CREDIT, Grant.NAMES);
        Account account = decision.getOrReject(id, () -> Rejection.notFound("account"));
        Account.Profile old = account.profile();
        var amended = new Account.Profile(
                old.userId(),
                old.identity(),
                Objects.requireNonNullElse(holderName, old.holderName()),
                Objects.requireNonNullElse(aliases, old.aliases()),
                old.suspended(),
                creditLimit == null ? old.creditLimit() : limit(creditLimit, account.ccy()),
                old.outsideFunds());
        amended.mustHaveNoCreditOutside();
        if (!amended.holderName().equals(old.holderName()) || !amended.aliases().equals(old.aliases())) {
            actor.mustHave(Grant.NAMES);
        }
        if (amended.creditLimit() > old.creditLimit()) {
            actor.mustHave(Grant.CREDIT);
        } else if (amended.creditLimit() < old.creditLimit()) {
            actor.mustHave(Grant.ACCOUNTS, Grant.CREDIT);
        }
        return amended.equals(old)
                ? account
                : Accounts.save(decision, account, account.with(amended), "amended", actor, remark);
    }

    private static long limit(String decimal, Currency ccy) {
        return Rejection.reading("credit_limit", () -> Money.parse(decimal, ccy))
                .minorUnits();
    }
}

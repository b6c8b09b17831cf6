package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.ledger.Balance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Closes an empty account, or opens it again.
 *
 * @param unfinished one of its Procedures that a search has just found open, such as a pull that has yet to arrive
 */
public record CloseAccount(
        AccountId id, boolean closed, @Nullable ProcedureId unfinished, Actor actor, String remark)
        implements Command<Account> {
    @Override
    public List<Key<?>> needs() {
        return unfinished == null ? List.of(id) : List.of(id, unfinished);
    }

    @Override
    public Account decide(Decision decision) {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.ACCOUNTS);
        } else {
            actor.mustBe(Role.SUPERVISOR);
        }
        Account account = decision.getOrReject(id, () -> Rejection.notFound("account"));
        if (closed && !account.closed()) {
            mustBeEmpty(decision, account);
        }
        return Accounts.setClosed(decision, account, closed, actor, remark);
    }

    private void mustBeEmpty(Decision decision, Account account) {
        Balance balance = account.balance();
        if (!balance.equals(Balance.ZERO)) {
            Currency ccy = account.ccy();
            throw Rejection.illegal(
                    "Only an empty account can be closed. This has %s available, %s frozen and %s in transit."
                            .formatted(
                                    ccy.format(balance.available()),
                                    ccy.format(balance.frozen()),
                                    ccy.format(balance.inTransit())));
        }
        if (account.profile().suspended()) {
            throw Rejection.illegal("This account is suspended. A supervisor must reactivate it before it is closed.");
        }
        if (unfinished != null && !decision.get(unfinished).state().end()) {
            throw Rejection.illegal(
                    "Procedure " + unfinished + " has not ended, and may yet move money on this account.");
        }
    }
}

package io.sluice.rules.cash.opening;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Books one opening balance or hold of an approved import, once.
 *
 * @param account null for a bank's balance
 * @param amount without its sign
 * @param key what it is known by in any import
 */
public record BookOpening(
        @Nullable AccountId account, Money amount, OpeningDetails details, ProcedureKey key, Actor actor, String remark)
        implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        return account == null ? List.of(key, caller().key()) : List.of(account, key, caller().key());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        var creation = new Creation(
                decision, caller(), new Terms(BizType.OPENING, account, amount, 0, null, null, null, details));
        creation.uniqueBy(details.applyId() == null ? "balance" : "apply_id", key);
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        boolean wasWithinLimit = account != null && creation.account().canPay(0);
        Procedure booked = creation.start(null, remark).save();
        if (wasWithinLimit && !creation.account().canPay(0)) {
            throw Rejection.invalid("balance", "would take the account past its credit limit");
        }
        return new Created<>(booked, true);
    }

    private Caller caller() {
        return new Caller(actor, null, key.scope() + ":" + key.key());
    }
}

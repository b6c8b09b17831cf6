package io.sluice.opening;

import io.sluice.decision.Actor;
import io.sluice.decision.Command;
import io.sluice.decision.Created;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.decision.Rejection;
import io.sluice.ledger.AccountId;
import io.sluice.money.Money;
import io.sluice.procedure.BizType;
import io.sluice.procedure.Caller;
import io.sluice.procedure.Creation;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.ProcedureKey;
import io.sluice.procedure.Terms;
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

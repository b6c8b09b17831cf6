package io.sluice.rules.cash.opening;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import java.util.ArrayList;
import java.util.List;

/** Gives business keys that the former system used to a Procedure of no amount, so that a repeat is refused as a duplicate. */
public record ReserveKeys(List<ProcedureKey> keys, Actor actor, String remark) implements Command<Integer> {
    private static final Terms NOTHING = new Terms(
            BizType.OPENING,
            null,
            new Money(0, Currency.of("HKD")),
            0,
            null,
            null,
            null,
            new OpeningDetails(null, false, null, null));

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> needs = new ArrayList<>(keys);
        needs.add(caller(keys.get(0)).key());
        return needs;
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Returns how many of them were free. */
    @Override
    public Integer decide(Decision decision) {
        List<ProcedureKey> free = keys.stream()
                .distinct()
                .filter(key -> decision.find(key) == null)
                .toList();
        if (!free.isEmpty()) {
            ProcedureId holder = new Creation(decision, caller(free.get(0)), NOTHING)
                    .start(null, remark)
                    .save()
                    .id();
            free.forEach(key -> decision.put(key, holder));
        }
        return free.size();
    }

    private Caller caller(ProcedureKey first) {
        return new Caller(actor, null, "used:" + first.scope() + ":" + first.key());
    }
}

package io.sluice.rules.exposure;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.List;

/** Gives a line's corrections the keys of its ids, which those of 0.1.0 lack. It may come twice. */
public record ReserveLineIds(long line, String channel, Money amount, List<String> ids)
        implements Command.Internal<Long> {

    @Override
    public List<Key<?>> needs() {
        return List.of(Exposure.Id.ofLine(line));
    }

    @Override
    public Long decide(Decision decision) {
        List<ProcedureKey> keys = LineKeys.carried(channel, ids, amount);
        Exposure exposure = decision.get(Exposure.Id.ofLine(line));
        exposure.inputs().booked().findFirst().ifPresent(booked -> LineKeys.reserve(decision, keys, booked.id()));

        List<Correction> all = exposure.inputs().corrections().stream()
                .map(one -> one.booked() || !one.reserves().isEmpty()
                        ? one
                        : new Correction(one.id(), one.from(), one.to(), one.amount(), false, keys))
                .toList();
        if (!all.equals(exposure.inputs().corrections())) {
            decision.put(exposure.id(), exposure.with(exposure.inputs().withCorrections(all)));
        }
        return line;
    }
}

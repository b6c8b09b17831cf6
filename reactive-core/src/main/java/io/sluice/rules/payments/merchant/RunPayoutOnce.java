package io.sluice.rules.payments.merchant;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A run under an idempotency key. A repeat returns the first payout, even if more has come due since. */
public record RunPayoutOnce(RunPayout run, String key) implements Command<Optional<Created<Payout>>> {
    @Override
    public List<Key<?>> needs() {
        return Stream.concat(run.needs().stream(), Stream.of(requestKey())).toList();
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Empty if nothing was paid, which leaves the key unused. */
    @Override
    public Optional<Created<Payout>> decide(Decision decision) {
        run.mustBeAllowed();
        ProcedureId earlier = decision.find(requestKey());
        if (earlier == null) {
            Optional<Payout> made = run.decide(decision);
            made.ifPresent(payout -> decision.put(requestKey(), payout.withdrawal()));
            return made.map(payout -> new Created<>(payout, true));
        }
        Payout first = decision.find(Payout.key(earlier));
        if (first == null || !first.accountId().equals(run.accountId())) {
            throw RepeatedRequests.keyReused("Procedure " + earlier);
        }
        return Optional.of(new Created<>(first, false));
    }

    private ProcedureKey requestKey() {
        return ProcedureKey.idempotency(run.actor().name(), key);
    }
}

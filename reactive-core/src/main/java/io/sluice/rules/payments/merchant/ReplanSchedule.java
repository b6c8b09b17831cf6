package io.sluice.rules.payments.merchant;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import java.util.List;

/** Works out a schedule's next run again, after the clock has been set back. A run is never put off by it. */
public record ReplanSchedule(AccountId accountId) implements Command.Internal<Schedule> {
    @Override
    public List<Key<?>> needs() {
        return List.of(accountId, Schedule.key(accountId));
    }

    @Override
    public Schedule decide(Decision decision) {
        Schedule old = decision.get(Schedule.key(accountId));
        Schedule next =
                old.next(decision, old.plan(), old.salesThrough(), old.refundsThrough(), old.payouts(), old.disputed());
        if (old.dueAt() == null || next.dueAt() == null || !next.dueAt().isBefore(old.dueAt())) {
            return old;
        }
        decision.put(next.key(), next);
        return next;
    }
}

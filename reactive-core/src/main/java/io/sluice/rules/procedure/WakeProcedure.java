package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import java.util.List;

/**
 * A Procedure's job is due: a timer, a poll, a retry, or a call whose answer was never recorded.
 *
 * @param revision the job's. If the Procedure has been written since, that write made a new job and this one is void.
 */
public record WakeProcedure(ProcedureId id, long accountId, int revision) implements Command.Internal<Procedure> {
    @Override
    public List<Key<?>> needs() {
        return accountId == 0 ? List.of(id) : List.of(new AccountId(accountId), id);
    }

    @Override
    public Procedure decide(Decision decision) {
        Procedure procedure = decision.get(id);
        if (procedure.revision() != revision) {
            return procedure;
        }
        Draft draft = Draft.of(decision, procedure);
        draft.lifecycle().woken(draft);
        return draft.save(true);
    }
}

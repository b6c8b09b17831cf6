package io.sluice.rules.exposure;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import java.util.List;
import java.util.stream.Stream;

/**
 * The statements have changed for one movement. It carries no evidence, so it may come twice, or late.
 *
 * @param accountId the Procedure's account, or 0
 */
public record Reassess(Exposure.Id id, String channel, long accountId) implements Command.Internal<Exposure.Id> {
    @Override
    public List<Key<?>> needs() {
        if (id.line() != 0) {
            return Exposures.lineFacts(id.line(), channel);
        }
        var procedure = new ProcedureId(id.procedure());
        Stream<Key<?>> facts =
                Stream.of(procedure, id, id.newCaseId(), new Shown.Of(procedure), new CoveredDays.Ends(channel));
        return (accountId == 0 ? facts : Stream.concat(Stream.of(new AccountId(accountId)), facts)).toList();
    }

    @Override
    public Exposure.Id decide(Decision decision) {
        if (id.line() != 0) {
            Exposures.reassessLine(decision, id.line(), channel);
            return id;
        }
        Draft draft = Draft.of(decision, decision.get(new ProcedureId(id.procedure())));
        if (Exposures.reassess(draft)) {
            draft.save();
        }
        return id;
    }
}

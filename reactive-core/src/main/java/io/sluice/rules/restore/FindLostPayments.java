package io.sluice.rules.restore;

import io.sluice.decision.Rejection;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.List;

/** Lists the lost payments that a Procedure in review could be tied to. */
public record FindLostPayments(ProcedureId id) implements Command<List<StrayLine>> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public List<StrayLine> decide(Decision decision) {
        Procedure procedure = decision.getOrReject(id, () -> Rejection.notFound("Procedure"));
        BizType type = procedure.terms().bizType();
        boolean inReview = (type == BizType.CASH_WITHDRAW || type == BizType.RETURN_TO_PAYER)
                && procedure.state() == State.MANUAL_CONFIRM;
        return inReview ? LostPayments.repeatedBy(Draft.of(decision, procedure)) : List.of();
    }
}

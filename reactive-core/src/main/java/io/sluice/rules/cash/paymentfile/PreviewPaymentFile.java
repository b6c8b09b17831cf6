package io.sluice.rules.cash.paymentfile;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import java.util.ArrayList;
import java.util.List;

/** Says what a file would hold if it were made now, and changes nothing. */
public record PreviewPaymentFile(String channel, List<Procedure> candidates)
        implements Command<PreviewPaymentFile.Contents> {
    /** The withdrawals that would go in, and the others. */
    public record Contents(List<Procedure> going, List<PaymentFile.LeftOut> leftOut) {}

    @Override
    public List<Key<?>> needs() {
        return Readiness.facts(candidates);
    }

    @Override
    public Contents decide(Decision decision) {
        var contents = new Contents(new ArrayList<>(), new ArrayList<>());
        decision.each(candidates, candidate -> {
            Procedure procedure = decision.get(candidate.id());
            if (Readiness.waits(procedure, channel)) {
                PaymentFile.Why obstacle = Readiness.obstacle(Draft.of(decision, procedure));
                if (obstacle == null) {
                    contents.going().add(procedure);
                } else {
                    contents.leftOut().add(new PaymentFile.LeftOut(procedure.id(), obstacle));
                }
            }
        });
        return contents;
    }
}

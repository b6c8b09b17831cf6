package io.sluice.rules.payments.refund;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;

/** What the rules remember about a refund. */
public final class RefundProgress extends BankProgress {
    /** What each payee gives, once that is fixed. */
    public List<Long> parts = List.of();

    public static RefundProgress of(Draft draft) {
        return (RefundProgress) draft.progress();
    }

    public static RefundProgress of(Procedure procedure) {
        return (RefundProgress) procedure.progress();
    }
}

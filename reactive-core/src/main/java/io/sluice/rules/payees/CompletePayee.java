package io.sluice.rules.payees;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.List;
import java.util.Objects;

/**
 * Completes a bank account, unless that would choose the bank of a payment that people have already approved or started. One
 * that a payment file has left out for want of a bank code is waiting for just this.
 */
public record CompletePayee(CompleteBankAccount completion) implements Command<BankAccount> {
    @Override
    public List<Key<?>> needs() {
        return List.of(completion.id(), new OpenTransfers(completion.id()));
    }

    @Override
    public BankAccount decide(Decision decision) {
        BankAccount before = decision.getOrReject(completion.id(), () -> Rejection.notFound("bank account"));
        BankAccount after = completion.decide(decision);
        if (!Objects.equals(before.bankCode(), after.bankCode())) {
            for (ProcedureId id : OpenTransfers.locked(decision, before)) {
                if (committedTo(decision.get(id))) {
                    throw OpenTransfers.inTheWay(id);
                }
            }
        }
        return after;
    }

    private static boolean committedTo(Procedure payment) {
        boolean started = payment.state() == State.TRANSFER_MANUAL || payment.state() == State.TRANSFER_AUTO;
        return started
                || (payment.progress().approvedTier != null
                        && !payment.progress().flags.contains(Attention.PAYEE_INCOMPLETE));
    }
}

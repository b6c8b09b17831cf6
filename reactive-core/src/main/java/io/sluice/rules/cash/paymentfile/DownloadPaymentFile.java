package io.sluice.rules.cash.paymentfile;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Someone asks for a file's content, which holds full account numbers. The asking is recorded, and moves no money. */
public record DownloadPaymentFile(PaymentFile file, Actor actor) implements Command<Map<BankAccountId, BankAccount>> {
    @Override
    public List<Key<?>> needs() {
        return file.payments().stream()
                .<Key<?>>map(PaymentFile.Payment::procedureId)
                .toList();
    }

    /** Returns the payees. */
    @Override
    public Map<BankAccountId, BankAccount> decide(Decision decision) {
        actor.mustBe(actor.name().equals(file.operator()) ? Role.OPERATOR : Role.SUPERVISOR);
        if (!file.alterations(decision::find).isEmpty()) {
            throw Rejection.illegal(
                    "This file was altered in the database, so it is not given out. Run `sluice verify`.");
        }
        Map<BankAccountId, BankAccount> payees = new HashMap<>();
        for (PaymentFile.Payment payment : file.payments()) {
            State state = decision.get(payment.procedureId()).state();
            if (state.end() && state != State.TRANSFER_DONE) {
                throw Rejection.illegal(
                        "Procedure %s in this file has been given back to the customer, so the file must not go to the bank."
                                .formatted(payment.procedureId()));
            }
            payees.put(payment.payee(), decision.get(payment.payee()).mustBeUnaltered());
        }
        decision.add(file.entry("downloaded", actor, decision.now()));
        return payees;
    }
}

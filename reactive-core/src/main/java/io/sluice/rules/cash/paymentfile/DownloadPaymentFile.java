package io.sluice.rules.cash.paymentfile;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import java.util.List;
import java.util.Map;

/** Someone asks for a file's content, which holds full account numbers. The asking is recorded, and moves no money. */
public record DownloadPaymentFile(PaymentFile file, Actor actor) implements Command<Map<BankAccountId, BankAccount>> {
    @Override
    public List<Key<?>> needs() {
        return FileStanding.facts(file);
    }

    /** Returns the payees. */
    @Override
    public Map<BankAccountId, BankAccount> decide(Decision decision) {
        actor.mustBe(actor.name().equals(file.operator()) ? Role.OPERATOR : Role.SUPERVISOR);
        FileStanding standing = FileStanding.of(decision, file);
        Map<BankAccountId, BankAccount> payees = standing.payees(decision, List.of());
        String obstacle = standing.whyNotToUpload();
        if (obstacle != null) {
            throw Rejection.illegal(obstacle);
        }
        for (PaymentFile.Payment payment : file.payments()) {
            if (Payees.of(decision, payment.procedureId()).retired()) {
                throw Rejection.illegal(
                        "Procedure %s in this file pays a bank account that has been retired, so the file must not go to the bank."
                                .formatted(payment.procedureId()));
            }
        }
        decision.add(file.entry("downloaded", actor, decision.now()));
        return payees;
    }
}

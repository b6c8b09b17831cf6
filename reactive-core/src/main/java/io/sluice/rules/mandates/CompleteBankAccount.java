package io.sluice.rules.mandates;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds what a bank account lacks for payment files. It replaces nothing but a code that names no bank, because another
 * bank would be another payee.
 */
public record CompleteBankAccount(
        BankAccountId id, @Nullable String bankCode, Particulars particulars, Actor actor, String remark)
        implements Command<BankAccount> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public BankAccount decide(Decision decision) {
        actor.mustHave(Grant.ACCOUNTS);
        BankAccount account = decision.getOrReject(id, () -> Rejection.notFound("bank account"))
                .mustBeUnaltered();
        Address known = account.particulars().address();
        if (bankCode != null && BankCode.find(account.bankCode()).isPresent()) {
            RepeatedRequests.mustAgree("bank_code", account.bankCode(), bankCode, "bank account " + id);
        }
        if (particulars.address() != null && known != null) {
            RepeatedRequests.mustAgree("address", known, particulars.address(), "bank account " + id);
        }
        BankAccount completed = account.withPayee(
                account.holderName(),
                bankCode != null ? bankCode : account.bankCode(),
                new Particulars(
                        known != null ? known : particulars.address(),
                        particulars.iban(),
                        account.particulars().retiredAt()));
        if (completed.samePayee(account)) {
            return account;
        }
        return Mandates.record(decision, completed, "completed", actor, remark);
    }
}

package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Registers a bank account of an approved import, with the mandate that it already has. One that is known must agree, and stays as it is. */
public record AdoptBankAccount(
        BankAccount.Identity identity,
        SealedNumber number,
        String holderName,
        @Nullable String bankCode,
        Particulars particulars,
        Mandate mandate,
        Actor actor,
        String remark)
        implements Command<BankAccountId> {

    @Override
    public List<Key<?>> needs() {
        return List.of(identity);
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public BankAccountId decide(Decision decision) {
        Settings.of(decision).bankOrReject(identity.channel());
        BankAccountId existing = decision.find(identity);
        if (existing != null) {
            return decision.get(existing).mustAgreeWith(holderName, bankCode).id();
        }
        SameNumber.mustNotBeRetired(decision, identity);
        BankAccount account = BankAccount.unsaved(decision, identity, number, holderName, bankCode, particulars);
        // The bank knows of a mandate that was closed before, so it is not a person who closes it now.
        return Mandates.set(decision, account, mandate, mandate == Mandate.CLOSED ? Actor.SYSTEM : actor, remark)
                .id();
    }
}

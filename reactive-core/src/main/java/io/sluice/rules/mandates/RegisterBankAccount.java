package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Registers a bank account and, on an automatic channel, asks for its mandate. A repeat must agree with the first, and returns it. */
public record RegisterBankAccount(
        String userId,
        String channel,
        SealedNumber number,
        String holderName,
        @Nullable String bankCode,
        Particulars particulars,
        Actor actor)
        implements Command<Created<BankAccount>> {
    public RegisterBankAccount(
            String userId,
            String channel,
            SealedNumber number,
            String holderName,
            @Nullable String bankCode,
            Actor actor) {
        this(userId, channel, number, holderName, bankCode, Particulars.NONE, actor);
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(identity());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<BankAccount> decide(Decision decision) {
        actor.mustHave(Grant.ACCOUNTS);
        boolean automatic = Settings.of(decision).bankOrReject(channel).automatic();
        BankAccountId existing = decision.find(identity());
        if (existing != null) {
            BankAccount first = decision.get(existing).mustAgreeWith(holderName, bankCode);
            if (particulars.address() != null) {
                RepeatedRequests.mustAgree(
                        "address", first.particulars().address(), particulars.address(), "bank account " + existing);
            }
            return new Created<>(first, false);
        }
        SameNumber.mustNotBeRetired(decision, identity());
        BankAccount account = BankAccount.unsaved(decision, identity(), number, holderName, bankCode, particulars);
        return new Created<>(
                Mandates.set(decision, account, automatic ? Mandate.PENDING : Mandate.NONE, actor, null), true);
    }

    private BankAccount.Identity identity() {
        return new BankAccount.Identity(userId, channel, number.digest());
    }
}

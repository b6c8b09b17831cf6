package io.sluice.rules.mandates;

import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A user may register one number on several channels. It is one account at their bank, so retiring it holds for all of them. */
public final class SameNumber {
    private SameNumber() {}

    /** That user's registrations of that number, on every channel. */
    public static List<BankAccount> of(Decision decision, BankAccount.Identity identity) {
        List<BankAccount.Identity> everywhere = Stream.concat(
                        Stream.of(identity.channel()), Settings.of(decision).channels().keySet().stream())
                .distinct()
                .map(channel -> new BankAccount.Identity(identity.userId(), channel, identity.numberDigest()))
                .toList();
        decision.need(everywhere);
        List<BankAccountId> ids =
                everywhere.stream().map(decision::find).filter(Objects::nonNull).toList();
        decision.need(ids);
        return ids.stream().map(decision::get).toList();
    }

    /** For a new registration. Retiring locks the user's first account, so this does too before it trusts what it has read. */
    static @Nullable BankAccount retired(Decision decision, BankAccount.Identity identity) {
        List<BankAccount> others = of(decision, identity);
        AccountId first = others.isEmpty() ? null : decision.find(new Account.FirstOf(identity.userId()));
        if (first != null) {
            decision.need(List.of(first));
        }
        return others.stream().filter(BankAccount::retired).findFirst().orElse(null);
    }

    static void mustNotBeRetired(Decision decision, BankAccount.Identity identity) {
        BankAccount retired = retired(decision, identity);
        if (retired != null) {
            throw retired.notRegisteredAgain();
        }
    }
}

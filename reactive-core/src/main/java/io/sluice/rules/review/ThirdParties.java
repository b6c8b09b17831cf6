package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.NearNames;
import io.sluice.rules.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Money from someone who is not the holder. A supervisor may let it in, unless the policy is to return it. */
public final class ThirdParties {
    private ThirdParties() {}

    /** A name that is masked or nearly right may well be the holder's, so a supervisor still judges that one. */
    public static boolean goesBack(Settings settings, Account account, @Nullable String payerName) {
        if (!settings.policy().returnsThirdParties() || payerName == null) {
            return false;
        }
        Name payer = Name.of(payerName);
        return !payer.blank()
                && Name.allOf(account).stream()
                        .noneMatch(own -> payer.is(own) || payer.masks(own) || NearNames.resembles(payer, own));
    }

    /** For every way in which people can give money to an account. */
    public static void mustBeWelcome(Decision decision, Account account, @Nullable String payerName) {
        if (goesBack(Settings.of(decision), account, payerName)) {
            throw Rejection.illegal("The payer is not the holder of account " + account.id()
                    + ", and the policy is to return such money.");
        }
    }
}

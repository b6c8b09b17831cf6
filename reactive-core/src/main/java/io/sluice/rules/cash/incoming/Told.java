package io.sluice.rules.cash.incoming;

import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankCode;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one file says of a credit.
 *
 * @param unapproved the reconciliation that brought it, if a person uploaded that and nobody has approved it; else 0
 * @param numbers the ways in which the payer's account may be registered
 * @param text the payer's reference and the narrative, as they came
 * @param digestsInText of every number in that text that could be an account's
 */
public record Told(
        long unapproved,
        @Nullable Name payer,
        @Nullable PayerAccount account,
        List<Registered> numbers,
        String text,
        List<String> digestsInText,
        Set<LineMark> marks) {
    /** A number's digest. If a bank's code was taken off its front, only an account at that bank is meant. */
    public record Registered(
            String digest,
            @Nullable String clearingCode,
            @Nullable String statedBank) {
        public Registered(String digest, @Nullable String clearingCode) {
            this(digest, clearingCode, null);
        }

        /** A BIC cannot be held against a clearing code, and a branch makes no difference. */
        private boolean atAnotherBank(BankAccount account) {
            BankCode stated = BankCode.find(statedBank).orElse(null);
            BankCode own = BankCode.find(account.bankCode()).orElse(null);
            return stated != null
                    && own != null
                    && Objects.equals(stated.clearingSystem(), own.clearingSystem())
                    && !stated.code()
                            .regionMatches(
                                    0,
                                    own.code(),
                                    0,
                                    stated.clearingSystem() == null
                                            ? 6
                                            : stated.country().equals("US") ? 9 : 3);
        }

        boolean is(BankAccount account) {
            return account.number().digest().equals(digest)
                    && !atAnotherBank(account)
                    && (clearingCode == null
                            || BankCode.find(account.bankCode())
                                    .filter(bank -> bank.code().startsWith(clearingCode))
                                    .isPresent());
        }
    }

    /** Its text may hold an account's number. */
    @Override
    public String toString() {
        return payer + " " + account;
    }
}

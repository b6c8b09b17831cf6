package io.sluice.rules.cash.incoming;

import io.sluice.rules.cash.deposit.Clue;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.mandates.BankAccountId;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An account that a credit may belong to, and why.
 *
 * @param bankAccount the registered one that paid, if one did
 * @param notice the waiting one that the credit would use up
 */
public record Candidate(
        Account account,
        Set<Clue> clues,
        @Nullable BankAccountId bankAccount,
        @Nullable DepositNotice notice) {
    /** By Account with no other payer's name, or by Name together with Reference or Notice. */
    public boolean fits() {
        return !has(Clue.OTHER_NAME) && (has(Clue.ACCOUNT) || (has(Clue.NAME) && announced()));
    }

    /** Whether the line itself picks this customer out from others of the same name. */
    boolean singledOut() {
        return has(Clue.ACCOUNT) || has(Clue.REFERENCE);
    }

    boolean has(Clue clue) {
        return clues.contains(clue);
    }

    String userId() {
        return account.profile().userId();
    }

    int weight() {
        return clues.stream().mapToInt(Clue::weight).sum();
    }

    private boolean announced() {
        return has(Clue.REFERENCE) || has(Clue.NOTICE);
    }
}

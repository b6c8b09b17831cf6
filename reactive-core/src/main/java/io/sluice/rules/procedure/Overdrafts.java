package io.sluice.rules.procedure;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.AmendAccount;
import java.util.Collection;
import java.util.List;

/** An overdraft lasts from the forced debit that takes an account past its credit limit until it is within it again. */
public final class Overdrafts {
    private Overdrafts() {}

    /** Changes an account's terms. A higher credit limit may make its overdraft good. */
    public record Amend(AmendAccount change) implements Command<Account> {
        @Override
        public List<Key<?>> needs() {
            return change.needs();
        }

        @Override
        public Account decide(Decision decision) {
            change.decide(decision);
            endIfMadeGood(decision, List.of(change.id()));
            return decision.get(change.id());
        }
    }

    /** For accounts that have just been debited by force. */
    public static void beginIfShort(Draft draft, Collection<AccountId> debited) {
        Decision decision = draft.decision();
        decision.each(debited, id -> {
            if (!decision.get(id).canPay(0) && !overdrawn(decision.get(id))) {
                CaseKind kind = CaseKind.OVERDRAFT;
                Message summary = Trouble.ACCOUNT_OVERDRAWN.with(id);
                Cases.open(
                        decision, caseId(id), new Case.Finding(kind, kind.priority(), summary, draft.id(), id, null));
                mark(decision, id, true);
            }
        });
    }

    static void endIfMadeGood(Decision decision, List<AccountId> accounts) {
        // Every Procedure comes through here, and hardly any finds an overdraft.
        for (AccountId any : accounts) {
            if (madeGood(decision.get(any))) {
                decision.each(accounts, id -> end(decision, id));
                return;
            }
        }
    }

    private static void end(Decision decision, AccountId id) {
        if (madeGood(decision.get(id))) {
            Cases.closeItself(decision, caseId(id), "The overdraft has been made good.");
            mark(decision, id, false);
        }
    }

    private static boolean madeGood(Account account) {
        return overdrawn(account) && account.canPay(0);
    }

    private static boolean overdrawn(Account account) {
        return account.restrictions().overdrawn().contains(account.id());
    }

    private static void mark(Decision decision, AccountId id, boolean overdrawn) {
        for (AccountId keeper : List.of(id, decision.get(id).firstId())) {
            Account account = decision.get(keeper);
            decision.put(keeper, account.with(account.restrictions().withOverdrawn(id, overdrawn)));
        }
    }

    private static CaseId caseId(AccountId id) {
        return CaseId.of(CaseKind.OVERDRAFT, id.toString());
    }
}

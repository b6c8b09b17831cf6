package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.ledger.AccountId;

/** An account in a new Procedure besides the one that it is listed under. It finds the Procedure too, and hears of it. */
public record Party(ProcedureId procedureId, AccountId accountId) implements Effect {
    static void addAll(Decision decision, ProcedureId id, Terms terms) {
        for (AccountId account : terms.accounts()) {
            if (!account.equals(terms.accountId())) {
                decision.add(new Party(id, account));
            }
        }
    }
}

package io.sluice.rules.procedure;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Accounts;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Suspends or reactivates an account, and has its open withdrawals follow in the same commit. Every route comes through here. */
public final class Suspension {
    private Suspension() {}

    public static void set(Decision decision, Account account, boolean suspended, Actor actor, String remark) {
        Accounts.setSuspended(decision, account, suspended, actor, remark);
        if (account.profile().suspended() != suspended || !actor.equals(Actor.SYSTEM)) {
            // The caller may be in the middle of changing one of them.
            decision.afterwards(() -> tellWithdrawals(decision, account.id()));
        }
    }

    private static void tellWithdrawals(Decision decision, AccountId account) {
        List<ProcedureId> stored = Objects.requireNonNullElse(decision.find(new OpenWithdrawals(account)), List.of());
        decision.need(stored);
        List<ProcedureId> open = Stream.concat(
                        stored.stream().map(decision::get), decision.written(Procedure.class).stream())
                .filter(one -> one.terms().bizType() == BizType.CASH_WITHDRAW
                        && account.equals(one.terms().accountId()))
                .map(Procedure::id)
                .distinct()
                .toList();
        decision.need(open.stream()
                .map(id -> CaseId.of(CaseKind.ACCOUNT_SUSPENDED, id.toString()))
                .toList());
        tell(decision, open);
    }

    /** Has these Procedures look at what may have stopped them, or no longer does. */
    public static void tell(Decision decision, List<ProcedureId> open) {
        for (ProcedureId id : open) {
            Draft draft = Draft.of(decision, decision.get(id));
            if (!draft.state().end() && draft.lifecycle().followSuspension(draft)) {
                draft.save();
            }
        }
    }
}

package io.sluice.rules.payees;

import static java.util.Objects.requireNonNullElse;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import java.util.List;
import java.util.stream.Stream;

/** Names the withdrawals to a bank account, and the pulls from it, that had not ended when the batch began. */
public record OpenTransfers(BankAccountId bankAccountId) implements Key<List<ProcedureId>> {
    /**
     * Those that are open now. It locks the user's first account, as every decision about any of their money does, so no
     * other batch is sending to this bank account as it was.
     */
    static List<ProcedureId> locked(Decision decision, BankAccount bankAccount) {
        var key = new OpenTransfers(bankAccount.id());
        var firstOf = new Account.FirstOf(bankAccount.userId());
        decision.need(List.of(key, firstOf));
        List<ProcedureId> stored = requireNonNullElse(decision.find(key), List.of());
        AccountId first = decision.find(firstOf);
        decision.need(
                Stream.<Key<?>>concat(Stream.ofNullable(first), stored.stream()).toList());
        if (first != null) {
            // A new revision, so that a batch which read the account without its lock is decided again.
            Account account = decision.get(first);
            decision.put(first, account.with(account.dayTotals()));
        }
        List<Procedure> open = Stream.concat(
                        stored.stream(),
                        decision.written(Procedure.class).stream().map(Procedure::id))
                .distinct()
                .map(decision::get)
                .filter(one -> !one.state().end()
                        && bankAccount.id().equals(one.terms().bankAccountId()))
                .toList();
        decision.need(open.stream()
                .<Key<?>>flatMap(one -> Stream.concat(
                        one.terms().accounts().stream(),
                        Stream.of(CaseId.of(CaseKind.PAYEE_RETIRED, one.id().toString()))))
                .toList());
        return open.stream().map(Procedure::id).toList();
    }

    static Rejection inTheWay(ProcedureId id) {
        return Rejection.illegal(
                "Procedure " + id
                        + " is under way for this bank account as it is. Let that end, or stop it, before the bank account is corrected.");
    }
}

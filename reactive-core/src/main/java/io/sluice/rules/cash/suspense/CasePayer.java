package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who paid in the money that a suspense case holds. */
public final class CasePayer {
    private CasePayer() {}

    /** A correction of a Procedure's exposure can go to nobody else, so the policy on third parties must not bar it. */
    static boolean hasOwnerAlready(Decision decision, CaseId id) {
        Case found = decision.find(id);
        return found != null && found.exposure() != null && found.finding().procedureId() != null;
    }

    /** Unknown unless the case is about a deposit. */
    public static LinePayer of(Decision decision, CaseId id) {
        Terms deposit = deposit(decision, id);
        if (deposit == null || !(deposit.details() instanceof LinePayer.Known known)) {
            return LinePayer.UNKNOWN;
        }
        if (deposit.bankAccountId() == null) {
            return LinePayer.called(known.payerName(), List.of(), known.payerAccount());
        }
        BankAccount pulledFrom = decision.get(deposit.bankAccountId());
        return LinePayer.called(
                pulledFrom.holderName(),
                List.of(),
                pulledFrom.altered()
                        ? null
                        : new PayerAccount(
                                pulledFrom.number(),
                                pulledFrom.bankCode(),
                                pulledFrom.particulars().iban()));
    }

    /**
     * Null if the payer's account is not known. Nobody can type one in, so a return cannot be steered to somebody else.
     *
     * @param bankCode what the operator knows, if the bank has not said where the account is held
     */
    static CaseBookingDetails.@Nullable Payee asPayee(
            Decision decision, CaseId id, String channel, @Nullable String bankCode) {
        LinePayer payer = of(decision, id);
        PayerAccount account = at(payer.account(), bankCode);
        return account == null
                ? null
                : new CaseBookingDetails.Payee(
                        payer.name(),
                        account,
                        channel.equals(requireNonNull(deposit(decision, id)).channel()));
    }

    /** The account with the bank that an operator has named, unless that contradicts what is known. */
    public static @Nullable PayerAccount at(@Nullable PayerAccount account, @Nullable String bankCode) {
        if (bankCode == null) {
            return account;
        }
        if (account == null) {
            throw Rejection.invalid("bank_code", "is of no use here, since the bank gave no account for the payer");
        }
        if (account.bankCode() != null && !BankCode.find(bankCode).equals(BankCode.find(account.bankCode()))) {
            throw Rejection.invalid("bank_code", "must be " + account.bankCode() + ", where the money came from");
        }
        return new PayerAccount(account.number(), bankCode, account.iban());
    }

    private static @Nullable Terms deposit(Decision decision, CaseId id) {
        Case found = decision.find(id);
        ProcedureRef about = found == null ? null : found.finding().procedureId();
        return about == null ? null : decision.get(ProcedureId.of(about)).terms();
    }
}

package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.Mandate;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which case a booking belongs to, and between which books it moves the money. */
public record CaseBookingDetails(
        CaseId caseId,
        Side from,
        Side to,
        String remark,
        @Nullable Payee payee) implements Terms.Details, LineKeys.NamesCase, Payees.Unregistered {
    /**
     * Where a return goes.
     *
     * @param sameWay it leaves by the channel that it came by, whose bank has written the account's number itself
     */
    public record Payee(@Nullable String name, PayerAccount account, boolean sameWay) {}

    public CaseBookingDetails(CaseId caseId, Side from, Side to, String remark) {
        this(caseId, from, to, remark, null);
    }

    CaseBookingDetails paying(@Nullable Payee found) {
        return new CaseBookingDetails(caseId, from, to, remark, found);
    }

    @Override
    public @Nullable BankAccount asBankAccount(ProcedureId id) {
        return payee == null
                ? null
                : new BankAccount(
                        new BankAccountId(id.value()),
                        1,
                        "",
                        to.book().channel(),
                        payee.account().number(),
                        requireNonNullElse(payee.name(), ""),
                        payee.account().bankCode(),
                        new Particulars(null, payee.account().iban()),
                        Mandate.NONE,
                        false,
                        0);
    }

    /** The account that the Procedure is listed under. */
    @Nullable
    AccountId mainAccount() {
        return from.accountId() != null ? from.accountId() : to.accountId();
    }

    @Override
    public List<AccountId> otherAccounts() {
        return from.accountId() != null && to.accountId() != null ? List.of(to.accountId()) : List.of();
    }

    @Override
    public Lifecycle lifecycle() {
        return CaseBooking.LIFECYCLE;
    }
}

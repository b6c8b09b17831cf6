package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.refund.RefundDetails;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.TransferCall;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Nothing leaves a user before it settles, or while they are overdrawn. It goes by postings, and not by the accounts' notes. */
final class TradingCheck implements Check {
    private record Income(LocalDate settles, long value) {}

    private final Store store;
    /** By trader, in HKD: all that has reached them from elsewhere, and all that has left for a bank or another user. */
    private final Map<String, List<Income>> incomes = new HashMap<>();

    private final Map<String, Long> gone = new HashMap<>();
    private final Set<AccountId> overdrawn = new HashSet<>();

    TradingCheck(Store store) {
        this.store = store;
    }

    static boolean forced(Store store, Posting posting) {
        Terms.Details details = store.procedure(posting.procedureId()).terms().details();
        return details instanceof JournalDetails journal
                ? legOf(journal, posting).filter(Leg::force).isPresent()
                : details instanceof TransferDetails transfer && transfer.force();
    }

    static boolean coveredByItsJournal(Store store, Posting posting) {
        return store.procedure(posting.procedureId()).terms().details() instanceof JournalDetails journal
                && toCover(journal).get(new AccountId(posting.accountId())) <= 0;
    }

    /** By account: the debits that can be refused, less the credits. */
    static Map<AccountId, Long> toCover(JournalDetails journal) {
        Map<AccountId, Long> sums = new HashMap<>();
        for (Leg leg : journal.legs()) {
            int sign = leg.force() ? 0 : leg.from().accountId() != null ? 1 : -1;
            sums.merge(leg.accountId(), sign * leg.amount().minorUnits(), Long::sum);
        }
        return sums;
    }

    @Override
    public void after(Change change) {
        for (Posting posting : change.effects(Posting.class)) {
            if (posting.accountId() != 0) {
                follow(posting, store.get(new AccountId(posting.accountId())));
            }
        }
        for (Account account : change.written(Account.class)) {
            if (account.balance().available() >= -account.profile().creditLimit()) {
                overdrawn.remove(account.id());
            }
            Case found = store.get(CaseId.of(CaseKind.OVERDRAFT, account.id().toString()));
            Violation.unless(
                    overdrawn.contains(account.id()) == (found != null && found.isOpen()),
                    "An overdraft is a case for just as long as it lasts",
                    account);
            Violation.unless(
                    !account.closed() || account.balance().equals(Balance.ZERO), "A closed account is empty", account);
        }
        for (Flow flow : change.effects(Flow.class)) {
            if (flow.from() == State.DEDUCT_DONE
                    && flow.to() == State.TRANSFER_MANUAL
                    && store.procedure(flow.procedureId()).terms().bizType() != BizType.RETURN_TO_PAYER) {
                mustNotBeOverdrawn(store.procedure(flow.procedureId()));
            }
        }
        for (TransferCall call : change.effects(TransferCall.class)) {
            if (call.kind() == TransferCall.Kind.SUBMIT
                    && call.procedure().terms().bizType() == BizType.CASH_WITHDRAW) {
                mustNotBeOverdrawn(call.procedure());
            }
        }
    }

    private void mustNotBeOverdrawn(Procedure withdrawal) {
        String user = withdrawal.voucher().holder().userId();
        Violation.unless(
                overdrawn.stream().noneMatch(id -> user(id).equals(user)),
                "An overdrawn user is paid nothing",
                withdrawal);
    }

    private void follow(Posting posting, Account account) {
        if (forced(store, posting)
                && posting.after().available() < -account.profile().creditLimit()
                && posting.from().equals(Book.AVAILABLE)) {
            overdrawn.add(account.id());
        }
        String user = account.profile().userId();
        if (!user.startsWith(Traders.USER)) {
            return;
        }
        Terms terms = store.procedure(posting.procedureId()).terms();
        long value = (posting.after().available() - posting.before().available())
                * (account.ccy().code().equals("USD") ? Traders.RATE : 1);
        List<Income> own = incomes.computeIfAbsent(user, first -> new ArrayList<>());
        if (terms.bizType() == BizType.CASH_WITHDRAW
                || terms.accounts().stream().anyMatch(id -> !user(id).equals(user))) {
            LocalDate today = TradingDay.dateAt(posting.createdAt());
            long settled = own.stream()
                    .filter(one -> !one.settles().isAfter(today))
                    .mapToLong(Income::value)
                    .sum();
            long total = gone.merge(user, -value, Long::sum);
            Violation.unless(
                    value >= 0 || total <= settled, "No more leaves a user than has settled", posting, total, settled);
        } else if (value > 0 && !posting.from().bucket() && isIncome(terms)) {
            own.add(new Income(Objects.requireNonNullElse(settles(terms, posting), LocalDate.EPOCH), value));
        }
    }

    /** A refund, an exchange or a move between their own accounts only gives them their own money again. But
     * to refund the first half of an exchange, whose second half stands, is to pay for it twice.
     */
    private boolean isIncome(Terms terms) {
        return terms.details() instanceof RefundDetails refund
                ? halfOfAnExchange(store.get(refund.original()).terms())
                : terms.accounts().size() == 1 && !halfOfAnExchange(terms);
    }

    private static boolean halfOfAnExchange(Terms terms) {
        return terms.details() instanceof TransferDetails transfer && Traders.EXCHANGED.equals(transfer.category());
    }

    private static LocalDate settles(Terms terms, Posting posting) {
        if (terms.details() instanceof JournalDetails journal) {
            return legOf(journal, posting).map(Leg::withdrawableOn).orElse(null);
        }
        return terms.details() instanceof TransferDetails transfer ? transfer.withdrawableOn() : null;
    }

    private static Optional<Leg> legOf(JournalDetails journal, Posting posting) {
        return journal.legs().stream()
                .filter(leg -> leg.accountId().value() == posting.accountId()
                        && leg.from().book().equals(posting.from())
                        && leg.to().book().equals(posting.to()))
                .findFirst();
    }

    private String user(AccountId account) {
        return store.get(account).profile().userId();
    }
}

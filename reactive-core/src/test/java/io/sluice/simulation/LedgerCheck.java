package io.sluice.simulation;

import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.refund.RefundDetails;
import io.sluice.rules.payments.refund.RefundProgress;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.payments.transfer.TransferProgress;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Invariants 1 and 2, the postings' half of 3, and the credit limit. */
final class LedgerCheck implements Check {
    private static final class Books {
        long available;
        long frozen;
        long inTransit;
        long frozenOwed;
        long inTransitOwed;

        void add(Book book, long change) {
            available += book.equals(Book.AVAILABLE) ? change : 0;
            frozen += book.equals(Book.FROZEN) ? change : 0;
            inTransit += book.equals(Book.IN_TRANSIT) ? change : 0;
        }

        Balance balance() {
            return new Balance(available, frozen, inTransit);
        }
    }

    private final Store store;
    private final Map<Long, Books> accounts = new HashMap<>();
    private final Map<Long, Position> positions = new HashMap<>();
    private final Set<ProcedureId> released = new HashSet<>();

    LedgerCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        for (Procedure procedure : change.written(Procedure.class)) {
            owe(change.before(procedure.id()), -1);
            if (change.command() instanceof Act act && act.action() == Action.RELEASE_HOLD) {
                released.add(act.id());
            }
            owe(procedure, 1);
        }
        List<Posting> unexplained = new ArrayList<>();
        for (Effect effect : change.effects()) {
            if (effect instanceof Posting posting) {
                post(posting);
                unexplained.add(posting);
            } else if (effect instanceof Flow flow) {
                unexplained.removeIf(
                        posting -> posting.procedureId() == flow.procedureId() && posting.version() == flow.version());
                Violation.unless(unexplained.isEmpty(), "Postings come just before their Flow", unexplained);
                Terms terms = store.procedure(flow.procedureId()).terms();
                Position position = position(flow.procedureId());
                Exposure exposure = store.get(Exposure.Id.of(new ProcedureId(flow.procedureId())));
                if (exposure != null) {
                    exposure.inputs().withheld().stream()
                            .filter(part -> part.version() == flow.version())
                            .forEach(part -> position.move(Book.bank(terms.channel()), part.book(), part.minorUnits()));
                }
                Violation.unless(
                        terms.lifecycle().fits(terms, flow.to(), position), "Postings fit the path", flow, position);
            }
        }
        for (Account account : change.written(Account.class)) {
            Books books = books(account.id().value());
            Violation.unless(account.balance().equals(books.balance()), "A bucket is the sum of its postings", account);
            Violation.unless(
                    books.frozen == books.frozenOwed && books.inTransit == books.inTransitOwed,
                    "Frozen and in transit are what Procedures account for",
                    account,
                    books.frozenOwed,
                    books.inTransitOwed);
        }
        Violation.unless(unexplained.isEmpty(), "A posting belongs to a Flow", unexplained);
    }

    private void post(Posting posting) {
        long amount = posting.amount().minorUnits();
        Violation.unless(amount > 0 && !posting.from().equals(posting.to()), "A posting moves money", posting);
        position(posting.procedureId()).post(posting.accountId(), posting.from(), posting.to(), amount);
        if (posting.accountId() == 0) {
            Violation.unless(!posting.from().bucket() && !posting.to().bucket(), "A bucket is an account's", posting);
            return;
        }
        Books books = books(posting.accountId());
        books.add(posting.from(), -amount);
        books.add(posting.to(), amount);
        Account account = store.get(new AccountId(posting.accountId()));
        Violation.unless(
                books.balance().equals(posting.after())
                        && account.ccy().equals(posting.amount().ccy()),
                "A posting names the balance that it leaves",
                posting);
        Violation.unless(
                !posting.from().equals(Book.AVAILABLE)
                        || books.available >= -account.profile().creditLimit()
                        || TradingCheck.forced(store, posting)
                        || TradingCheck.coveredByItsJournal(store, posting),
                "No debit passes the credit limit, unless it is forced or its journal has just paid it in",
                posting);
    }

    private void owe(Procedure procedure, int sign) {
        if (procedure != null && procedure.terms().details() instanceof JournalDetails journal) {
            if (procedure.state() == State.MANUAL_CONFIRM) {
                TradingCheck.toCover(journal)
                        .forEach((id, owed) -> books(id.value()).frozenOwed += sign * Math.max(0, owed));
            }
            return;
        }
        if (procedure == null || procedure.terms().accountId() == null) {
            return;
        }
        Terms terms = procedure.terms();
        Books books = books(terms.accountId().value());
        long amount = sign * (terms.amount().minorUnits() + terms.fee());
        if (terms.bizType() == BizType.CASH_WITHDRAW) {
            switch (procedure.state()) {
                case WAITING, MANUAL_CONFIRM, MOVE_NEXT -> books.frozenOwed += amount;
                case DEDUCT_DONE, TRANSFER_AUTO, TRANSFER_MANUAL, RETURN -> books.inTransitOwed += amount;
                default -> {}
            }
        } else if (terms.details() instanceof RefundDetails refund) {
            for (int index = 0;
                    index < RefundProgress.of(procedure).parts.size()
                            && !procedure.state().end();
                    index++) {
                AccountId giver = refund.payees().get(index).side().accountId();
                if (giver != null) {
                    books(giver.value()).frozenOwed +=
                            sign * RefundProgress.of(procedure).parts.get(index);
                }
            }
        } else if ((terms.details() instanceof TransferDetails transfer
                        && transfer.from().accountId() != null)
                || terms.bizType() == BizType.SPLIT) {
            long change = procedure.progress() instanceof TransferProgress hold ? hold.increased - hold.captured : 0;
            books.frozenOwed +=
                    procedure.state().end() ? 0 : sign * (terms.amount().minorUnits() + change);
        } else if (terms.details() instanceof DepositDetails details && details.holdType() != null) {
            books.frozenOwed +=
                    procedure.state() == State.DEPOSIT_OK && !released.contains(procedure.id()) ? amount : 0;
        }
    }

    private Books books(long accountId) {
        return accounts.computeIfAbsent(accountId, id -> new Books());
    }

    private Position position(long procedureId) {
        return positions.computeIfAbsent(
                procedureId, id -> new Position(store.procedure(id).terms().accountId()));
    }
}

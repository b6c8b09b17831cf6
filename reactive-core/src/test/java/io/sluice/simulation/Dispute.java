package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One deposit or withdrawal of 100 on a {@link Desk}, with the bank's book and statements, and the simulation's model. */
final class Dispute {
    static final long AMOUNT = 10_000;

    private static final Actor OUTSIDER = Actor.of("iris", Role.SUPERVISOR);
    private static final int MOST_ROUNDS = 10;

    final Desk desk = new Desk();
    final BankLine transfer;

    private final Store store = desk.store;
    private final BankBook book = new BankBook();
    private final long startingBalance = desk.account().balance().total();
    private final Side customer = Side.customer(desk.account().id());
    private final Model model = new Model(store, book);
    private final Matching matching = model.matching(Firm.MANUAL);
    private final LocalDate day = TradingDay.dateAt(desk.now());
    private Ticket ticket;

    /** The bank has moved the money. A deposit is not yet reported, and a withdrawal not yet recorded as paid. */
    Dispute(boolean deposit) {
        if (deposit) {
            transfer = book.open(Firm.MANUAL, desk.money("100"), true, customer.accountId());
        } else {
            ticket = desk.withdraw("100", Firm.MANUAL)
                    .after(Duration.ofMinutes(2))
                    .act(Action.START_TRANSFER, Firm.OPERATOR);
            transfer = book.transferOf(ticket.procedure());
        }
        transfer.state = BankResult.PAID;
        transfer.move(desk.now(), AMOUNT);
    }

    /** Returns false if it is refused, or has nothing to act on. Nothing has changed then. */
    boolean attempt(Predicate<Dispute> event) {
        desk.after(Duration.ofSeconds(1));
        try {
            return event.test(this);
        } catch (Rejection refused) {
            return false;
        }
    }

    boolean serviceReports(boolean underOwnId) {
        if (ticket != null) {
            return false;
        }
        String id = underOwnId ? book.alsoKnownAs(transfer, "OWN") : transfer.bankReference;
        ticket = desk.create(new MakeDeposit(
                desk.caller(Firm.SERVICE),
                customer.accountId(),
                transfer.amount,
                Firm.MANUAL,
                id,
                null,
                DepositDetails.PLAIN));
        approveAll();
        return true;
    }

    boolean bankReturns(long minorUnits) {
        transfer.state = BankResult.RETURNED;
        transfer.move(desk.now(), -minorUnits);
        return true;
    }

    boolean bankReports(BankResult word) {
        if (word == BankResult.RETURNED && transfer.state != word) {
            return false;
        }
        desk.run(new BankReported(Firm.MANUAL, transfer.reference, transfer.answer(word, transfer.amount)));
        return true;
    }

    /** Uploads the true statement, or what a misprint makes of it. */
    boolean upload(Function<Statement.Entry, Stream<Statement.Entry>> misprint) {
        Statement truth = book.statement(Firm.MANUAL, day, desk.now().minusMillis(1));
        List<Statement.Entry> entries =
                truth.entries().stream().flatMap(misprint).toList();
        matching.upload(entries.equals(truth.entries()) ? truth : truth.listing(entries));
        reassess();
        return true;
    }

    boolean retractFirstFile() {
        int files = matching.standing.size();
        if (files > 0) {
            matching.retract(matching.standing.get(0));
            reassess();
        }
        return matching.standing.size() < files;
    }

    boolean act(Action action) {
        if (ticket != null) {
            ticket.act(action, action.role() == Role.OPERATOR ? Firm.OPERATOR : Firm.CHIEF);
            approveAll();
        }
        return ticket != null;
    }

    /** Books what is offered in the newest case, or something else in its place. */
    boolean correct(UnaryOperator<Case.Offer> instead) {
        Exposure exposure = newest();
        if (exposure == null || exposure.assessment().offer() == null) {
            return false;
        }
        correct(exposure, instead);
        return true;
    }

    /** Books what is offered in the Procedure's own case. */
    boolean correctProcedure() {
        correct(store.get(Exposure.Id.of(ticket.id())), offer -> offer);
        return true;
    }

    /** How much is open in the newest case. */
    long open() {
        return Math.abs(newest().assessment().shown().open());
    }

    boolean bookAsDeposit() {
        Exposure.Id id = store.unsettled.stream()
                .filter(one -> one.line() != 0)
                .findFirst()
                .orElse(null);
        if (id == null
                || store.evidence.find(new StrayLine.Id(id.line())) == null
                || store.get(ProcedureKey.deposit(Firm.MANUAL, transfer.bankReference)) != null) {
            return false;
        }
        desk.run(Adjusters.bookAsDeposit(
                store, book, store.evidence.line(id.line()), customer.accountId(), desk.caller(Firm.OPERATOR)));
        approveAll();
        matching.recheck();
        reassess();
        return true;
    }

    boolean accept() {
        Exposure exposure = newest();
        if (exposure != null) {
            resolve(exposure.caseId());
        }
        return exposure != null;
    }

    /** Puts the statements right and books each offered correction. The customer must then have exactly their due. */
    void settle() {
        for (int round = 0;
                round < MOST_ROUNDS
                        && (round == 0
                                || !store.unsettled.isEmpty()
                                || !store.openCases.isEmpty()
                                || !store.unfinished.isEmpty());
                round++) {
            desk.after(Duration.ofSeconds(1));
            matching.putRight(book, day, desk.now().minusMillis(1));
            reassess();
            model.bankBooks.gapIsExplained(Firm.MANUAL);
            if (!store.unfinished.isEmpty()) {
                act(
                        ticket.state() == State.TRANSFER_MANUAL
                                        || BankProgress.of(ticket.procedure())
                                                .bank
                                                .shownPaid()
                                ? Action.TRANSFER_DONE
                                : Action.FORCE_ROLLBACK);
            } else if (!store.unsettled.isEmpty()) {
                // What is to be taken back comes first, since a line cannot be credited while a deposit may be its
                // money.
                settle(store.unsettled.stream()
                        .map(store::get)
                        .min(Comparator.comparingLong(
                                one -> one.assessment().shown().open()))
                        .orElseThrow());
            } else {
                desk.openCases().forEach(this::settle);
            }
        }
        store.checks.forEach(Check::atEnd);
        assertThat(desk.account().balance().available()).isEqualTo(startingBalance + transfer.moved());
    }

    private void settle(Exposure exposure) {
        if (exposure.assessment().even()) {
            resolve(exposure.caseId());
        } else {
            correct(exposure, offer -> offer);
        }
    }

    private void settle(Case found) {
        if (found.item() == null || !found.item().onSuspense()) {
            resolve(found.id());
            return;
        }
        boolean owed = found.item().open().minorUnits() < 0;
        String amount = found.item().open().ccy().format(found.item().unclaimed());
        desk.settle(
                found.id(),
                BizType.ADJUSTMENT,
                amount,
                owed ? Book.AVAILABLE : Book.SUSPENSE,
                owed ? Book.SUSPENSE : Book.AVAILABLE);
        approveAll();
    }

    private void correct(Exposure exposure, UnaryOperator<Case.Offer> instead) {
        desk.run(Adjusters.adjustment(
                store, exposure, instead.apply(Adjusters.traced(exposure, transfer)), desk.caller(Firm.OPERATOR)));
        approveAll();
    }

    private void resolve(CaseId id) {
        desk.run(new WorkCase(id, WorkCase.Action.RESOLVE, OUTSIDER, "Nothing more to do."));
    }

    private Exposure newest() {
        return store.unsettled.isEmpty() ? null : store.get(store.unsettled.get(store.unsettled.size() - 1));
    }

    private void reassess() {
        matching.due().forEach(desk::run);
    }

    /**
     * Nothing comes between a request and its approval here, so a refusal would be a fault. Only a deposit, which is held
     * against the bank's word once it exists, may have to be turned down.
     */
    private void approveAll() {
        for (ReviewId id : List.copyOf(store.openReviews)) {
            try {
                vote(id, WorkReview.Action.APPROVE);
            } catch (Rejection refused) {
                Question question = store.get(id).question();
                Violation.unless(
                        !(question instanceof ActionRequest)
                                && store.get(ProcedureId.of(question.procedureId()))
                                                .terms()
                                                .bizType()
                                        == BizType.CASH_DEPOSIT,
                        "What could be asked for can be approved",
                        refused);
                vote(id, WorkReview.Action.REJECT);
            }
        }
    }

    private void vote(ReviewId id, WorkReview.Action action) {
        desk.run(
                new WorkReview(id, action, store.get(id).standing().version(), null, Firm.SUPERVISOR, "Looked at it."));
    }
}

package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.cash.deposit.DepositProgress;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The rules for a disagreement, held against the standing statements and the postings after every command. */
final class ExposureCheck implements Check {
    private static final Set<State> AS_IF_UNPAID = EnumSet.of(
            State.MOVE_NEXT, State.TRANSFER_MANUAL, State.RETURN, State.UNFREEZE, State.REJECTED, State.CANCELLED);

    private final Store store;
    private final BankBook book;
    private final Model model;
    private final Holdings holdings;

    /** The bank's figure at the time when a supervisor closed a case. */
    private final Map<CaseId, Money> accepted = new HashMap<>();

    /** Transfers that people have credited without the bank's word, although they were warned of a duplicate, or too late for a warning. */
    private final Set<BankLine> guessed = new HashSet<>();

    ExposureCheck(Store store, BankBook book, Model model) {
        this.store = store;
        this.book = book;
        this.model = model;
        this.holdings = model.holdings;
    }

    @Override
    public void after(Change change) {
        if (change.command() instanceof WorkCase work && work.action() == WorkCase.Action.RESOLVE) {
            resolved(change.before(work.id()), work.actor());
        } else if (change.command() instanceof Reassess reassess
                && reassess.id().line() == 0) {
            suspendsOverpaid(change, reassess.id());
        }
        for (Flow flow : change.effects(Flow.class)) {
            Procedure procedure = store.procedure(flow.procedureId());
            if (procedure.terms().channel() != null
                    && !procedure.terms().channel().equals(Firm.PROVIDER)) {
                followsEvidence(change, procedure, flow);
            }
        }
        for (Posting posting : change.effects(Posting.class)) {
            if (Holdings.atBank(posting) != 0) {
                posted(posting, holdings.subjectOf(posting));
            }
        }
        for (Exposure exposure : change.written(Exposure.class)) {
            hasItsCase(exposure);
            suspendsHolders(change.before(exposure.id()), exposure);
        }
        for (Case found : change.written(Case.class)) {
            if (found.exposure() != null) {
                hasItsCase(store.get(Exposure.Id.parse(found.exposure())));
            }
        }
    }

    private void hasItsCase(Exposure exposure) {
        Assessment assessment = exposure.assessment();
        Case found = store.get(exposure.caseId());
        boolean open = found != null && found.isOpen();
        Violation.unless(
                assessment.even()
                        ? open == assessment.conflict()
                        : open
                                || (found != null
                                        && found.figures().bank().equals(accepted.get(found.id()))
                                        && found.figures().accepted()),
                "A case is open exactly while money is open or sources conflict, unless it has been accepted",
                exposure,
                found);
        Violation.unless(
                exposure.channel().equals(Firm.PROVIDER)
                        || assessment.figures().get(0).booked() == holdings.booked(exposure.id()),
                "Booked is the postings of the Procedure and its corrections",
                exposure,
                holdings.booked(exposure.id()));
        if ((open && !assessment.conflict()) || assessment.even()) {
            accepted.remove(exposure.caseId());
        }
    }

    private void resolved(Case found, Actor actor) {
        if (found.exposure() != null && found.figures().open().minorUnits() != 0) {
            Evidence.History history = store.evidence.of(
                    new ProcedureId(Exposure.Id.parse(found.exposure()).procedure()));
            Violation.unless(
                    actor.is(Role.SUPERVISOR) && (history == null || !history.hands.contains(actor.name())),
                    "Only a supervisor who had no hand in it accepts open money",
                    found,
                    actor);
            accepted.put(found.id(), found.figures().bank());
        }
    }

    private void followsEvidence(Change change, Procedure procedure, Flow flow) {
        boolean deposit = procedure.terms().bizType() == BizType.CASH_DEPOSIT;
        boolean byPerson = !flow.operator().equals(Actor.SYSTEM.name()) && flow.from() != null;
        boolean otherId = deposit
                && !book.transferOf(procedure)
                        .bankReference
                        .equals(procedure.terms().businessKey());
        if (otherId
                && (DepositProgress.of(procedure).likeLine
                        || reportedTooLateToTell(procedure)
                        || (byPerson && flow.from() == State.WAITING && flow.to() == State.WAITING))) {
            guessed.add(book.transferOf(procedure));
        }
        if (!byPerson || flow.from() == flow.to()) {
            return;
        }
        Evidence.History history = store.evidence.of(procedure.id());
        long sign = deposit ? 1 : -1;
        boolean shownPaid = history.shows(sign)
                && 2 * sign * history.net() > procedure.terms().amount().minorUnits();
        // A review may turn down a deposit that has come: its money then stays in suspense.
        // A return to a payer must be approved before anyone can record it as paid.
        boolean approved = flow.from() == State.MANUAL_CONFIRM && flow.to() == State.TRANSFER_MANUAL;
        boolean saysUnpaid = AS_IF_UNPAID.contains(flow.to()) && history.legs.isEmpty() && !approved;
        Violation.unless(
                !shownPaid || !saysUnpaid || book.transferOf(procedure).saidLost,
                "What a statement shows paid is not postponed, paid again or failed",
                flow,
                change.command(),
                history.shown());
        Violation.unless(
                (flow.to() != State.TRANSFER_REVERSED && flow.to() != State.DEPOSIT_REVERSED)
                        || holdings.corrected(Exposure.Id.of(procedure.id())) == 0,
                "What has been corrected is not reversed",
                flow);
    }

    /** Under an id that the bank does not use, it passes for new money until its statement lacks it. */
    private boolean reportedTooLateToTell(Procedure deposit) {
        List<BankLine.Movement> movements = book.transferOf(deposit).movements;
        return !Deposit.pulled(deposit.terms())
                && !movements.isEmpty()
                && TradingDay.dateAt(deposit.voucher().createdAt())
                        .isAfter(TradingDay.dateAt(movements.get(0).at()).plusDays(5));
    }

    private void posted(Posting posting, Exposure.Id id) {
        if (store.get(id) != null) {
            hasItsCase(store.get(id));
        }
        if (store.procedure(posting.procedureId()).terms().bizType() == BizType.ADJUSTMENT) {
            Long shown = shownInFull(id);
            long open = (shown != null
                            ? shown
                            : store.get(id).assessment().figures().get(0).bank())
                    - holdings.booked(id);
            Violation.unless(
                    open == 0 || open > 0 == Holdings.atBank(posting) > 0,
                    "A correction moves what is open towards 0, and never past it",
                    posting,
                    open,
                    store.get(id));
        }
        if (Holdings.atBank(posting) > 0
                && (posting.to().bucket() || posting.to().equals(Book.SUSPENSE))) {
            creditedOnce(holdings.transferOf(id), posting);
        }
    }

    /** A credit may pass what the bank really moved only as far as some answer or standing line says so. */
    private void creditedOnce(BankLine transfer, Posting posting) {
        long amount = transfer.amount.minorUnits();
        long held = holdings.heldByOwner(transfer) + holdings.of(transfer).heldBy(Side.house(Book.SUSPENSE));
        long credited = Math.min(held, holdings.booked(transfer));
        for (Exposure.Id id : holdings.of(transfer).exposures) {
            Evidence.Line line = id.line() == 0 ? null : store.evidence.line(id.line());
            if (line != null && Math.abs(line.entry.minorUnits()) != amount) {
                // Nothing says that a line of another amount is this money. The sums at the end still count it.
                return;
            }
            credited -= lostItsEvidence(id) ? Math.max(0, holdings.corrected(id)) : 0;
        }
        long expected = transfer.incoming ? amount : 0;
        if (2 * (credited - expected) > amount + 2 && !guessed.contains(transfer)) {
            long[] lines = model.matching(transfer.channel).amountsOf(transfer);
            long shown = Arrays.stream(lines)
                    .filter(line -> line > 0 || !transfer.incoming)
                    .sum();
            Violation.unless(
                    2 * (credited - shown) <= amount,
                    "Nobody gets money twice",
                    transfer,
                    holdings.of(transfer),
                    Arrays.toString(lines),
                    posting);
        }
    }

    /** Its line is gone, or is another Procedure's after all. That suspends whoever its corrections have credited. */
    private boolean lostItsEvidence(Exposure.Id id) {
        if (id.line() == 0) {
            return store.procedure(id.procedure()).progress() instanceof DepositProgress pull
                    && pull.creditedBy != 0
                    && !pull.otherMoney;
        }
        Evidence.Line line = store.evidence.line(id.line());
        return line.files == 0 || line.procedure != null;
    }

    /** A line that people credited to customers is no longer there, or no longer without a Procedure. */
    private void suspendsHolders(Exposure before, Exposure now) {
        if (now.id().line() == 0
                || before == null
                || before.assessment().shown().bank() <= 0
                || now.assessment().shown().bank() != 0) {
            return;
        }
        now.inputs()
                .booked()
                .map(one -> one.to().accountId())
                .filter(Objects::nonNull)
                .forEach(holder -> Violation.unless(
                        store.get(holder).profile().suspended(),
                        "An account that holds more than its due is suspended",
                        now));
    }

    /** Only the first finding suspends, so that a supervisor can reactivate the account. */
    private void suspendsOverpaid(Change change, Exposure.Id id) {
        Procedure procedure = store.procedure(id.procedure());
        BankLine transfer = book.transferOf(procedure);
        boolean first = store.get(id) == null || (change.replaced().containsKey(id) && change.before(id) == null);
        boolean asPlanned = procedure.state() == State.DEPOSIT_OK
                || (procedure.terms().bizType() == BizType.CASH_WITHDRAW
                        && procedure.state().end()
                        && procedure.state() != State.TRANSFER_REVERSED);
        Long shown =
                first && asPlanned && !transfer.saidLost && procedure.terms().accountId() != null
                        ? shownInFull(id)
                        : null;
        Violation.unless(
                shown == null
                        || shown >= holdings.booked(id)
                        || store.get(procedure.terms().accountId()).profile().suspended(),
                "An account that holds more than its due is suspended",
                transfer,
                shown,
                holdings.of(transfer));
    }

    /** The sum of the standing lines, if they leave nothing to be presumed from an answer. */
    private Long shownInFull(Exposure.Id id) {
        if (id.line() != 0) {
            Evidence.Line line = store.evidence.line(id.line());
            boolean stray = line.files > 0
                    && line.procedure == null
                    && store.get(StrayLine.bookedAs(line.entry.transfer().channel, line.id)) == null;
            return stray ? line.entry.minorUnits() : 0;
        }
        Procedure procedure = store.procedure(id.procedure());
        Evidence.History history = store.evidence.of(procedure.id());
        BankLine transfer = book.transferOf(procedure);
        long sign = transfer.incoming ? 1 : -1;
        boolean anothers = procedure.progress() instanceof DepositProgress deposit && deposit.creditedBy != 0;
        return !anothers && history.shows(sign) && (transfer.state != BankResult.RETURNED || history.shows(-sign))
                ? history.net()
                : null;
    }
}

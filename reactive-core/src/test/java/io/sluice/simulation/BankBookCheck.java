package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Invariant 7. Left to itself, Sluice never books what the bank has not done. Where people guessed wrongly or the bank
 * lied, the two books may differ, and then a P0 case says so.
 */
final class BankBookCheck implements Check {
    private final Store store;
    private final Bank bank;
    private final Map<BankLine, Long> booked = new HashMap<>();
    /** The contradictions that people have been given, less those that Sluice has since taken back. */
    private final Map<CaseId, BankLine> disputes = new HashMap<>();

    private final Map<BankLine, Long> writtenOff = new HashMap<>();
    private final Set<CaseId> adjusted = new HashSet<>();

    BankBookCheck(Store store, Bank bank) {
        this.store = store;
        this.bank = bank;
    }

    @Override
    public void after(Change change) {
        for (Posting posting : change.effects(Posting.class)) {
            int sign = posting.from().name().startsWith("bank:")
                    ? 1
                    : posting.to().name().startsWith("bank:") ? -1 : 0;
            Procedure procedure = store.procedure(posting.procedureId());
            if (procedure.terms().details() instanceof CaseBookingDetails settlement) {
                Case settled = store.get(settlement.caseId());
                if (!settled.item().onSuspense()) {
                    adjusted.add(settlement.caseId());
                } else if (procedure.terms().bizType() == BizType.ADJUSTMENT
                        && posting.to().equals(Book.bank(settled.finding().channel()))) {
                    BankLine deposit = bank.transferOf(
                            store.get(ProcedureId.of(settled.finding().procedureId())));
                    writtenOff.merge(deposit, posting.amount().minorUnits(), Long::sum);
                }
            } else if (sign != 0) {
                booked.merge(bank.transferOf(procedure), sign * posting.amount().minorUnits(), Long::sum);
            }
        }
        for (Flow flow : change.effects(Flow.class)) {
            Procedure procedure = store.procedure(flow.procedureId());
            if (procedure.terms().bizType() == BizType.CASH_WITHDRAW && flow.from() != flow.to()) {
                agrees(flow, procedure, change);
            }
            boolean done =
                    flow.from() != flow.to() && (flow.to() == State.SPLIT_DONE || flow.to() == State.REFUND_DONE);
            if (done && procedure.terms().channel() != null) {
                booked.put(
                        bank.transferOf(procedure), -procedure.terms().amount().minorUnits());
            }
        }
        for (Case found : change.written(Case.class)) {
            if (found.finding().kind() != CaseKind.BANK_CONTRADICTION) {
                continue;
            }
            if (found.isOpen()) {
                disputes.put(
                        found.id(),
                        bank.transferOf(store.get(ProcedureId.of(found.finding().procedureId()))));
            } else if (change.bankAnswer() != null) {
                Violation.unless(
                        !adjusted.contains(found.id()) || found.figures().open().minorUnits() == 0,
                        "People are asked to undo what they adjusted in a dispute that the bank has ended",
                        found);
                disputes.remove(found.id());
            }
        }
    }

    @Override
    public void atEnd() {
        for (BankLine transfer : bank.book()) {
            long ours = booked.getOrDefault(transfer, 0L);
            Violation.unless(
                    ours == transfer.moved()
                            || ours - writtenOff.getOrDefault(transfer, 0L) == transfer.moved()
                            || disputes.containsValue(transfer),
                    "The books agree with the bank's, or a P0 case says that they do not",
                    transfer,
                    ours);
        }
    }

    private void agrees(Flow flow, Procedure procedure, Change change) {
        BankLine transfer = bank.transferOf(procedure);
        boolean byItself = flow.operator().equals("system");
        if (transfer.lied || transfer.channel.equals(Firm.MANUAL)) {
            return;
        }
        BankResult state = transfer.state;
        boolean neverWill = state == BankResult.REFUSED || (state == null && transfer.requestsOnTheirWay == 0);
        boolean cameBack = state == BankResult.RETURNED;
        boolean holds = true;
        if (flow.to() == State.MOVE_NEXT) {
            holds = neverWill;
        } else if (flow.from() == State.TRANSFER_AUTO && byItself) {
            holds = flow.to() == State.RETURN
                    ? neverWill || cameBack || state == BankResult.TAKEN_NOT_PAID
                    : cameBack || state == BankResult.PAID;
        } else if ((flow.from() == State.RETURN || flow.to() == State.TRANSFER_REVERSED)
                && change.bankAnswer() != null) {
            holds = neverWill || cameBack;
        }
        Violation.unless(holds, "Sluice books only what the bank has done", flow, transfer);
    }
}

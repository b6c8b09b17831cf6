package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.money.Currency;
import io.sluice.rules.cases.Case;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.State;
import java.util.HashMap;
import java.util.Map;

/**
 * Invariant 7. Left to itself, Sluice never books what the bank has not done. Whatever people guessed and the bank said,
 * the gap between the two books is known to the cent, and in the end there is none.
 */
final class BankBookCheck implements Check {
    private final Store store;
    private final BankBook book;
    private final Holdings holdings;

    BankBookCheck(Store store, BankBook book, Holdings holdings) {
        this.store = store;
        this.book = book;
        this.holdings = holdings;
    }

    @Override
    public void after(Change change) {
        for (Flow flow : change.effects(Flow.class)) {
            Procedure procedure = store.procedure(flow.procedureId());
            if (procedure.terms().bizType() == BizType.CASH_WITHDRAW && flow.from() != flow.to()) {
                agrees(flow, procedure, change);
            }
        }
    }

    /** For a moment at which a channel's standing statements are true and complete. */
    void gapIsExplained(String channel) {
        for (BankLine transfer : book.on(channel)) {
            long gap = transfer.moved() - holdings.booked(transfer);
            long listed = 0;
            for (Exposure.Id id : holdings.of(transfer).exposures) {
                Case found = store.get(store.get(id).caseId());
                listed += found != null && (found.isOpen() || found.figures().accepted())
                        ? found.figures().open().minorUnits()
                        : 0;
            }
            Violation.unless(
                    gap == listed || (listed == 0 && awaitsRefund(transfer)),
                    "The gap is the open and accepted exposures, and what is in transit",
                    transfer,
                    gap,
                    listed,
                    holdings.of(transfer));
        }
    }

    @Override
    public void atEnd() {
        Map<Map.Entry<String, Currency>, Long> gaps = new HashMap<>(holdings.houseAccounts());
        for (String channel : Firm.CHANNELS) {
            for (BankLine transfer : book.on(channel)) {
                Holdings.Tally tally = holdings.of(transfer);
                Violation.unless(
                        holdings.booked(transfer) == transfer.moved(),
                        "The books agree with the bank's",
                        transfer,
                        tally);
                Violation.unless(
                        transfer.owner == null
                                || Math.abs(holdings.heldByOwner(transfer) - transfer.due()) <= tally.diverted,
                        "A customer has their due",
                        transfer,
                        tally);
                Violation.unless(
                        tally.diverted > 0
                                || tally.held.entrySet().stream()
                                        .allMatch(held -> held.getValue() == 0
                                                || held.getKey().accountId() == null
                                                || transfer.owner == null
                                                || held.getKey().accountId().equals(transfer.owner)),
                        "Nobody has another customer's money",
                        transfer,
                        tally);
                gaps.merge(Map.entry(channel, transfer.amount.ccy()), -transfer.moved(), Long::sum);
            }
        }
        Violation.unless(
                gaps.values().stream().allMatch(gap -> gap == 0), "Each house account equals its bank's book", gaps);
    }

    private boolean awaitsRefund(BankLine transfer) {
        ProcedureId id = transfer.orderedBy != null
                ? transfer.orderedBy
                : store.get(ProcedureKey.askedAtBank(transfer.channel, transfer.bankReference));
        return id != null && transfer.saidLost && !store.get(id).state().end();
    }

    private void agrees(Flow flow, Procedure procedure, Change change) {
        BankLine transfer = book.transferOf(procedure);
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

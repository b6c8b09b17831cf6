package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the banks have really done. It is the model that Sluice's books are held to. */
final class BankBook {
    /** By the bank's own reference, and by any other id under which Sluice may hear of the same money. */
    private final Map<String, BankLine> byId = new HashMap<>();

    private final Map<String, List<BankLine>> byChannel = new HashMap<>();

    List<BankLine> on(String channel) {
        return byChannel.computeIfAbsent(channel, none -> new ArrayList<>());
    }

    /** The line that a Procedure with a channel is about. */
    BankLine transferOf(Procedure procedure) {
        Terms terms = procedure.terms();
        if (procedure.voucher().askedAtBank()) {
            return byId.get(procedure.transferRef());
        }
        if (terms.bizType() == BizType.CASH_DEPOSIT && !Deposit.pulled(terms)) {
            return byId.get(terms.businessKey());
        }
        String id = "B" + procedure.id();
        BankLine transfer = byId.get(id);
        if (transfer == null) {
            transfer = new BankLine(
                    terms.channel(),
                    procedure.voucher().bankRef(),
                    id,
                    terms.amount(),
                    terms.bizType().comesIn());
            transfer.orderedBy = procedure.id();
            add(transfer, terms.accountId());
        }
        return transfer;
    }

    /** Starts a line that Sluice has not ordered. Nothing has moved yet. */
    BankLine open(String channel, Money amount, boolean incoming, AccountId owner) {
        return add(new BankLine(channel, null, (incoming ? "IN" : "OUT") + "-" + byId.size(), amount, incoming), owner);
    }

    /** Returns the id. */
    String alsoKnownAs(BankLine transfer, String id) {
        byId.put(id, transfer);
        return id;
    }

    /** The true statement from the beginning of a day up to a moment. */
    Statement statement(String channel, LocalDate firstDay, Instant until) {
        Instant from = TradingDay.beginningOf(firstDay);
        List<Statement.Entry> entries = new ArrayList<>();
        for (BankLine transfer : on(channel)) {
            for (int i = 0; i < transfer.movements.size(); i++) {
                BankLine.Movement movement = transfer.movements.get(i);
                if (!movement.at().isBefore(from) && !movement.at().isAfter(until)) {
                    entries.add(new Statement.Entry(transfer, i, movement.at(), movement.minorUnits()));
                }
            }
        }
        return new Statement(channel, firstDay, until, entries, false);
    }

    private BankLine add(BankLine transfer, AccountId owner) {
        transfer.owner = owner;
        byId.put(transfer.bankReference, transfer);
        on(transfer.channel).add(transfer);
        return transfer;
    }
}

package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * A search for Procedures. What is null does not narrow it.
 *
 * @param customer whose they are. Its last four digits are those of the Procedure's own bank account.
 * @param states null for any
 * @param channels empty for any
 * @param attention an {@link Attention}'s name, or {@link #ANY} or {@link #NONE}
 * @param reference any key or reference, or the Procedure's own id
 */
public record ProcedureSearch(
        CustomerSearch customer,
        @Nullable AccountId accountId,
        @Nullable BizType bizType,
        @Nullable Set<State> states,
        List<String> channels,
        @Nullable String attention,
        @Nullable String reference,
        @Nullable BigDecimal amount,
        @Nullable Instant createdFrom,
        @Nullable Instant createdTo) {

    public static final String ANY = "any";
    public static final String NONE = "none";

    /** The indexes for searching leave these out, so that a withdrawal enters each of them once. */
    private static final String AT_BANK = "state = 'pending/transfer_auto' AND state NOT LIKE 'end\\_ok/%'";

    private static final String NOT_AT_BANK = "state <> 'pending/transfer_auto'";
    private static final int MOST_PARTS = 32;

    public static ProcedureSearch byReference(String reference) {
        return new ProcedureSearch(
                CustomerSearch.ANYONE, null, null, null, List.of(), null, reference, null, null, null);
    }

    public static ProcedureSearch byCustomer(CustomerSearch customer) {
        return new ProcedureSearch(customer, null, null, null, List.of(), null, null, null, null, null);
    }

    public static ProcedureSearch byAmount(BigDecimal amount) {
        return new ProcedureSearch(CustomerSearch.ANYONE, null, null, null, List.of(), null, null, amount, null, null);
    }

    /** The transfers, splits and refunds of one order, newest first. */
    public static Mono<Page<Procedure>> ofOrder(Statements database, String orderId, Page.Request page) {
        return new Search()
                .where("id = ANY(ARRAY(SELECT procedure_id FROM procedure_key WHERE key = ?))", orderId)
                .where("business_key = ? AND biz_type IN ('transfer', 'split', 'refund', 'journal')", orderId)
                .where("id < ?", page.after())
                .page(database, ProcedureTable.SELECT, "id DESC", page.limit(), cells -> {
                    Procedure procedure = ProcedureTable.read(cells);
                    return new Page.Entry<>(procedure, procedure.id().toString());
                });
    }

    /** Newest first. */
    public Mono<Page<Procedure>> run(Statements database, Page.Request page) {
        return customer.equals(CustomerSearch.ANYONE)
                ? run(database, page, accountId == null ? List.of() : List.of(accountId.value()))
                : customer.accountIds(database)
                        .map(all -> all.stream()
                                .filter(id -> accountId == null || id == accountId.value())
                                .toList())
                        .flatMap(accounts -> accounts.isEmpty()
                                ? Mono.just(new Page<>(List.of(), null))
                                : run(database, page, accounts));
    }

    private Mono<Page<Procedure>> run(Statements database, Page.Request page, List<Long> accounts) {
        Search search = new Search()
                .where("true")
                .where(
                        "bank_account_id = ANY(ARRAY(SELECT id FROM bank_account WHERE number_masked = ?))",
                        customer.lastFour() == null ? null : BankAccountTable.masked(customer.lastFour()))
                .where("biz_type = ?", Wire.nameOrNull(bizType))
                // Only an equality lets the channel's index give the order too.
                .where("channel = ?", channels.size() == 1 ? channels.get(0) : null)
                .where("channel = ANY(?)", channels.size() > 1 ? ColumnArray.text(channels, name -> name) : null)
                .where("created_at >= ?", createdFrom)
                .where("created_at < ?", createdTo);
        byState(search);
        byAttention(search);
        byReference(search);
        byAmount(search);
        boolean timed = createdFrom != null || createdTo != null;
        String order = timed ? "created_at DESC, id DESC" : "id DESC";
        if (!accounts.isEmpty()) {
            search.inParts(PartyTable.conditions(accounts, MOST_PARTS));
            if (accounts.size() > MOST_PARTS) {
                // No index has this order, so the planner reads these accounts' rows and sorts them. It would otherwise
                // walk the whole table in the hope of early matches.
                order = timed ? "created_at + interval '0' DESC, id DESC" : "id + 0 DESC";
            }
        } else if (reference == null) {
            if (timed || bizType != null || !channels.isEmpty() || amount != null) {
                Stream<String> elsewhere = amount == null
                        ? Stream.of(NOT_AT_BANK)
                        : amounts().stream()
                                .map(Money::minorUnits)
                                .distinct()
                                .map(units -> NOT_AT_BANK + " AND amount = " + units);
                search.inParts(Stream.concat(Stream.of(AT_BANK), elsewhere).toList());
            } else if (states != null && (attention == null || attention.equals(NONE)) && anyEndsWell(states)) {
                // No index lists these by state. A rare one is quickly found among the kinds that can be in it.
                Stream<String> kinds = Stream.of(BizType.values())
                        .filter(kind -> states.stream().anyMatch(Catalogue.lifecycle(kind)::reaches))
                        .map(kind -> NOT_AT_BANK + " AND biz_type = '" + Wire.name(kind) + "'");
                search.inParts(Stream.concat(Stream.of(AT_BANK), kinds).toList());
            }
        }
        // Ids follow time only roughly, so a search by time goes by time.
        if (!timed) {
            search.where("id < ?", page.after());
        } else if (page.cursor() != null) {
            search.where(
                    "(created_at, id) < (?, ?)",
                    Instant.EPOCH.plus(requireNonNull(page.after(0, 2)), ChronoUnit.MICROS),
                    requireNonNull(page.after(1, 2)));
        }
        return search.page(database, ProcedureTable.SELECT, order, page.limit(), cells -> {
            Procedure procedure = ProcedureTable.read(cells);
            String time = timed ? ColumnArray.micros(procedure.voucher().createdAt()) + "-" : "";
            return new Page.Entry<>(procedure, time + procedure.id());
        });
    }

    private void byState(Search search) {
        if (states == null) {
            return;
        }
        search.where("state = ANY(?)", ColumnArray.text(states, State::label));
        if (!anyEndsWell(states)) {
            // Word for word the condition of procedure_by_state, which lets the planner use that index.
            search.where("state NOT LIKE 'end\\_ok/%'");
        }
    }

    private static boolean anyEndsWell(Set<State> states) {
        return states.stream().anyMatch(state -> state.status().equals("end_ok"));
    }

    private void byAttention(Search search) {
        if (ANY.equals(attention) || NONE.equals(attention)) {
            search.where(ANY.equals(attention) ? "attention IS NOT NULL" : "attention IS NULL");
        } else {
            search.where("attention = ?", attention);
        }
    }

    private void byReference(Search search) {
        if (reference != null) {
            search.where("""
                    id = ANY(ARRAY(
                        SELECT procedure_id FROM procedure_key WHERE key = ?
                        UNION ALL SELECT id FROM procedure WHERE id = ? AND bank_ref_id = ?))""", reference, ChannelRules.procedureIdIn(reference), reference);
        }
    }

    private void byAmount(Search search) {
        if (amount != null) {
            search.where(
                    "ccy || amount = ANY(?)",
                    ColumnArray.text(amounts(), money -> money.ccy().code() + money.minorUnits()));
        }
    }

    /** The same decimal is another number of minor units in each currency. */
    private List<Money> amounts() {
        return Currency.all().stream()
                .flatMap(ccy -> Money.exactly(requireNonNull(amount), ccy).stream())
                .toList();
    }
}

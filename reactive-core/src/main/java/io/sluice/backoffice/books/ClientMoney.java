package io.sluice.backoffice.books;

import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.rules.ledger.Book;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/**
 * What the firm owed its customers in one currency at the end of a day, and what it held for them, by the books.
 *
 * @param owed the sum of the balances that are above zero
 * @param lent the sum of those that are below zero, without its sign
 * @param inTransit the part of customers' balances that banks have been asked to pay out, and have not confirmed
 * @param suspense the items in suspense, without those that are owed to it
 * @param outside what has come in for accounts with outside funds, less what has gone out
 */
public record ClientMoney(
        Currency ccy,
        BigDecimal owed,
        BigDecimal lent,
        BigDecimal inTransit,
        BigDecimal suspense,
        BigDecimal outside,
        List<AtBank> banks) {

    /**
     * By currency: what was owed to suspense. Only a deposit that has had a shortfall case can have owed any. Its item is
     * its own postings, and those of the bookings in its cases and in the cases of its returns.
     */
    private static final String OWED_TO_SUSPENSE = """
            WITH short AS (SELECT procedure_id AS deposit FROM operations_case WHERE kind = 'shortfall'),
            bookings AS (
                SELECT procedure.id, named.procedure_id AS subject FROM procedure
                JOIN operations_case named ON named.id = details::json ->> 'case_id'
                WHERE biz_type IN ('allocate', 'return_to_payer', 'adjustment') AND state <> 'pending/transfer_auto'
                  AND EXISTS (SELECT FROM short)),
            parts AS (
                SELECT deposit, deposit AS id FROM short
                UNION SELECT deposit, id FROM short JOIN bookings ON subject = deposit
                UNION SELECT deposit, later.id FROM short JOIN bookings ON subject = deposit JOIN bookings later ON later.subject = bookings.id)
            SELECT ccy, sum(-balance) AS amount FROM (
                SELECT posted.ccy, sum(posted.amount * ((to_book = 'suspense')::int - (from_book = 'suspense')::int)) AS balance
                FROM parts JOIN procedure USING (id), LATERAL (
                    SELECT * FROM posting
                    WHERE account_id IN (0, procedure.account_id) AND procedure_id = procedure.id AND created_at < $2
                      AND batch_id = ANY(ARRAY(SELECT batch_id FROM flow WHERE procedure_id = procedure.id)) OFFSET 0) posted
                GROUP BY deposit, posted.ccy) items
            WHERE balance < 0 GROUP BY ccy""";

    /** One statement, so that all its figures are of one moment. No book has a space in its name. */
    private static final String FIGURES = """
            SELECT ccy, book, sum(credit - debit) FROM %s GROUP BY 1, 2
            UNION ALL SELECT ccy, 'lent out', lent FROM (%s) debtors
            UNION ALL SELECT ccy, 'owed to suspense', amount FROM (%s) items""".formatted(Books.SIDES, Debtors.BY_CURRENCY, OWED_TO_SUSPENSE);

    /** One channel's house account. Money at the bank is positive. */
    public record AtBank(String channel, boolean segregated, BigDecimal balance) {}

    private record Figure(String ccy, String name, BigDecimal minorUnits) {}

    /** One for each currency in which money has moved, by code. */
    public static Mono<List<ClientMoney>> on(Statements database, LocalDate day, Set<String> segregated) {
        return database.query(
                        FIGURES,
                        Cells.reading(cells -> new Figure(cells.text(), cells.text(), cells.value(BigDecimal.class))),
                        day,
                        Books.endOf(day))
                .map(figures -> figures.stream()
                        .collect(Collectors.groupingBy(
                                Figure::ccy, TreeMap::new, Collectors.toMap(Figure::name, Figure::minorUnits)))
                        .entrySet()
                        .stream()
                        .map(one -> of(Currency.of(one.getKey()), one.getValue(), segregated))
                        .toList());
    }

    /** The names of the channels that are marked. Throws for a setting that is wrong. */
    public static Set<String> segregatedAmong(List<ChannelConfig> channels) {
        return channels.stream()
                .filter(ChannelConfig::segregated)
                .map(ChannelConfig::name)
                .collect(Collectors.toSet());
    }

    /** Money in transit is part of {@code owed} already. More having gone out for outside accounts than came in excuses nothing. */
    public BigDecimal required() {
        return owed.add(suspense).add(aboveZero(outside));
    }

    public BigDecimal segregated() {
        return banks.stream().filter(AtBank::segregated).map(AtBank::balance).reduce(zero(), BigDecimal::add);
    }

    public BigDecimal surplus() {
        return aboveZero(segregated().subtract(required()));
    }

    public BigDecimal shortfall() {
        return aboveZero(required().subtract(segregated()));
    }

    private BigDecimal aboveZero(BigDecimal amount) {
        return amount.max(zero());
    }

    private BigDecimal zero() {
        return BigDecimal.valueOf(0, ccy.decimals());
    }

    private static ClientMoney of(Currency ccy, Map<String, BigDecimal> minorUnits, Set<String> segregated) {
        Function<String, BigDecimal> figure =
                name -> minorUnits.getOrDefault(name, BigDecimal.ZERO).movePointLeft(ccy.decimals());
        BigDecimal customers = Stream.of(Book.AVAILABLE, Book.FROZEN, Book.IN_TRANSIT)
                .map(bucket -> figure.apply(bucket.name()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal lent = figure.apply("lent out");
        List<AtBank> banks = minorUnits.keySet().stream()
                .sorted()
                .map(Book::new)
                .filter(Book::atBank)
                .map(bank -> new AtBank(
                        bank.channel(),
                        segregated.contains(bank.channel()),
                        figure.apply(bank.name()).negate()))
                .toList();
        return new ClientMoney(
                ccy,
                customers.add(lent),
                lent,
                figure.apply(Book.IN_TRANSIT.name()),
                figure.apply(Book.SUSPENSE.name()).add(figure.apply("owed to suspense")),
                figure.apply(Book.OUTSIDE.name()),
                banks);
    }
}

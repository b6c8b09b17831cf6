package io.sluice.rules.cash.incoming;

import io.sluice.money.Money;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.ledger.Name;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A booked credit that has no Procedure, with what each file has said of it. */
public final class Credit {
    private final long lineId;
    private final String channel;
    private final LocalDate day;
    private final Money amount;
    private final List<Told> told;
    private final List<Name> names;
    private final List<Quote> quotes;

    public Credit(long lineId, String channel, LocalDate day, Money amount, List<Told> told) {
        this.lineId = lineId;
        this.channel = channel;
        this.day = day;
        this.amount = amount;
        this.told = told;
        List<Name> given = told.stream()
                .map(Told::payer)
                .filter(name -> name != null && !name.blank())
                .toList();
        // One format may have room for less of the name than another.
        this.names = given.stream()
                .filter(name -> given.stream().noneMatch(name::begins))
                .toList();
        this.quotes = Quote.in(text());
    }

    public long lineId() {
        return lineId;
    }

    public String channel() {
        return channel;
    }

    public LocalDate day() {
        return day;
    }

    public Money amount() {
        return amount;
    }

    public List<Told> told() {
        return told;
    }

    /** The payer's name, as each file has it. */
    public List<Name> names() {
        return names;
    }

    /** Those that the bank has given, and that the payer cannot have typed. */
    List<Name> namesFromBank() {
        return told.stream()
                .filter(one -> !one.marks().contains(LineMark.TYPED_NAME))
                .map(Told::payer)
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether any file calls it a payment that has come back. */
    boolean returned() {
        return told.stream().anyMatch(one -> one.marks().contains(LineMark.RETURNED));
    }

    public List<Quote> quotes() {
        return quotes;
    }

    public List<Told.Registered> numbers() {
        return told.stream().flatMap(one -> one.numbers().stream()).distinct().toList();
    }

    public List<String> digestsInText() {
        return told.stream()
                .flatMap(one -> one.digestsInText().stream())
                .distinct()
                .toList();
    }

    /** The uploads that show it and have yet to be approved. */
    public List<Long> unapproved() {
        return told.stream()
                .map(Told::unapproved)
                .filter(id -> id != 0)
                .distinct()
                .toList();
    }

    /** As if those had never come. */
    public Credit approved() {
        return unapproved().isEmpty()
                ? this
                : new Credit(
                        lineId,
                        channel,
                        day,
                        amount,
                        told.stream().filter(one -> one.unapproved() == 0).toList());
    }

    /** An upload can be forged, so it never outweighs the bank's own file. Files that disagree leave the account unknown. */
    public LinePayer payer() {
        Credit approved = approved();
        Credit believed = approved.told.isEmpty() ? this : approved;
        List<PayerAccount> accounts = believed.told.stream()
                .map(Told::account)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparing(account -> account.bankCode() == null))
                .toList();
        boolean agreed =
                accounts.stream().map(one -> one.number().masked()).distinct().count() == 1;
        return new LinePayer(
                Stream.concat(believed.names.stream().sorted(Comparator.comparing(Name::masked)), names.stream())
                        .map(Name::written)
                        .distinct()
                        .toList(),
                Stream.concat(numbers().stream().map(Told.Registered::digest), digestsInText().stream())
                        .toList(),
                agreed ? accounts.get(0) : null);
    }

    String text() {
        return told.stream().map(Told::text).distinct().collect(Collectors.joining(" "));
    }
}

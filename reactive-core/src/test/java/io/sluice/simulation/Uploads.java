package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Procedure;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The banks' statements, and the people who upload them: late, twice over, with gaps, with false lines, and by mistake. */
final class Uploads implements Check {
    private final World world;
    private final Dice dice;
    private final BankBook book;
    private final LocalDate firstDay;

    /** Something has happened that the statements have not been held against. */
    private final Set<String> behind = new HashSet<>(Firm.CHANNELS);

    Uploads(World world) {
        this.world = world;
        this.dice = world.dice;
        this.book = world.bank.book;
        this.firstDay = TradingDay.dateAt(world.now()).minusDays(1);
    }

    /** It comes first in a step, so a statement up to the last millisecond speaks for all that has happened. */
    void step() {
        for (String channel : Firm.CHANNELS) {
            Matching matching = world.model.matching(channel);
            if (world.healed() ? behind.contains(channel) && world.steps() % 5 == 0 : dice.percent(0.5)) {
                putRight(matching);
            } else if (!world.healed() && dice.percent(1)) {
                upload(matching);
            } else if (!matching.standing.isEmpty() && world.mishap(0.1)) {
                retract(matching, dice.pick(matching.standing));
            } else if (!world.healed() && dice.percent(0.5)) {
                matching.recheck();
                reassess(matching);
            }
        }
    }

    boolean caughtUp() {
        return behind.isEmpty();
    }

    void moved(String channel) {
        behind.add(channel);
    }

    @Override
    public void after(Change change) {
        for (Posting posting : change.effects(Posting.class)) {
            Book side = posting.from().atBank() ? posting.from() : posting.to();
            if (side.atBank()) {
                behind.add(side.channel());
            }
        }
        if (!(change.command() instanceof Reassess)) {
            change.written(Exposure.class).stream()
                    .map(Exposure::channel)
                    .filter(Firm.CHANNELS::contains)
                    .forEach(behind::add);
        }
    }

    private void putRight(Matching matching) {
        Instant until = world.now().minusMillis(1);
        matching.putRight(book, firstDay, until);
        matching.due().forEach(world::setUp);
        // What moves in the last minutes of a day is in transit until the next day's statement.
        if (world.store.evidence.coverage(matching.channel).dueOn(until).equals(TradingDay.dateAt(until))) {
            world.model.bankBooks.gapIsExplained(matching.channel);
            behind.remove(matching.channel);
        }
    }

    private void upload(Matching matching) {
        Instant until =
                world.now().minusMillis(1).minus(dice.percent(50) ? Duration.ZERO : dice.upTo(Duration.ofHours(10)));
        Statement truth =
                book.statement(matching.channel, TradingDay.dateAt(until).minusDays(dice.below(3) / 2), until);
        Statement file = world.mishap(15) ? garbled(truth) : truth;
        world.within(dice.percent(80) ? Duration.ZERO : Duration.ofHours(6), () -> {
            matching.upload(file);
            reassess(matching);
            if (file.wrong() && dice.percent(70)) {
                world.within(Duration.ofMinutes(10), () -> retract(matching, file));
            }
        });
    }

    private void retract(Matching matching, Statement file) {
        matching.retract(file);
        reassess(matching);
    }

    /** Other commands come between a statement and the reassessments that it calls for. */
    private void reassess(Matching matching) {
        behind.add(matching.channel);
        for (Reassess command : matching.due()) {
            world.within(world.mishap(5) ? Duration.ofMinutes(1) : Duration.ZERO, () -> world.send(command));
        }
    }

    private Statement garbled(Statement truth) {
        List<Statement.Entry> entries = new ArrayList<>();
        for (Statement.Entry entry : truth.entries()) {
            long amount = entry.minorUnits();
            switch (dice.below(40)) {
                case 0, 1 -> {}
                case 2 -> entries.add(entry.misprinted(amount - amount / 10));
                case 3 -> entries.add(entry.misprinted(amount + amount / 10));
                case 4 -> entries.add(entry.misprinted(-amount));
                case 5 -> entries.addAll(List.of(entry, entry.misprinted(amount)));
                case 6 -> entries.addAll(List.of(entry, entry.misprinted(amount / 20 - amount)));
                default -> entries.add(entry);
            }
        }
        BankLine invented = dice.percent(70) ? unfinishedOn(truth.channel()) : null;
        if (invented == null) {
            Account account = world.customers.any().account();
            invented = book.open(
                    truth.channel(), new Money(1 + dice.below(100_000), account.ccy()), dice.percent(50), account.id());
        }
        long amount = invented.amount.minorUnits();
        entries.add(
                new Statement.Entry(invented, Integer.MIN_VALUE, truth.until(), invented.incoming ? amount : -amount));
        return truth.listing(entries);
    }

    private BankLine unfinishedOn(String channel) {
        List<Procedure> waiting = world.store.unfinished.stream()
                .map(world.store::get)
                .filter(procedure -> channel.equals(procedure.terms().channel()))
                .toList();
        return waiting.isEmpty() ? null : book.transferOf(dice.pick(waiting));
    }
}

package io.sluice.simulation;

import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.Overdrafts;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.CheckCalendars;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.Policy;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** People and systems that change the ground under running Procedures, and later change it back. */
final class Administrators implements Participant {
    private static final Duration A_WHILE = Duration.ofMinutes(20);

    private final World world;
    private final Dice dice;
    private final List<Runnable> changes = List.of(
            this::pause,
            this::suspend,
            this::blacklist,
            this::closeMandate,
            this::changeDay,
            this::changeCredit,
            this::proposePolicy,
            this::changeDuty,
            this::checkCalendars);

    Administrators(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.mishap(1.5)) {
            dice.pick(changes).run();
        } else if (!world.healed() && dice.percent(8)) {
            // Contradictions suspend accounts too, and mandates are turned down.
            Customers.Customer customer = world.customers.any();
            world.send(new SuspendAccount(customer.account().id(), false, Firm.SUPERVISOR, "Cleared."));
            world.send(new Mandates.Change(
                    customer.bankAccounts().get(dice.below(2)).id(), true, Firm.SERVICE, "Again."));
        }
    }

    @Override
    public void heal() {
        Firm.SENDING.forEach(channel -> set(new ChannelPause(channel, false)));
        for (Exchange exchange : Exchange.values()) {
            set(new CalendarYear(exchange, 2028, false, List.of()));
        }
        checkCalendars();
    }

    private void pause() {
        String channel = dice.pick(Firm.SENDING);
        forAWhile(on -> set(new ChannelPause(channel, on)));
    }

    private void suspend() {
        AccountId id = world.customers.any().account().id();
        forAWhile(on -> world.send(new SuspendAccount(id, on, Firm.SUPERVISOR, "Compliance.")));
    }

    private void blacklist() {
        BankAccount target = dice.pick(world.customers.any().bankAccounts());
        BlacklistEntry.Kind kind = dice.pick(List.of(BlacklistEntry.Kind.values()));
        String match = switch (kind) {
            case USER -> target.userId();
            case BANK_ACCOUNT -> target.number().digest();
            case PAYER -> Names.fold(Customers.STRANGER);
        };
        forAWhile(on -> set(new BlacklistEntry(kind, match, match, on)));
    }

    private void closeMandate() {
        BankAccountId id = dice.pick(world.customers.any().bankAccounts()).id();
        forAWhile(on -> world.send(new Mandates.Change(id, !on, Firm.SERVICE, "The customer asked.")));
    }

    private void changeDay() {
        Market market = dice.pick(List.of(Market.values()));
        LocalDate date = TradingDay.dateAt(world.now()).plusDays(dice.below(3));
        boolean closed = dice.percent(60);
        set(new SpecialDay(market, date, closed, closed ? null : LocalTime.of(dice.below(24), 0)));
        if (dice.percent(40)) {
            world.within(Duration.ofHours(5), () -> set(new SpecialDay(market, date, false, null)));
        }
    }

    private void changeCredit() {
        String limit = Integer.toString(dice.below(3) * 40_000);
        world.send(new Overdrafts.Amend(
                new AmendAccount(world.customers.any().account().id(), null, null, limit, Firm.SERVICE, "Risk.")));
    }

    private void proposePolicy() {
        long unit = 1_000_000L * (1 + dice.below(30));
        var limits = new Policy.Thresholds(unit, 5 * unit, 2 * unit, 10 * unit);
        Map<String, Policy.Thresholds> currencies = Map.of("USD", limits, "HKD", limits, "CNH", limits);
        world.send(new ProposePolicy(
                currencies,
                null,
                Policy.SHIPPED.sla(),
                dice.percent(30),
                dice.percent(50) ? Firm.ADMIN : Firm.CHIEF,
                null,
                "New limits."));
    }

    private void changeDuty() {
        Actor person = dice.pick(Firm.REVIEWERS);
        var duty = new Duty(person.name(), person.is(Role.SUPERVISOR), dice.percent(75));
        world.send(new ChangeSetting(List.of(duty), person, null));
    }

    private void checkCalendars() {
        world.send(new CheckCalendars());
    }

    private void forAWhile(Consumer<Boolean> turn) {
        turn.accept(true);
        world.within(A_WHILE, () -> turn.accept(false));
    }

    private void set(Setting setting) {
        world.setUp(new ChangeSetting(List.of(setting), Firm.CHIEF, null));
    }
}

package io.sluice.simulation;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.incoming.Credit;
import io.sluice.rules.cash.incoming.CreditMatcher;
import io.sluice.rules.cash.incoming.CreditOwner;
import io.sluice.rules.cash.incoming.Directory;
import io.sluice.rules.cash.incoming.LineMark;
import io.sluice.rules.cash.incoming.Match;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.cash.incoming.Round;
import io.sluice.rules.cash.incoming.Told;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.GiveNotice;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.reconciliation.Comparison;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A channel that matches deposits, on two nodes that may work from the same stale view and may die before they have moved
 * a line to its deposit. Customers share names, pay alike amounts, and give notice late, twice or never. Strangers quote
 * their accounts. Reports repeat and are retracted, the bank takes money back, and a service reports the same credits.
 */
final class CreditWorld {
    private static final String CHANNEL = Firm.MANUAL;
    private static final int STEPS = 90;
    private static final List<String> NAMES = List.of("CHAN Tai Man", "CHAN Tai Man", "WONG Mei Ling", "陳大文");
    private static final Map<String, String> OTHER_SPELLING =
            Map.of("CHAN Tai Man", "MR TAI MAN CHAN", "WONG Mei Ling", "WONG, MEI-LING", "陳大文", "陈大文");

    /** What has happened at least once. */
    final Set<String> seen = new HashSet<>();

    private final Desk desk = new Desk();
    private final Store store = desk.store;
    private final BankBook book = new BankBook();
    private final Matching matching = new Matching(store, CHANNEL);
    private final Dice dice;
    private final List<AccountId> accounts = new ArrayList<>();
    private final List<BankAccountId> bankAccounts = new ArrayList<>();
    private final List<String> notices = new ArrayList<>();
    private final Map<BankLine, Told> told = new HashMap<>();
    private final Set<BankLine> reported = new HashSet<>();
    private final Map<Long, Match.Why> held = new HashMap<>();
    private final List<Command<?>> onTheirWay = new ArrayList<>();

    CreditWorld(long seed) {
        dice = new Dice(seed);
        store.checks.add(matching);
        for (String name : NAMES) {
            String user = "payer" + accounts.size();
            var identity = new Account.Identity("T" + accounts.size(), Market.HK, Currency.of("HKD"));
            var profile = new Account.Profile(user, identity, name, List.of(), false, 0);
            accounts.add(
                    desk.run(new OpenAccount(profile, Firm.SERVICE)).value().id());
            bankAccounts.add(
                    desk.run(Firm.bankAccount(user, CHANNEL, name)).value().id());
        }
    }

    void run() {
        for (int step = 0; step < STEPS; step++) {
            desk.after(dice.upTo(Duration.ofMinutes(2)).plusSeconds(1));
            switch (dice.below(12)) {
                case 0, 1, 2 -> payIn();
                case 3, 4, 5 -> matching.upload(intradayReport());
                case 6 -> reportByService();
                case 7 -> mishap();
                default -> onTheirWay.addAll(plan());
            }
            commitSome();
            nobodyHasMoreThanTheyPaid();
        }
        // The statement cannot deny a deposit that a service reports after it.
        commit(onTheirWay.stream().filter(MakeDeposit.class::isInstance).toList());
        desk.after(Duration.ofHours(1));
        matching.upload(book.statement(CHANNEL, TradingDay.dateAt(desk.now()), desk.now()));
        do {
            commit(List.copyOf(onTheirWay));
            onTheirWay.clear();
            onTheirWay.addAll(plan());
        } while (!onTheirWay.isEmpty() && dice.percent(90));
        matching.recheck();
        matching.due().forEach(desk::run);
        nobodyHasMoreThanTheyPaid();
        booksAndExposuresComeToTheBank();
    }

    /** Namesakes pay the same whole amount, and some name neither account nor reference. */
    private void payIn() {
        int who = dice.below(accounts.size());
        Account owner = store.get(accounts.get(who));
        boolean stranger = dice.percent(15);
        boolean showsAccount = !stranger && dice.percent(40);
        boolean quotes = stranger || dice.percent(40);
        var amount =
                new Money(showsAccount || quotes || dice.percent(70) ? 100_000 : 200_001 + 100_000L * who, owner.ccy());
        BankLine transfer = book.open(CHANNEL, amount, true, stranger ? null : owner.id());
        transfer.move(desk.now(), amount.minorUnits());
        String quoted = owner.profile().identity().tradeAccId();
        for (int times = dice.below(3); times > 0; times--) {
            var announced = new DepositNotice.Announced(owner.id(), amount, null);
            var notice = new GiveNotice(desk.caller(Firm.SERVICE), announced);
            if (dice.percent(30)) {
                onTheirWay.add(notice);
            } else {
                quoted = given(desk.run(notice)).reference();
            }
        }
        boolean forges = stranger && dice.percent(50);
        String name = owner.profile().holderName();
        String digest = store.get(bankAccounts.get(who)).number().digest();
        told.put(
                transfer,
                new Told(
                        0,
                        Name.of(
                                stranger && !forges
                                        ? "CHAN MAN TAI"
                                        : dice.percent(50) ? name : OTHER_SPELLING.get(name)),
                        null,
                        showsAccount ? List.of(new Told.Registered(digest, null)) : List.of(),
                        quotes ? "FPS " + quoted : "FPS",
                        List.of(),
                        forges ? Set.of(LineMark.TYPED_NAME) : Set.of()));
    }

    /** It speaks for no time, and has any of the day's movements. */
    private Statement intradayReport() {
        LocalDate today = TradingDay.dateAt(desk.now());
        List<Statement.Entry> some = book.statement(CHANNEL, today, desk.now()).entries().stream()
                .filter(entry -> dice.percent(60))
                .toList();
        return new Statement(CHANNEL, today, TradingDay.beginningOf(today), some, false);
    }

    private void reportByService() {
        BankLine transfer = book.on(CHANNEL).isEmpty() ? null : dice.pick(book.on(CHANNEL));
        if (transfer != null && transfer.owner != null && reported.add(transfer)) {
            String id = dice.percent(50) ? transfer.bankReference : "OWN-" + transfer.bankReference;
            onTheirWay.add(new MakeDeposit(
                    desk.caller(Firm.SERVICE),
                    transfer.owner,
                    transfer.amount,
                    CHANNEL,
                    id,
                    null,
                    DepositDetails.PLAIN));
        }
    }

    private void mishap() {
        if (dice.percent(60) && !matching.standing.isEmpty()) {
            matching.recheck();
            matching.retract(dice.pick(matching.standing));
            matching.due().forEach(desk::run);
            mustHaveLineOrExposure();
        } else if (!book.on(CHANNEL).isEmpty()) {
            BankLine transfer = dice.pick(book.on(CHANNEL));
            if (transfer.moved() > 0) {
                transfer.move(desk.now(), -transfer.moved());
            }
        }
    }

    /** What one node would book now. It follows {@code DepositMatcher}, and must be changed with it. */
    private List<CreditOwner> plan() {
        matching.recheck();
        matching.due().forEach(desk::run);
        var directory = new Directory();
        accounts.forEach(id -> directory.add(store.get(id)));
        bankAccounts.forEach(id -> directory.add(store.get(id)));
        notices.forEach(id -> directory.add(store.get(DepositNotice.key(id))));
        Name.of(NAMES.get(0)).indexKeys().forEach(key -> directory.count(key, 2));
        Map<Long, Match.Why> doubts = new HashMap<>(held);
        List<Credit> credits = new ArrayList<>();
        for (Evidence.Line line : matching.strays()) {
            BankLine transfer = line.entry.transfer();
            if (line.entry.minorUnits() > 0) {
                credits.add(new Credit(
                        line.id, CHANNEL, line.entry.day(), line.entry.amount(), List.of(told.get(transfer))));
                if (matching.strays().stream()
                        .anyMatch(other -> other.entry.minorUnits() < 0
                                && other.entry.transfer().equals(transfer))) {
                    doubts.put(line.id, Match.Why.MAY_BE_REVERSED);
                }
            }
        }
        Round round = Round.of(new CreditMatcher(directory, MatchTerms.USUAL, desk.now()), credits, doubts);
        round.rest().forEach(left -> seen.add(Wire.name(left.why())));
        if (round.next().isEmpty()) {
            round.rest().stream()
                    .filter(left -> left.why().lasts())
                    .forEach(left -> held.put(left.credit().lineId(), left.why()));
        }
        return round.next().stream()
                .map(match -> {
                    String id =
                            store.evidence.line(match.credit().lineId()).entry.transfer().bankReference;
                    return new CreditOwner(match.credit(), match.owner(), MatchTerms.USUAL, id, List.of(id));
                })
                .toList();
    }

    /** Some share a batch, and some come again later, as after a lost answer. */
    private void commitSome() {
        List<Command<?>> batch = new ArrayList<>();
        while (!onTheirWay.isEmpty() && dice.percent(65)) {
            Command<?> command = onTheirWay.get(dice.below(onTheirWay.size()));
            batch.add(command);
            if (dice.percent(80)) {
                onTheirWay.remove(command);
            }
        }
        commit(batch);
    }

    private void commit(List<Command<?>> commands) {
        // Whoever books from a channel's lines first moves those that have been booked.
        matching.recheck();
        Set<Object> alike = new HashSet<>();
        List<Store.Request> all = commands.stream()
                .filter(command -> !(command instanceof CreditOwner booking)
                        || alike.add(List.of(
                                booking.owner().account().id(), booking.credit().amount()))
                        || alike.contains(booking.credit().lineId()))
                .peek(command -> alike.add(
                        command instanceof CreditOwner booking
                                ? booking.credit().lineId()
                                : ""))
                .map(Store.Request::new)
                .toList();
        for (List<Store.Request> open = all;
                !open.isEmpty();
                open = open.stream().filter(one -> !one.answered()).toList()) {
            store.commit(open, desk.now(), channel -> false);
        }
        all.forEach(this::note);
    }

    @SuppressWarnings("unchecked")
    private void note(Store.Request request) {
        if (!(request.outcome instanceof Outcome.Accepted<?> accepted)) {
            seen.add("refused " + request.command.getClass().getSimpleName());
        } else if (request.command instanceof GiveNotice) {
            given((Created<DepositNotice>) accepted.result());
        } else if (accepted.result() instanceof CreditOwner.Result result && result.deposit() != null) {
            Procedure deposit = store.get(result.deposit());
            long line = ((CreditOwner) request.command).credit().lineId();
            Violation.unless(
                    deposit.terms()
                            .accountId()
                            .equals(store.evidence.line(line).entry.transfer().owner),
                    "A credit goes to its owner alone",
                    deposit);
            seen.add(BankProgress.of(deposit).restsOnLine ? "booked" : "given to a reported deposit");
        }
    }

    private DepositNotice given(Created<DepositNotice> notice) {
        if (notice.first()) {
            notices.add(notice.value().id());
        }
        return notice.value();
    }

    private void nobodyHasMoreThanTheyPaid() {
        for (AccountId account : accounts) {
            long paid = book.on(CHANNEL).stream()
                    .filter(transfer -> account.equals(transfer.owner))
                    .mapToLong(transfer -> transfer.amount.minorUnits())
                    .sum();
            Violation.unless(
                    store.get(account).balance().available() <= paid,
                    "No transfer is credited twice",
                    store.get(account),
                    paid);
        }
    }

    private void mustHaveLineOrExposure() {
        for (Evidence.History history : store.evidence.on(CHANNEL)) {
            if (BankProgress.of(store.get(history.id)).restsOnLine
                    && history.lines.isEmpty()
                    && lineIsGone(history.id)) {
                Exposure exposure = store.get(Exposure.Id.of(history.id));
                Violation.unless(
                        exposure != null && exposure.assessment().shown().open() < 0,
                        "A deposit whose line was retracted is an exposure",
                        store.get(history.id));
                seen.add("retracted");
            }
        }
    }

    private boolean lineIsGone(ProcedureId deposit) {
        long line = ((DepositDetails) store.get(deposit).terms().details())
                .matched()
                .lineId();
        return store.evidence.line(line).files == 0;
    }

    private void booksAndExposuresComeToTheBank() {
        long booked = store.evidence.on(CHANNEL).stream()
                .flatMap(history -> history.legs.stream())
                .mapToLong(Comparison.Leg::minorUnits)
                .sum();
        long open = store.unsettled.stream()
                .mapToLong(id -> store.get(id).assessment().shown().open())
                .sum();
        long atBank = book.on(CHANNEL).stream().mapToLong(BankLine::moved).sum();
        Violation.unless(
                booked + open == atBank,
                "The books and the exposures come to the bank's book",
                booked,
                open,
                atBank,
                store.unsettled.stream().map(store::get).toList());
        store.evidence.on(CHANNEL).stream()
                .filter(history -> history.shows(-1) && BankProgress.of(store.get(history.id)).restsOnLine)
                .forEach(history -> seen.add("reversed"));
    }
}

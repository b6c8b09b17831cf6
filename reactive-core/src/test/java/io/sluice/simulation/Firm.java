package io.sluice.simulation;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.Filing;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.settings.Blacklist;
import io.sluice.rules.settings.People;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The people and channels of the simulated brokerage. */
public final class Firm {
    public static final Actor SERVICE = Actor.service("trading", Grant.ALL);
    public static final Actor OTHER_SERVICE = Actor.of("funds", Role.SERVICE);
    public static final Actor VIEWER = Actor.of("vera", Role.VIEWER);
    public static final Actor OPERATOR = Actor.of("olga", Role.OPERATOR);
    public static final Actor OPERATOR_2 = Actor.of("omar", Role.OPERATOR);
    public static final Actor SUPERVISOR = Actor.of("sam", Role.SUPERVISOR);
    public static final Actor SUPERVISOR_2 = Actor.of("sue", Role.SUPERVISOR);
    public static final Actor ADMIN = Actor.of("ada", Role.ADMIN);
    /** Holds every role that a person can, and so can ask for anything that she could also approve. */
    public static final Actor CHIEF = Actor.of("chloe", Role.ADMIN, Role.SUPERVISOR);
    /** A service whose token also says supervisor. */
    public static final Actor ROBOT = Actor.of("robot", Role.SERVICE, Role.SUPERVISOR);

    /** An automatic channel whose bank acts once on each reference. */
    public static final String CAREFUL = "careful";
    /** An automatic channel whose bank pays whatever it is sent, however often. */
    public static final String NAIVE = "naive";

    public static final String MANUAL = "manual";

    /** A channel on which Sluice uploads files itself. Only a {@link FileWorld} uses it. */
    static final String SFTP = "sftp";

    /** A split provider, which acts once on each reference. */
    static final String PROVIDER = "provider";

    static final Book CLEARING = Book.clearing("trading");

    static final List<String> AUTOMATIC = List.of(CAREFUL, NAIVE);
    static final List<String> SENDING = List.of(CAREFUL, NAIVE, PROVIDER);
    static final List<String> CHANNELS = List.of(CAREFUL, NAIVE, MANUAL);
    static final List<Actor> SUPERVISORS = List.of(SUPERVISOR, SUPERVISOR_2, CHIEF);
    static final List<Actor> REVIEWERS = List.of(OPERATOR, OPERATOR_2, SUPERVISOR, SUPERVISOR_2, CHIEF);
    static final List<Actor> EVERYONE = List.of(
            SERVICE, OTHER_SERVICE, VIEWER, OPERATOR, OPERATOR_2, SUPERVISOR, SUPERVISOR_2, ADMIN, CHIEF, ROBOT);

    private static final TradingCalendar CALENDAR = TradingCalendar.of(Map.of(), CalendarFile.shipped());

    private Firm() {}

    static Settings settings(Fault fault) {
        var withdrawals = new ChannelRules.Polling(10, Duration.ofSeconds(5));
        var pulls = new ChannelRules.Polling(60, Duration.ofSeconds(3));
        Map<String, ChannelRules> channels = new TreeMap<>();
        Stream.of(
                        new ChannelRules(CAREFUL, "CAR", true, withdrawals, pulls, true),
                        new ChannelRules(NAIVE, "NAI", true, withdrawals, pulls, false),
                        ChannelRules.splitProvider(PROVIDER, "PRO", withdrawals, true),
                        ChannelRules.manual(MANUAL, "MAN"),
                        ChannelRules.byFiles(
                                SFTP, "SFT", new Filing(Filing.PLAIN.format(), Filing.PLAIN.calendar(), true)))
                .forEach(channel ->
                        channels.put(channel.name(), channel.splits() != null ? channel : fault.channel(channel)));
        return new Settings(
                channels,
                Map.of(CLEARING, Set.of(SERVICE.name())),
                Timings.DEFAULT,
                CALENDAR,
                Policy.SHIPPED,
                Blacklist.EMPTY,
                Set.of(),
                List.of(),
                Map.of(),
                People.NOBODY,
                Map.of());
    }

    static OpenAccount account(String user, Market market, String ccy, String holder, long creditLimit) {
        var identity = new Account.Identity("T-" + user, market, Currency.of(ccy));
        return new OpenAccount(
                new Account.Profile(user, identity, holder, List.of("陳大文"), false, creditLimit), SERVICE);
    }

    static OpenAccount withOutsideFunds(OpenAccount opening) {
        Account.Profile usual = opening.profile();
        return new OpenAccount(
                new Account.Profile(
                        usual.userId(), usual.identity(), usual.holderName(), usual.aliases(), false, 0, true),
                SERVICE);
    }

    static RegisterBankAccount bankAccount(String user, String channel, String holder) {
        var number = new SealedNumber("sealed", user + "/" + channel + "/" + holder, "****1234");
        return new RegisterBankAccount(user, channel, number, holder, "004", SERVICE);
    }
}

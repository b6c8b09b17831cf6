package io.sluice.rules.cash.incoming;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.SealedNumber;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.Clue;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.GiveNotice;
import io.sluice.rules.cash.notice.NoticeReference;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CreditMatcherTest {
    private final Desk desk = new Desk();
    private final List<Account> accounts = new ArrayList<>();
    private final List<BankAccount> bankAccounts = new ArrayList<>();
    private final List<DepositNotice> notices = new ArrayList<>();
    private final Account chan = open("chan", "T100", Market.HK, "CHAN Tai Man");
    private final Account namesake = open("other chan", "T200", Market.HK, "CHAN Tai Man");
    private final Account lee = open("lee", "8800-T100", Market.HK, "LEE Siu Ming");
    private long lines;

    CreditMatcherTest() {
        register(chan, "chan's", "CHAN Tai Man");
        register(chan, "wife's", "HO Mei Ling");
        register(lee, "lee's", "LEE Siu Ming");
        register(chan, "joint", "CHAN Tai Man");
        register(lee, "joint", "LEE Siu Ming");
    }

    /** Chan has given notice of 5,000. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        900     |               | chan's |              | chan
        900     | TAI MAN CHAN  | chan's |              | chan
        900     | CHAN T** M**  | chan's |              | chan
        900     | TAI MAN CHAN  |        | for t100.    | chan
        900     | TAI MAN CHAN  |        | 入金Ｔ１００ | chan
        900     | TAI MAN CHAN  | joint  |              | chan
        900     | LEE SIU MING  |        | 8800-T100    | lee
        5000    | TAI MAN CHAN  |        |              | chan
        4700    | TAI MAN CHAN  |        |              | chan
        4699.99 | TAI MAN CHAN  |        |              | NOT_ENOUGH
        5000.01 | TAI MAN CHAN  |        |              | NOT_ENOUGH
        5000    |               |        |              | NOT_ENOUGH
        5000    |               |        | T100         | NOT_ENOUGH
        5000    | CHAN T** M**  |        | T100         | NOT_ENOUGH
        5000    | CHAN MAN TAI  |        | T100         | NOT_ENOUGH
        5000    |               |        | CHAN TAI MAN T100 | NOT_ENOUGH
        900     | TAI MAN CHAN  |        | T1000 XT100  | NOT_ENOUGH
        5000    | HO MEI LING   |        | T100         | THIRD_PARTY
        900     | HO MEI LING   | chan's |              | THIRD_PARTY
        900     |               | wife's |              | THIRD_PARTY
        900     |               | joint  | T100         | TWO_CUSTOMERS
        5000    | TAI MAN CHAN  |        | T200         | TWO_CUSTOMERS
        900     | TAI MAN CHAN  | chan's | T200         | TWO_CUSTOMERS
        900     |               | chan's | 8800-T100    | POINTS_TWO_WAYS
        900     | TAI MAN CHAN  | lee's  | T100         | POINTS_TWO_WAYS
        """)
    void exactlyOneAccountMustFit(String amount, String payer, String paidFrom, String text, String outcome) {
        notice(chan, "5000");

        assertThat(outcome(credit(amount, payer, paidFrom, text))).isEqualTo(outcome);
    }

    @Test
    void aReferenceOrANoticeChoosesAmongOneUsersAccounts() {
        Account second = open("chan", "T101", Market.US, "CHAN Tai Man");
        assertThat(outcome(credit("900", null, "chan's", null))).isEqualTo("SEVERAL_ACCOUNTS");
        assertThat(owner(credit("900", null, "chan's", "T101"))).isEqualTo(second.id());

        DepositNotice notice = notice(second, "900");
        assertThat(owner(credit("900", null, "chan's", null))).isEqualTo(second.id());
        assertThat(outcome(credit("900", null, "chan's", "T100"))).isEqualTo("SEVERAL_ACCOUNTS");

        notice(chan, "900");
        assertThat(outcome(credit("900", null, "chan's", null))).isEqualTo("SEVERAL_ACCOUNTS");
        assertThat(owner(credit("900", null, "chan's", notice.reference()))).isEqualTo(second.id());
    }

    @Test
    void aNoticeLastsFiveTradingDaysAndThenOnlySuggests() {
        desk.at("2027-02-05T10:00");
        DepositNotice notice = notice(chan, "5000");
        Credit quoting = credit("1", "CHAN TAI MAN", null, notice.reference().toLowerCase(Locale.ROOT));

        // The Lunar New Year closes the 8th and the 9th.
        desk.at("2027-02-16T09:59");
        assertThat(owner(quoting)).isEqualTo(chan.id());
        desk.at("2027-02-16T10:00");
        assertThat(outcome(quoting)).isEqualTo("NOT_ENOUGH");
        assertThat(matcher().candidates(quoting, 1).get(0).clues()).containsExactly(Clue.NAME, Clue.OLD_REFERENCE);
    }

    @Test
    void aNoticeDrawsNoCreditOfLongAgo() {
        Credit old = credit("5000", "CHAN TAI MAN", null, null);
        desk.after(Duration.ofDays(21));
        notice(chan, "5000");

        assertThat(outcome(old)).isEqualTo("NOT_ENOUGH");
    }

    @Test
    void anyOneSlipInAReferenceIsNoticed() {
        String reference = notice(chan, "1").reference();

        assertThat(NoticeReference.is(reference)).isTrue();
        for (int place = 0; place < reference.length(); place++) {
            for (char other = '0'; other <= 'Z'; other++) {
                var slipped = new StringBuilder(reference);
                slipped.setCharAt(place, other);
                assertThat(NoticeReference.is(slipped.toString())).isEqualTo(other == reference.charAt(place));
            }
        }
    }

    @Test
    void aCreditThatNamesItsOwnerTakesTheNoticeFirst() {
        notice(chan, "5000.25");
        Credit bare = credit("5000.25", "CHAN TAI MAN", null, null);
        Credit chans = credit("5000.25", "CHAN TAI MAN", "chan's", null);
        assertThat(Round.of(matcher(), List.of(bare, chans), Map.of()).next())
                .extracting(Match::credit)
                .containsExactly(chans);

        Round withMisspelt =
                Round.of(matcher(), List.of(bare, credit("5000.25", "CHAN TAI MNA", null, null)), Map.of());
        assertThat(withMisspelt.next()).isEmpty();
        assertThat(withMisspelt.rest()).extracting(Match::why).contains(Match.Why.NAMESAKES);
    }

    @ParameterizedTest
    @CsvSource({
        "CHAN TAI MAN, 5000, 5000, NAMESAKES",
        "CHAN TAI MAN, 7012, 7012, NAMESAKES",
        "CHAN TAI MAN, 7012.50, 7012.49, NAMESAKES",
        "CHAN TAI MAN, 7012.50, 7012.50, FITS",
        "LEE SIU MING, 5000, 4950, FITS"
    })
    void aSharedNameAndANoticeAreEnoughOnlyWithTheSameCents(
            String payer, String announced, String paid, Match.Why why) {
        notice(payer.startsWith("LEE") ? lee : chan, announced);
        Round round = Round.of(matcher(), List.of(credit(paid, payer, null, null)), Map.of());

        assertThat(why == Match.Why.FITS ? round.next() : round.rest())
                .extracting(Match::why)
                .containsExactly(why);
    }

    @Test
    void aNoticeChoosesAnAccountForNoMoreCreditsThanItIsFor() {
        Account second = open("chan", "T101", Market.US, "CHAN Tai Man");
        DepositNotice notice = notice(second, "900");
        Credit bare = credit("900", null, "chan's", null);
        Credit quoting = credit("900", null, "chan's", notice.reference());
        List<Credit> alike = List.of(bare, credit("900", null, "chan's", null));

        assertThat(Round.of(matcher(), List.of(bare), Map.of()).next()).hasSize(1);
        assertThat(Round.of(matcher(), List.of(bare, quoting), Map.of()).next())
                .extracting(Match::credit)
                .containsExactly(quoting);
        assertThat(Round.of(matcher(), alike, Map.of()).rest())
                .extracting(Match::why)
                .containsExactly(Match.Why.SEVERAL_ACCOUNTS, Match.Why.SEVERAL_ACCOUNTS);
        notice(second, "900");
        assertThat(Round.of(matcher(), alike, Map.of()).next()).hasSize(1);
    }

    @Test
    void ofNoticesThatOnlyShareItsAmountAFamilysComesFirst() {
        notice(chan, "5000");
        notice(lee, "5000");

        assertThat(matcher().candidates(credit("5000", "LEE KA YAN", null, null), 1))
                .extracting(Candidate::userId)
                .containsExactly("lee");
    }

    @Test
    void anUploadLendsNothingToTheBanksOwnLineUntilItIsApproved() {
        Told banks = new Told(0, null, null, List.of(), "FPS", List.of(), Set.of());
        Told forged = new Told(7, Name.of("LEE SIU MING"), null, List.of(), "8800-T100", List.of(), Set.of());
        var credit =
                new Credit(1, Firm.MANUAL, TradingDay.dateAt(desk.now()), desk.money("900"), List.of(banks, forged));

        assertThat(matcher().match(credit).why()).isEqualTo(Match.Why.AWAITS_APPROVAL);
    }

    @Test
    void candidatesComeWithTheirReasonsAndTheLikeliestFirst() {
        notice(namesake, "5000");
        notice(lee, "5000");

        assertThat(matcher().candidates(credit("5000", "CHAN TAI MNA", null, "T100"), 5))
                .extracting(one -> one.account().profile().userId() + " " + one.clues())
                .containsExactly(
                        "chan [REFERENCE, SIMILAR_NAME]",
                        "other chan [NOTICE, SIMILAR_NAME]",
                        "lee [NOTICE, OTHER_NAME]");
    }

    private String outcome(Credit credit) {
        Match match = matcher().match(credit);
        return match.why() == Match.Why.FITS
                ? match.owner().account().profile().userId()
                : match.why().name();
    }

    private AccountId owner(Credit credit) {
        return matcher().match(credit).owner().account().id();
    }

    private CreditMatcher matcher() {
        var directory = new Directory();
        accounts.forEach(directory::add);
        bankAccounts.forEach(directory::add);
        notices.forEach(directory::add);
        Name.of("CHAN Tai Man").indexKeys().forEach(key -> directory.count(key, 2));
        return new CreditMatcher(directory, MatchTerms.USUAL, desk.now());
    }

    private Credit credit(String amount, String payer, String paidFrom, String text) {
        var told = new Told(
                0,
                payer == null ? null : Name.of(payer),
                null,
                paidFrom == null ? List.of() : List.of(new Told.Registered(paidFrom, null)),
                Objects.toString(text, ""),
                List.of(),
                Set.of());
        return new Credit(++lines, Firm.MANUAL, TradingDay.dateAt(desk.now()), desk.money(amount), List.of(told));
    }

    private Account open(String user, String tradeAccId, Market market, String holder) {
        var identity = new Account.Identity(tradeAccId, market, desk.account().ccy());
        accounts.add(desk.run(
                        new OpenAccount(new Account.Profile(user, identity, holder, List.of(), false, 0), Firm.SERVICE))
                .value());
        return accounts.get(accounts.size() - 1);
    }

    private void register(Account account, String digest, String holder) {
        var number = new SealedNumber("sealed", digest, "****1234");
        bankAccounts.add(desk.run(new RegisterBankAccount(
                        account.profile().userId(), Firm.MANUAL, number, holder, "004", Firm.SERVICE))
                .value());
    }

    private DepositNotice notice(Account account, String amount) {
        var announced = new DepositNotice.Announced(account.id(), desk.money(amount), null);
        notices.add(
                desk.run(new GiveNotice(desk.caller(Firm.SERVICE), announced)).value());
        return notices.get(notices.size() - 1);
    }
}

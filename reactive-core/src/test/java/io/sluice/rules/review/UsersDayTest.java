package io.sluice.rules.review;

import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Tier;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Thresholds count all that one user moves in a day. The desk's user starts with a deposit of 100,000 HKD. */
class UsersDayTest {
    private final Desk desk = new Desk();
    private final Account own = desk.account();
    private final Account dollars = open(Desk.USER, Market.US, "USD");
    private final Account second = open(Desk.USER, Market.US, "HKD");
    private final Account stranger = open("stranger", Market.HK, "HKD");

    @Test
    void transfersToAnotherUserAddUp() {
        desk.fund("1900000");

        assertThat(Stream.of("399999", "399999", "399999").map(amount -> tier(transfer(own, stranger, amount, false))))
                .containsExactly(null, Tier.OPERATOR, Tier.SUPERVISOR);
    }

    @Test
    void aUsersAccountsAndFeesCountTogetherAndMovesBetweenThemDoNot() {
        desk.fund("1000000");

        assertThat(tier(transfer(own, second, "500000", false))).isNull();
        assertThat(tier(desk.withdraw("199900", desk.bankAccount(CAREFUL), 10_000, WithdrawalDetails.PLAIN)))
                .isNull();
        assertThat(tier(withdraw(second, "200000"))).isNull();
        assertThat(tier(withdraw(second, "0.01"))).isEqualTo(Tier.OPERATOR);
    }

    @Test
    void currenciesAddUpAsSharesOfTheirOwnThresholds() {
        desk.fund("200000");
        deposit(dollars, "30000");

        assertThat(tier(withdraw(own, "200000"))).isNull();
        assertThat(tier(withdraw(dollars, "25000"))).isNull();
        assertThat(withdraw(dollars, "0.01").review().brief().facts())
                .containsEntry("weighed_amount", "25000.01")
                .containsEntry("weighed_others", "200000.00 HKD");
    }

    @Test
    void whatAHoldGivesBackNoLongerCounts() {
        desk.fund("1000000");
        transfer(own, stranger, "400000", true).act(Action.VOID, SERVICE);
        Ticket hold = transfer(own, stranger, "400000", true);
        desk.run(new Act(hold.id(), Action.CAPTURE, hold.procedure().version(), null, "100000", SERVICE, "Shipped."));

        assertThat(Stream.of("300000", "0.01").map(amount -> tier(withdraw(own, amount))))
                .containsExactly(null, Tier.OPERATOR);
    }

    @Test
    void aSplitCountsWhatGoesToOtherUsers() {
        desk.fund("1000000");
        var shares = Stream.of(second, stranger)
                .map(one -> new ProposeRule.Portion(one.id(), "0", Percent.parse("50")))
                .toList();
        SplitRule rule = desk.run(
                new ProposeRule(new ProposeRule.NewRule("Halves"), shares, null, null, null, Firm.ADMIN, null));
        approve(rule.versions().get(0).reviewId());
        var order = new SplitDetails.Order("1", rule.id(), null, SplitDetails.Basis.PAID, null, null);

        assertThat(Stream.of("800000", "0.02")
                        .map(amount -> tier(desk.create(new MakeSplit(
                                desk.caller(SERVICE), own.id(), desk.money(amount), 0, null, amount, order)))))
                .containsExactly(null, Tier.OPERATOR);
    }

    @Test
    void depositsAddUpApartFromWhatLeaves() {
        assertThat(tier(deposit(second, "1900000"))).isNull();
        assertThat(tier(withdraw(second, "400000"))).isNull();
        assertThat(tier(deposit(dollars, "0.01"))).isEqualTo(Tier.SUPERVISOR);

        desk.at("2027-02-02T10:00");
        assertThat(tier(deposit(own, "2000000"))).isNull();
    }

    @Test
    void whatIsAllocatedOrAdjustedToAUserAddsUpWithTheirDeposits() {
        deposit(own, "9000000").act(Action.MANUAL_REJECT, Firm.SUPERVISOR);
        desk.settle(BizType.ALLOCATE, "4000000", Book.SUSPENSE, Book.AVAILABLE)
                .act(Action.MANUAL_REJECT, Firm.SUPERVISOR);

        assertThat(tier(desk.settle(BizType.ALLOCATE, "7900000", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Tier.SUPERVISOR);
        assertThat(tier(desk.settle(BizType.ADJUSTMENT, "0.01", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Tier.TWO_SUPERVISORS);
        assertThat(tier(deposit(second, "0.01"))).isEqualTo(Tier.TWO_SUPERVISORS);
        assertThat(tier(withdraw(own, "1"))).isNull();
    }

    @Test
    void aNamedUserHasThresholdsOfTheirOwn() {
        var high = new Policy.Thresholds(100_000_000, 900_000_000, 200_000_000, 900_000_000);
        approve(desk.run(new ProposePolicy(
                        Policy.SHIPPED.currencies(),
                        Map.of(Desk.USER, Map.of("HKD", high)),
                        Policy.SHIPPED.sla(),
                        Firm.ADMIN,
                        null,
                        "A marketplace."))
                .id());
        approve(desk.run(new ProposePolicy(
                        Policy.SHIPPED.currencies(), Policy.SHIPPED.sla(), Firm.ADMIN, "Leaves users out."))
                .id());

        assertThat(tier(deposit(own, "5000000"))).isNull();
        assertThat(Stream.of("1000000", "0.01").map(amount -> tier(transfer(own, stranger, amount, false))))
                .containsExactly(null, Tier.OPERATOR);
        assertThat(tier(transfer(stranger, own, "400000.01", false))).isEqualTo(Tier.OPERATOR);
    }

    private Account open(String user, Market market, String ccy) {
        var identity = new Account.Identity("T-" + user, market, Currency.of(ccy));
        return desk.run(new OpenAccount(
                        new Account.Profile(user, identity, own.profile().holderName(), List.of(), false, 0), SERVICE))
                .value();
    }

    private void approve(ReviewId review) {
        desk.run(new WorkReview(review, WorkReview.Action.APPROVE, 1, null, Firm.SUPERVISOR, "Agreed."));
    }

    private Ticket deposit(Account account, String amount) {
        Caller caller = desk.caller(SERVICE);
        return desk.create(new MakeDeposit(
                caller,
                account.id(),
                Money.parse(amount, account.ccy()),
                CAREFUL,
                caller.idempotencyKey(),
                null,
                DepositDetails.PLAIN));
    }

    private Ticket withdraw(Account account, String amount) {
        return desk.create(new Withdraw(
                desk.caller(SERVICE),
                account.id(),
                Money.parse(amount, account.ccy()),
                0,
                desk.bankAccount(CAREFUL),
                null,
                null,
                WithdrawalDetails.PLAIN));
    }

    private Ticket transfer(Account from, Account to, String amount, boolean hold) {
        var details = new TransferDetails(Side.customer(from.id()), Side.customer(to.id()), hold, null, null);
        return desk.create(new MakeTransfer(desk.caller(SERVICE), desk.money(amount), null, details));
    }

    /** Null if it went ahead with no review. */
    private static Tier tier(Ticket ticket) {
        assertThat(ticket.procedure().reason()).isNull();
        return ticket.state() == State.MANUAL_CONFIRM ? ticket.review().brief().tier() : null;
    }
}

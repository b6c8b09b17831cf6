package io.sluice.rules.payments;

import static io.sluice.rules.payments.TradingDesk.CLEARING;
import static io.sluice.rules.payments.TradingDesk.FEES;
import static io.sluice.rules.payments.TradingDesk.WEDNESDAY;
import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import io.sluice.money.Percent;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.LocalTime;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UnsettledCashTest {
    private final TradingDesk firm = new TradingDesk();
    private final Desk desk = firm.desk;

    @Test
    void proceedsCanBeSpentAtOnceAndWithdrawnWhenTheirDayBegins() {
        firm.sell(firm.main, "5000");
        assertThat(firm.cash(firm.main)).isEqualTo("105000 / 100000");
        assertThat(firm.withdraw(firm.main, "100000.01").procedure().reason()).isEqualTo(Reason.NOT_SETTLED);
        assertThat(firm.move(firm.main, firm.stranger, "100000.01").procedure().reason())
                .isEqualTo(Reason.NOT_SETTLED);
        assertThat(firm.hold(firm.main, firm.stranger, "100000.01").procedure().reason())
                .isEqualTo(Reason.NOT_SETTLED);

        firm.move(firm.main, CLEARING, "3000");
        assertThat(firm.cash(firm.main)).isEqualTo("102000 / 100000");
        desk.at("2027-02-02T23:59:59");
        assertThat(firm.cash(firm.main)).isEqualTo("102000 / 100000");
        desk.at("2027-02-03T00:00");
        assertThat(firm.withdraw(firm.main, "102000").state()).isEqualTo(State.WAITING);
    }

    @Test
    void anotherAccountOfTheUserGetsSettledMoneyFirstAndTheRestWithItsDate() {
        firm.sell(firm.main, "5000");
        Ticket moved = firm.move(firm.main, firm.second, "102000");
        assertThat(List.of(firm.cash(firm.main), firm.cash(firm.second)))
                .containsExactly("3000 / 0", "102000 / 100000");
        firm.refund(moved, "102000");
        assertThat(List.of(firm.cash(firm.main), firm.cash(firm.second))).containsExactly("105000 / 100000", "0 / 0");
    }

    @Test
    void aHoldGivesBackWhatItDidNotSpendAsUnsettled() {
        firm.sell(firm.main, "5000");
        Ticket order = firm.hold(firm.main, CLEARING, "6000");
        assertThat(firm.cash(firm.main)).isEqualTo("99000 / 99000");
        firm.fill(order, "2000").act(Action.VOID, Firm.SERVICE);
        assertThat(firm.cash(firm.main)).isEqualTo("103000 / 100000");

        firm.fill(firm.hold(firm.main, firm.second, "103000"), "101000").act(Action.VOID, Firm.SERVICE);
        assertThat(List.of(firm.cash(firm.main), firm.cash(firm.second)))
                .containsExactly("2000 / 0", "101000 / 100000");
    }

    @Test
    void theRefundsOfAPurchaseGiveBackItsUnsettledMoneyOnce() {
        firm.sell(firm.main, "5000");
        Ticket purchase = firm.move(firm.main, CLEARING, "8000");
        firm.refund(purchase, "4000");
        assertThat(firm.cash(firm.main)).isEqualTo("101000 / 97000");
        firm.refund(purchase, "4000");
        assertThat(firm.cash(firm.main)).isEqualTo("105000 / 100000");
    }

    @Test
    void theRefundOfACreditTakesBackThatMoneyAndNoOther() {
        Ticket dividend = firm.move(CLEARING, firm.second, "100");
        Ticket sale = firm.sell(firm.second, "300");
        firm.refund(sale, "100");
        assertThat(firm.cash(firm.second)).isEqualTo("300 / 100");
        firm.refund(dividend, "100");
        assertThat(firm.cash(firm.second)).isEqualTo("200 / 0");
    }

    @Test
    void aRefundToAnotherUserWaitsUntilItsMoneyHasSettled() {
        Ticket payment = firm.move(firm.main, firm.stranger, "100");
        firm.move(firm.stranger, CLEARING, "100");
        firm.sell(firm.stranger, "100");
        Ticket refund = firm.refund(payment, "100");
        assertThat(refund.procedure().attention()).isEqualTo(Attention.REFUND_UNCOVERED);
        desk.at("2027-02-03T09:00");
        assertThat(refund.state()).isEqualTo(State.REFUND_DONE);
    }

    @Test
    void aSplitNeedsSettledMoney() {
        firm.sell(firm.second, "100");
        var share = new ProposeRule.Portion(firm.stranger.accountId(), "0", Percent.parse("100"));
        SplitRule rule = desk.run(
                new ProposeRule(new ProposeRule.NewRule("All"), List.of(share), null, null, null, Firm.ADMIN, null));
        ReviewId review = rule.versions().get(0).reviewId();
        desk.run(new WorkReview(
                review,
                WorkReview.Action.APPROVE,
                desk.get(review).standing().version(),
                null,
                Firm.SUPERVISOR,
                "Fine."));
        var order = new SplitDetails.Order("1", rule.id(), null, SplitDetails.Basis.PAID, null, null);
        Ticket split = desk.create(new MakeSplit(
                desk.caller(Firm.SERVICE), firm.second.accountId(), desk.money("100"), 0, null, "A-1", order));
        assertThat(split.procedure().reason()).isEqualTo(Reason.NOT_SETTLED);
    }

    @Test
    void aPayoutWaitsForItsMoneyToSettle() {
        AccountId merchant = firm.second.accountId();
        Schedule schedule = desk.run(new SetSchedule(
                merchant, 0, "1", desk.bankAccount(Firm.MANUAL), null, LocalTime.NOON, false, null, Firm.SERVICE));
        firm.sell(firm.second, "100");
        var sales = new Payout.Lines(List.of(new Payout.Span(0, 1)), 1, 10_000);
        assertThat(desk.run(new RunPayout(
                        merchant, schedule.revision(), sales, Payout.Lines.NONE, List.of(), 0, null, Actor.SYSTEM)))
                .isEmpty();
        assertThat(desk.cases()).isEmpty();
        desk.at("2027-02-03T09:00");
        assertThat(desk.run(new RunPayout(
                        merchant, schedule.revision() + 1, sales, Payout.Lines.NONE, List.of(), 0, null, Actor.SYSTEM)))
                .isPresent();
        assertThat(firm.cash(firm.second)).isEqualTo("0 / 0");
    }

    @Test
    void unsettledMoneyAddsNothingToWhatAMarginAccountCanBorrow() {
        Side margin = firm.open(Desk.USER, Market.HK, "HKD", 100_000);
        firm.sell(margin, "500");
        assertThat(firm.withdraw(margin, "1000.01").state()).isEqualTo(State.REJECTED);
        assertThat(WithdrawalProgress.of(firm.withdraw(margin, "1000").procedure()).margin)
                .isEqualTo(100_000);
    }

    @Test
    void anExchangeCarriesItsUnsettledShareIntoTheOtherCurrency() {
        firm.move(CLEARING, firm.second, "600");
        firm.sell(firm.second, "1000");
        firm.journal(firm.leg(firm.second, CLEARING, "800"), firm.leg(CLEARING, firm.dollars, "100"));
        assertThat(List.of(firm.cash(firm.second), firm.cash(firm.dollars))).containsExactly("800 / 0", "100 / 75");
        assertThat(firm.account(firm.dollars).unsettled(desk.now()).lastDate()).isEqualTo(WEDNESDAY);

        firm.journal(firm.leg(firm.second, CLEARING, "800"), firm.leg(CLEARING, firm.second, "800"));
        assertThat(firm.cash(firm.second)).isEqualTo("800 / 0");
        firm.journal(
                firm.leg(firm.second, CLEARING, "800"),
                firm.leg(CLEARING, firm.dollars, "100", WEDNESDAY.minusDays(1), false));
        desk.at("2027-02-02T09:00");
        assertThat(firm.cash(firm.dollars)).isEqualTo("200 / 75");
    }

    @Test
    void aSalesCommissionComesOutOfItsProceeds() {
        firm.journal(firm.leg(firm.main, FEES, "15"), firm.leg(CLEARING, firm.main, "1000", WEDNESDAY, false));
        assertThat(firm.cash(firm.main)).isEqualTo("100985 / 100000");
    }

    @Test
    void anAccountHasRoomForSoManyDates() {
        IntFunction<Leg[]> days = count -> IntStream.range(0, count)
                .mapToObj(day -> firm.leg(CLEARING, firm.second, "1", WEDNESDAY.plusDays(day), false))
                .toArray(Leg[]::new);
        assertThat(refusal(() -> firm.journal(days.apply(401)))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        firm.journal(days.apply(400));
        firm.sell(firm.second, "1");
        desk.at("2027-02-04T00:00");
        assertThat(firm.cash(firm.second)).isEqualTo("401 / 3");
    }

    @Test
    void onlyACustomersCreditTakesADate() {
        var details = new TransferDetails(firm.main, CLEARING, false, null, null, WEDNESDAY, false, null, null);
        assertThat(refusal(() -> firm.transfer("1", details))).isEqualTo(Rejection.Code.INVALID_REQUEST);
    }

    @Test
    void anExchangeInTwoTransfersFreesNothing() {
        firm.sell(firm.second, "800");
        firm.move(firm.second, CLEARING, "800");
        firm.move(CLEARING, firm.dollars, "100");

        assertThat(firm.cash(firm.dollars)).isEqualTo("100 / 0");
        desk.at("2027-02-03T00:00");
        firm.move(CLEARING, firm.dollars, "1");
        assertThat(firm.cash(firm.dollars)).isEqualTo("101 / 101");
    }

    @Test
    void aClearingAccountPaysBackNoMoreUnsettledMoneyThanItGotUnlessItGivesADate() {
        firm.sell(firm.second, "500");
        firm.journal(firm.leg(firm.second, CLEARING, "300"), firm.leg(firm.second, FEES, "100"));
        firm.refund(firm.move(firm.second, CLEARING, "100"), "100");

        firm.journal(firm.leg(CLEARING, firm.main, "7", WEDNESDAY.minusDays(2), false));
        assertThat(firm.cash(firm.main)).isEqualTo("100007 / 100007");
        firm.journal(firm.leg(CLEARING, firm.main, "200"));
        firm.move(CLEARING, firm.main, "1000");
        assertThat(firm.cash(firm.main)).isEqualTo("101207 / 100907");
    }

    @Test
    void neitherARefundNorALevyFreesWhatAClearingAccountPaysBack() {
        firm.sell(firm.second, "800");
        firm.move(firm.second, CLEARING, "800");
        firm.refund(firm.move(CLEARING, firm.second, "800"), "800");

        firm.journal(firm.leg(CLEARING, firm.second, "800"), firm.leg(firm.second, CLEARING, "1"));

        assertThat(firm.cash(firm.second)).isEqualTo("799 / 0");
    }
}

package io.sluice.rules.cash.withdrawal;

import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.MANUAL;
import static io.sluice.simulation.Firm.OPERATOR;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.MarketHours;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.CheckCalendars;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TradingDaysTest {
    private static final LocalDate MONDAY = LocalDate.of(2027, 2, 1);
    private static final LocalDate TUESDAY = MONDAY.plusDays(1);
    private static final LocalDate WEDNESDAY = MONDAY.plusDays(2);

    private final Desk desk = new Desk();

    @Test
    void aWithdrawalOnLunarNewYearsEveWaitsFrozenUntilWednesday() {
        desk.at("2027-02-05T18:00");
        Ticket withdrawal = desk.withdraw("10000", CAREFUL);
        assertThat(withdrawal.procedure().transactionDate()).isEqualTo("2027-02-10");

        desk.at("2027-02-09T23:59:59.999");
        assertThat(withdrawal.calls()).isEmpty();
        assertThat(desk.balance()).isEqualTo("90000 / 10000 / 0");

        desk.at("2027-02-10T00:00");
        assertThat(withdrawal.answer(BankResult.PAID).state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 0");
    }

    @ParameterizedTest(name = "{0} at {1}: {4}")
    @CsvSource(delimiter = '|', textBlock = """
            HK   | 2027-02-01T16:14:59.999 | 2027-02-01 | TRANSFER_AUTO | the last moment
            HK   | 2027-02-01T16:15        | 2027-02-02 | MOVE_NEXT     | the cut-off itself is too late
            HK   | 2027-02-05T15:00        | 2027-02-05 | TRANSFER_AUTO | a half day is ordinary
            HK   | 2027-01-29T18:00        | 2027-02-01 | MOVE_NEXT     | Friday evening
            HKCC | 2027-02-05T10:00        | 2027-02-15 | MOVE_NEXT     | Shanghai is closed for longer
            US   | 2027-02-01T10:00        | 2027-02-01 | TRANSFER_AUTO | it is still Sunday in New York
            US   | 2027-02-02T04:59:59     | 2027-02-01 | TRANSFER_AUTO | winter
            US   | 2027-02-02T05:00        | 2027-02-02 | TRANSFER_AUTO | winter, and the next date has begun
            US   | 2027-02-06T04:59:59     | 2027-02-05 | TRANSFER_AUTO | winter, on Saturday in Hong Kong
            US   | 2027-02-06T05:00        | 2027-02-08 | MOVE_NEXT     | winter, too late for Friday
            US   | 2027-07-10T03:59:59     | 2027-07-09 | TRANSFER_AUTO | summer
            US   | 2027-07-10T04:00        | 2027-07-12 | MOVE_NEXT     | summer, too late for Friday
            US   | 2027-07-05T10:00        | 2027-07-06 | MOVE_NEXT     | Independence Day, observed
            """)
    void theTransactionDateIsTheFirstWhoseCutOffIsAhead(
            Market market, String time, LocalDate date, State state, String why) {
        Ticket withdrawal = new Desk(market, "USD", time).withdraw("100", CAREFUL);

        assertThat(withdrawal.procedure().transactionDate()).as(why).isEqualTo(date);
        assertThat(withdrawal.state()).as(why).isEqualTo(state);
    }

    @Test
    void aReviewApprovedAfterTheCutOffMovesItToTheNextDay() {
        Ticket withdrawal = desk.withdraw("100", desk.bankAccount(CAREFUL), 0, new WithdrawalDetails(true, null));
        desk.at("2027-02-01T17:00");

        assertThat(withdrawal.approve(Firm.SUPERVISOR).procedure().transactionDate())
                .isEqualTo(TUESDAY);
        desk.at("2027-02-02T00:00");
        assertThat(withdrawal.state()).as("with no second review").isEqualTo(State.TRANSFER_AUTO);
    }

    @Test
    void everyWaitingWithdrawalFollowsASuddenClosureAndItsLifting() {
        desk.at("2027-02-01T18:00");
        Ticket automatic = desk.withdraw("100", CAREFUL);
        Ticket queued = desk.withdraw("100", MANUAL).after(ofSeconds(60));

        desk.set(new SpecialDay(Market.HK, TUESDAY, true, null));
        assertThat(List.of(automatic, queued))
                .extracting(ticket -> ticket.procedure().transactionDate())
                .containsOnly(WEDNESDAY);

        desk.set(new SpecialDay(Market.HK, TUESDAY, false, null));
        assertThat(List.of(automatic, queued))
                .extracting(ticket -> ticket.procedure().transactionDate())
                .containsOnly(TUESDAY);
    }

    @Test
    void oneThatWasPaidEarlyEndsWhenItsDateBeginsAndCountsTowardsThatDate() {
        desk.at("2027-02-01T18:00");
        Ticket paid = desk.withdraw("100", MANUAL)
                .after(ofSeconds(60))
                .act(Action.START_TRANSFER, OPERATOR)
                .act(Action.TRANSFER_DONE, OPERATOR);
        desk.set(new SpecialDay(Market.HK, TUESDAY, true, null));
        assertThat(desk.account().dayTotals().minorUnits())
                .containsEntry(new DayTotals.Day(DayTotals.Direction.OUT, "HKD", WEDNESDAY), 10_000L);
        assertThat(desk.account().dayTotals().minorUnits().keySet())
                .filteredOn(day -> day.direction() == DayTotals.Direction.OUT)
                .hasSize(1);

        desk.at("2027-02-02T23:59");
        assertThat(paid.state()).isEqualTo(State.WAITING_TRADE);
        desk.at("2027-02-03T00:00");
        assertThat(paid.state()).isEqualTo(State.TRANSFER_DONE);
    }

    @Test
    void aManualWithdrawalThatMissesItsCutOffIsStuckUntilTheCauseGoes() {
        Ticket queued = desk.withdraw("100", MANUAL).after(ofSeconds(60));
        desk.at("2027-02-01T16:15");
        assertThat(desk.cases()).containsExactly("P1 STUCK");
        var resolve =
                new WorkCase(desk.openCases().get(0).id(), WorkCase.Action.RESOLVE, Firm.SUPERVISOR, "Never mind.");
        assertThat(Desk.refusal(() -> desk.run(resolve))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);

        desk.set(new SpecialDay(Market.HK, MONDAY, false, LocalTime.of(18, 0)));
        assertThat(desk.cases()).isEmpty();

        desk.at("2027-02-01T18:00");
        assertThat(desk.cases()).containsExactly("P1 STUCK");
        assertThat(queued.act(Action.MOVE_NEXT, OPERATOR).procedure().transactionDate())
                .isEqualTo(TUESDAY);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void oneLeftOverFromYesterdayIsNotPaidIntoATotalThatNeedsReview() {
        desk.fund("800000");
        Ticket monday = desk.withdraw("400000", MANUAL).after(ofSeconds(60));
        desk.at("2027-02-02T10:00");
        desk.withdraw("400000", MANUAL).after(ofSeconds(60)).act(Action.START_TRANSFER, OPERATOR);

        assertThatThrownBy(() -> monday.act(Action.START_TRANSFER, OPERATOR)).hasMessageContaining("move_next");
        var file = new MakePaymentFile(desk.caller(OPERATOR), MANUAL, Map.of(), List.of(monday.procedure()), "Run.");
        assertThat(desk.run(file)).isEmpty();

        assertThat(monday.act(Action.MOVE_NEXT, OPERATOR).state()).isEqualTo(State.MANUAL_CONFIRM);
        monday.approve(Firm.SUPERVISOR).act(Action.START_TRANSFER, OPERATOR);
        assertThat(monday.state()).isEqualTo(State.TRANSFER_MANUAL);
        assertThat(monday.procedure().transactionDate()).isEqualTo(TUESDAY);
    }

    @Test
    void oneLeftOverFromYesterdayIsPaidIfTodaysTotalNeedsNoReview() {
        Ticket monday = desk.withdraw("100", MANUAL).after(ofSeconds(60));
        desk.at("2027-02-02T10:00");

        assertThat(monday.act(Action.START_TRANSFER, OPERATOR).state()).isEqualTo(State.TRANSFER_MANUAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {MANUAL, CAREFUL})
    void oneApprovedADayLateIsWeighedWithThatDaysTotal(String channel) {
        desk.fund("800000");
        Ticket monday = desk.withdraw("400000", desk.bankAccount(channel), 0, new WithdrawalDetails(true, null));
        desk.at("2027-02-02T10:00");
        desk.withdraw("400000", MANUAL);

        assertThat(monday.approve(Firm.SUPERVISOR).state()).isEqualTo(State.MANUAL_CONFIRM);
        assertThat(monday.review().brief().facts()).containsEntry("weighed_amount", "800000.00");
        assertThat(monday.approve(Firm.SUPERVISOR).state()).isIn(State.DEDUCT_DONE, State.TRANSFER_AUTO);
    }

    @Test
    void aSuddenClosureDoesNotMergeTwoDaysUnreviewed() {
        desk.fund("800000");
        Ticket monday = desk.withdraw("400000", MANUAL).after(ofSeconds(60));
        desk.withdraw("400000", MANUAL).approve(Firm.SUPERVISOR).act(Action.MOVE_NEXT, OPERATOR);

        desk.set(new SpecialDay(Market.HK, MONDAY, true, null));

        assertThat(monday.state()).isEqualTo(State.MOVE_NEXT);
        desk.at("2027-02-02T00:00");
        assertThat(monday.state()).isEqualTo(State.MANUAL_CONFIRM);
    }

    @Test
    void aYearWithoutACalendarIsNeverGuessed() {
        desk.at("2027-12-01T23:59");
        assertThat(desk.run(new CheckCalendars())).isTrue();
        desk.at("2027-12-02T00:00");
        desk.run(new CheckCalendars());
        assertThat(desk.cases()).as("HK and HKCC").containsExactly("P1 CALENDAR_ENDING", "P1 CALENDAR_ENDING");

        desk.at("2028-01-04T10:00");
        Ticket withdrawal = desk.withdraw("100", CAREFUL);
        assertThat(withdrawal.procedure().attention()).isEqualTo(Attention.CALENDAR_MISSING);
        assertThat(desk.deposit("100", DepositDetails.PLAIN).state()).isEqualTo(State.DEPOSIT_OK);

        desk.set(new CalendarYear(Exchange.HKEX, 2028, false, List.of()));
        desk.run(new CheckCalendars());
        assertThat(withdrawal.state()).isEqualTo(State.TRANSFER_AUTO);
        assertThat(withdrawal.procedure().attention()).isNull();
        assertThat(desk.cases()).hasSize(1);
    }

    @Test
    void anAlwaysOpenMarketNeedsNoCalendar() {
        var calendar = TradingCalendar.of(Map.of(Market.US, new MarketHours(LocalTime.NOON, true)), List.of());

        TradingDay sunday = calendar.transactionDay(Market.US, Desk.instant("2030-01-06T23:59"), null);

        assertThat(sunday).isEqualTo(new TradingDay(LocalDate.of(2030, 1, 6), Desk.instant("2030-01-07T00:00"), true));
    }

    @ParameterizedTest
    @CsvSource({
        "PAID, WAITING_TRADE",
        "RETURNED, TRANSFER_REVERSED",
        "TRANSFER_DONE, WAITING_TRADE",
        "FORCE_COMPLETE, TRANSFER_DONE"
    })
    void aNodeWhoseClockIsBehindSeesAPaymentBeforeItsDate(String event, State state) {
        desk.at("2027-02-02T00:00");
        Ticket withdrawal = desk.withdraw("100", CAREFUL).unanswered();
        desk.at("2027-02-01T23:59:59");

        switch (event) {
            case "TRANSFER_DONE" -> withdrawal.act(Action.TRANSFER_DONE, OPERATOR);
            case "FORCE_COMPLETE" -> withdrawal.actWithApproval(Action.FORCE_COMPLETE);
            default -> withdrawal.report(BankResult.valueOf(event));
        }

        assertThat(withdrawal.state()).isEqualTo(state);
    }
}

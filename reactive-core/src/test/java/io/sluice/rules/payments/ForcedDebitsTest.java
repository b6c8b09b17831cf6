package io.sluice.rules.payments;

import static io.sluice.rules.payments.TradingDesk.CLEARING;
import static io.sluice.rules.payments.TradingDesk.FEES;
import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.CloseAccount;
import io.sluice.rules.procedure.Overdrafts;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ForcedDebitsTest {
    private final TradingDesk firm = new TradingDesk();
    private final Desk desk = firm.desk;

    @Test
    void anOverdraftStopsAllOfItsUsersWithdrawalsUntilItIsMadeGood() {
        Ticket waiting = firm.withdraw(firm.main, "50").after(Duration.ofMinutes(1));
        firm.move(CLEARING, firm.second, "10");
        assertThat(firm.move(firm.second, FEES, "15").reason()).isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);
        firm.force(firm.second, FEES, "15");
        assertThat(firm.cash(firm.second)).isEqualTo("-5 / 0");
        assertThat(desk.cases()).containsExactly("P1 OVERDRAFT");

        assertThat(List.of(
                        firm.withdraw(firm.main, "1"),
                        firm.move(firm.main, firm.stranger, "1"),
                        firm.journal(firm.leg(firm.main, CLEARING, "1"), firm.leg(CLEARING, firm.stranger, "1")),
                        waiting.act(Action.START_TRANSFER, Firm.OPERATOR)))
                .extracting(Ticket::reason)
                .containsOnly(Reason.Code.OVERDRAWN);

        firm.move(firm.main, firm.second, "4.99");
        assertThat(desk.cases()).hasSize(1);
        firm.move(firm.main, firm.second, "0.01");
        assertThat(desk.cases()).isEmpty();
        assertThat(firm.withdraw(firm.main, "1").state()).isEqualTo(State.WAITING);
    }

    @Test
    void creditIsNoOverdraftAndAHigherLimitMakesOneGood() {
        Side margin = firm.open(Desk.USER, Market.HK, "HKD", 10_000);
        firm.force(margin, CLEARING, "100");
        assertThat(desk.cases()).isEmpty();
        firm.force(margin, CLEARING, "1");
        assertThat(desk.cases()).hasSize(1);
        desk.run(
                new Overdrafts.Amend(new AmendAccount(margin.accountId(), null, null, "101", Firm.SERVICE, "Agreed.")));
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void forceOverridesASuspensionAndNothingElse() {
        desk.suspend(true);
        assertThat(firm.force(firm.main, CLEARING, "1").state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(refusal(() -> firm.force(firm.main, firm.stranger, "1"))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        assertThat(refusal(() -> firm.force(firm.main, firm.second, "1"))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        assertThat(refusal(() -> firm.move(FEES, firm.main, "1"))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        var fee = new TransferDetails(firm.main, FEES, false, null, null, null, true, null, null);
        assertThat(refusal(
                        () -> desk.run(new MakeTransfer(desk.caller(Firm.OTHER_SERVICE), desk.money("1"), null, fee))))
                .isEqualTo(Rejection.Code.FORBIDDEN);
    }

    @Test
    void aClosedAccountTakesNothingThatCanBeRefused() {
        assertThat(refusal(() -> close(firm.main))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        Ticket earlier = firm.hold(firm.main, firm.second, "1");
        close(firm.second);
        assertThat(List.of(
                        firm.move(firm.main, firm.second, "1"),
                        firm.force(firm.second, FEES, "1"),
                        firm.withdraw(firm.second, "1"),
                        firm.journal(firm.leg(CLEARING, firm.second, "1")),
                        desk.create(new MakeDeposit(
                                desk.caller(Firm.SERVICE),
                                firm.second.accountId(),
                                desk.money("7"),
                                Firm.MANUAL,
                                "late",
                                null,
                                DepositDetails.PLAIN))))
                .extracting(Ticket::reason)
                .containsOnly(Reason.Code.ACCOUNT_CLOSED);
        assertThat(desk.cases()).containsExactly("P2 SUSPENSE");
        assertThat(refusal(() -> earlier.act(Action.CAPTURE, Firm.SERVICE)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(firm.account(firm.second).status()).isEqualTo("closed");
    }

    @Test
    void aPaymentThatComesBackOpensItsAccountAgain() {
        Ticket last = desk.withdraw("100000", Firm.CAREFUL).answer(BankResult.PAID);
        close(firm.main);
        last.report(BankResult.RETURNED);
        assertThat(desk.account().status()).isEqualTo("active");
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    private void close(Side account) {
        desk.run(new CloseAccount(account.accountId(), true, null, Firm.SERVICE, "The customer asked."));
    }

    @Test
    void feesAddUpToAReviewByThemselvesUnlessTheyAreForced() {
        desk.fund("900000");
        assertThat(firm.move(firm.main, firm.stranger, "400000").state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(firm.move(firm.main, FEES, "399990").state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(firm.journal(firm.leg(firm.main, FEES, "10")).state()).isEqualTo(State.BOOKED);

        assertThat(List.of(firm.move(firm.main, FEES, "0.01"), firm.journal(firm.leg(firm.main, FEES, "0.01"))))
                .extracting(Ticket::state)
                .containsOnly(State.MANUAL_CONFIRM);
        assertThat(firm.force(firm.main, FEES, "1").state()).isEqualTo(State.TRANSFER_DONE);
    }
}

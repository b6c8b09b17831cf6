package io.sluice.rules.payments;

import static io.sluice.rules.payments.TradingDesk.CLEARING;
import static io.sluice.rules.payments.TradingDesk.FEES;
import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;

class JournalTest {
    private final TradingDesk firm = new TradingDesk();
    private final Desk desk = firm.desk;

    @Test
    void allLegsHappenOrNone() {
        Ticket journal = firm.journal(
                firm.leg(CLEARING, firm.dollars, "5"),
                firm.leg(firm.main, CLEARING, "60000"),
                firm.leg(firm.main, FEES, "40000.01"));
        assertThat(journal.reason()).isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);
        assertThat(journal.procedure().reason().text()).startsWith("Account " + firm.main + ": ");
        assertThat(List.of(firm.cash(firm.main), firm.cash(firm.dollars))).containsExactly("100000 / 100000", "0 / 0");
        assertThat(refusal(() -> firm.journal(firm.leg(firm.main, firm.stranger, "1"))))
                .isEqualTo(Rejection.Code.INVALID_REQUEST);
    }

    @Test
    void aSuspendedAccountIsCreditedAndIsDebitedOnlyByForce() {
        desk.suspend(true);
        assertThat(firm.journal(firm.leg(CLEARING, firm.main, "10"), firm.leg(firm.main, FEES, "1"))
                        .reason())
                .isEqualTo(Reason.Code.ACCOUNT_SUSPENDED);
        firm.journal(firm.leg(CLEARING, firm.main, "10"), firm.leg(firm.main, FEES, "100015", null, true));
        assertThat(firm.cash(firm.main)).isEqualTo("-5 / 0");
        assertThat(desk.cases()).containsExactly("P1 OVERDRAFT");
    }

    @Test
    void moneyThatReachesAnotherUserCountsTowardsThePayersDayAndMustHaveSettled() {
        firm.sell(firm.second, "100");
        assertThat(pass(firm.second, "100").reason()).isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);
        Side theirDollars = firm.open("stranger", Market.US, "USD", 0);
        assertThat(firm.journal(firm.leg(firm.second, CLEARING, "80"), firm.leg(CLEARING, theirDollars, "10"))
                        .reason())
                .isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);

        desk.fund("900000");
        assertThat(pass(firm.main, "400000").state()).isEqualTo(State.BOOKED);
        Ticket declined = pass(firm.main, "1");
        assertThat(desk.balance()).isEqualTo("599999 / 1 / 0");
        declined.act(Action.MANUAL_REJECT, Firm.OPERATOR);
        assertThat(firm.withdraw(firm.main, "1").state()).isEqualTo(State.MANUAL_CONFIRM);
        assertThat(pass(firm.main, "9").approve(Firm.OPERATOR).state()).isEqualTo(State.BOOKED);
        assertThat(firm.cash(firm.stranger)).isEqualTo("400009 / 400009");
    }

    @Test
    void aLargeTradeOrADividendWithItsTaxNeedsNobody() {
        desk.fund("900000");
        assertThat(firm.journal(firm.leg(firm.main, CLEARING, "900000"), firm.leg(firm.main, FEES, "90"))
                        .state())
                .isEqualTo(State.BOOKED);
        Ticket dividend = firm.journal(
                firm.leg(CLEARING, firm.main, "9000000"),
                firm.leg(firm.main, CLEARING, "900000"),
                firm.leg(CLEARING, firm.stranger, "9000000"));
        assertThat(dividend.state()).isEqualTo(State.BOOKED);
        assertThat(dividend.procedure().terms().accountId()).isNull();
    }

    @Test
    void aBlacklistedUserInAnyLegNeedsASupervisor() {
        desk.set(new BlacklistEntry(BlacklistEntry.Kind.USER, "stranger", "stranger", true));
        Ticket dividend = firm.journal(firm.leg(CLEARING, firm.main, "1"), firm.leg(CLEARING, firm.stranger, "1"));
        assertThat(refusal(() -> dividend.approve(Firm.OPERATOR))).isEqualTo(Rejection.Code.FORBIDDEN);
        assertThat(dividend.approve(Firm.SUPERVISOR).state()).isEqualTo(State.BOOKED);
    }

    @Test
    void forceHelpsNoMoneyOnToAnotherUserOrOutOfASuspension() {
        firm.sell(firm.second, "1000");
        for (String amount : List.of("1000", "2000")) {
            Ticket journal = firm.journal(
                    firm.leg(firm.second, CLEARING, amount, null, true), firm.leg(CLEARING, firm.stranger, amount));
            assertThat(journal.reason()).isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);
        }
        desk.suspend(true);
        assertThat(firm.journal(firm.leg(firm.main, CLEARING, "80", null, true), firm.leg(CLEARING, firm.dollars, "10"))
                        .reason())
                .isEqualTo(Reason.Code.ACCOUNT_SUSPENDED);
    }

    @Test
    void aDividendWithItsTaxReachesAnOverdrawnAccount() {
        firm.force(firm.second, FEES, "100");
        firm.journal(
                firm.leg(CLEARING, firm.stranger, "50"),
                firm.leg(CLEARING, firm.second, "50"),
                firm.leg(firm.second, CLEARING, "5"));
        assertThat(firm.cash(firm.second)).isEqualTo("-55 / 0");
    }

    @Test
    void legsThatCancelOutChangeNothingAboutWhatHasSettled() {
        firm.sell(firm.second, "1000");
        firm.journal(
                firm.leg(firm.second, CLEARING, "100000"),
                firm.leg(CLEARING, firm.second, "99000"),
                firm.leg(CLEARING, firm.dollars, "128"));
        assertThat(firm.cash(firm.dollars)).isEqualTo("128 / 0");
        firm.sell(firm.main, "5000");
        firm.journal(firm.leg(firm.main, CLEARING, "5000"), firm.leg(CLEARING, firm.main, "1"));
        assertThat(firm.cash(firm.main)).isEqualTo("100001 / 100000");
    }

    private Ticket pass(Side from, String amount) {
        return firm.journal(firm.leg(from, CLEARING, amount), firm.leg(CLEARING, firm.stranger, amount));
    }
}

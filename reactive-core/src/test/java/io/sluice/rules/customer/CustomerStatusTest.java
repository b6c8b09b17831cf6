package io.sluice.rules.customer;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class CustomerStatusTest {
    private final Desk desk = new Desk();

    @Test
    void aDateIsPromisedOnlyUntilItIsOver() {
        Ticket sent = desk.withdraw("100", Firm.CAREFUL).answer(BankResult.ACCEPTED);
        Ticket pull = desk.pull("100").answer(BankResult.ACCEPTED);

        assertThat(told(sent, "2027-02-01T23:59")).isEqualTo("withdrawal_sent [2027-02-01]");
        assertThat(told(sent, "2027-02-02T00:00")).isEqualTo("withdrawal_unconfirmed [2027-02-01]");
        assertThat(told(pull, "2027-02-02T00:00")).isEqualTo("pull_late [2027-02-01]");
    }

    @Test
    void aMissedCutOffIsLateAtOnce() {
        Ticket waiting = desk.withdraw("100", Firm.MANUAL).after(Duration.ofMinutes(2));
        assertThat(told(waiting, "2027-02-01T10:02")).isEqualTo("withdrawal_due [2027-02-01]");

        desk.at("2027-02-01T16:16");

        assertThat(told(waiting, "2027-02-01T16:16")).isEqualTo("withdrawal_late [2027-02-01]");
    }

    @Test
    void whatTheBankHasDeniedIsNotCalledPaid() {
        Ticket paid = desk.withdraw("100", Firm.CAREFUL).answer(BankResult.PAID);
        assertThat(told(paid, "2027-03-01T00:00")).isEqualTo("withdrawal_paid []");

        paid.report(BankResult.REFUSED);

        assertThat(told(paid, "2027-03-01T00:00")).isEqualTo("disputed []");
    }

    @Test
    void aSuspensionIsNotGivenAway() {
        Ticket byHand = desk.withdraw("100", Firm.MANUAL)
                .after(Duration.ofMinutes(2))
                .act(Action.START_TRANSFER, Firm.OPERATOR);

        desk.suspend(true);

        assertThat(told(byHand, "2027-02-01T10:02")).isEqualTo("being_checked []");
    }

    @Test
    void everyLanguageHasEveryMessageWithItsDate() {
        for (CustomerMessage phrase : CustomerMessage.values()) {
            Message message = phrase.with("2027-02-01");
            for (var chinese : List.of(
                    CustomerMessage.Language.SIMPLIFIED_CHINESE, CustomerMessage.Language.TRADITIONAL_CHINESE)) {
                String text = CustomerMessage.in(chinese, message);
                assertThat(text).containsPattern("\\p{IsHan}");
                assertThat(text.contains("2027"))
                        .as(text)
                        .isEqualTo(message.text().contains("2027"));
            }
        }
    }

    private static String told(Ticket ticket, String time) {
        Message message = CustomerStatus.of(ticket.procedure()).at(Desk.instant(time));
        return message.code() + " " + message.arguments();
    }
}

package io.sluice.api.cash;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.format.DateTimeFormatter;
import org.junit.jupiter.api.Test;

class MisleadingCreditsTest extends CreditSteps {
    @Test
    void theSameNumberAtAnotherBankIsNotTheCustomers() {
        Customer payer = customer();
        upload(
                one.service,
                camt052(new Paid("FPS61000001", "100", "", payer.number(), ""))
                        .replace(
                                "</RltdPties>",
                                "</RltdPties><RltdAgts><DbtrAgt><FinInstnId><ClrSysMmbId><MmbId>012</MmbId></ClrSysMmbId></FinInstnId></DbtrAgt></RltdAgts>"));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    @Test
    void oneIdWithAnotherAmountInTheStatement() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS62000001", "1000", payer.name(), payer.number(), "")));
        upload(one.service, camt053(new Paid("FPS62000001", "990", payer.name(), payer.number(), "")));
        assertThat(balance(payer)).isIn("1000.00", "990.00");
    }

    @Test
    void theStatementRenumbersTheIntradayEntry() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("INT63000001", "1000", payer.name(), payer.number(), "")));
        upload(one.service, camt053(new Paid("EOD77123456", "1000", payer.name(), payer.number(), "")));
        assertThat(balance(payer)).isEqualTo("1000.00");
    }

    @Test
    void noIdsAndOtherWords() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("", "1000", payer.name(), payer.number(), "FPS IN")));
        upload(one.service, camt053(new Paid("", "1000", payer.name(), payer.number(), "Funds for shares")));
        assertThat(balance(payer)).isEqualTo("1000.00");
    }

    @Test
    void aJointNameWithAnAmpersand() {
        Customer payer = customer();
        upload(
                one.service,
                camt052(new Paid(
                        "FPS64000001", "100", "MR &amp; MRS " + payer.name(), "999888777", payer.tradeAccId())));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    private String mt940(String info) {
        String day = DateTimeFormatter.ofPattern("uuMMdd").format(today());
        return ":20:S1\n:25:004123456001\n:28C:1/1\n:60F:C%1$sHKD0,\n:61:%1$sC100,NTRFNONREF//FPS65000001\n:86:%2$s\n:62F:C%1$sHKD100,\n-\n"
                .formatted(day, info);
    }

    @Test
    void aPayerTypesTheHoldersNameAsATag() {
        Customer payer = customer();
        upload(one.service, mt940("/NAME/HO MEI/REMI/" + payer.tradeAccId() + " /ORDP/" + payer.name()));
        assertThat(balance(payer)).isEqualTo("0.00");
    }

    @Test
    void aJointNameWithAndOr() {
        Customer payer = customer();
        upload(one.service, mt940("/ORDP/" + payer.name() + " &/OR HO MEI/REMI/" + payer.tradeAccId()));
        assertThat(balance(payer)).isEqualTo("0.00");
    }
}

package io.sluice.rules.cash.paymentfile;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bank.Scheme;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.withdrawal.PayeeNeeds;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayeesAndDaysTest {
    @ParameterizedTest
    @CsvSource({
        "FPS,   HKD,           , 陳大文, , false, bank_code",
        "FPS,   HKD, my bank!!,  陳大文, , false, bank_code",
        "FPS,   HKD, 004,        陳大文, , false,",
        "CHATS, HKD, 004,        Chan,  , false, address",
        "SWIFT, USD, 021000021,  Chan,  香港, false, address",
        "SWIFT, USD, 021000022,  Chan,  Paris, false, bank_code",
        "SWIFT, USD, ABCDZZ2L,   Chan,  Paris, false, bank_code",
        "SWIFT, USD, 021000021,  陳大文, Paris, false, holder_name",
        "SWIFT, USD, 021000021,  Zoë,   Zürich, false,",
        "SEPA,  EUR, NWBKGB2L,   Chan,  , false, number",
        "SEPA,  HKD, NWBKGB2L,   Chan,  , true, ccy",
        "SEPA,  EUR, NWBKGB2L,   Chan,  , true,"
    })
    void eachSchemeNamesWhatAPayeeLacks(
            Scheme scheme, String ccy, String bank, String name, String town, boolean iban, String field) {
        var particulars = new Particulars(town == null ? null : new Address("HK", town, List.of()), iban);
        var payee = new BankAccount(
                new BankAccountId(1),
                1,
                "user",
                "bank",
                new SealedNumber("a", "b", "c"),
                name,
                bank,
                particulars,
                Mandate.NONE,
                false,
                0);

        PayeeNeeds.Lack lack = PayeeNeeds.lack(scheme, payee, Currency.of(ccy));

        assertThat(lack == null ? null : lack.field()).isEqualTo(field);
    }

    @Test
    void aUsWithdrawalOnAHongKongHolidayIsPromisedAndFiledForTheBanksNextDay() {
        var desk = new Desk(Market.US, "USD", "2027-02-08T10:00");
        Ticket withdrawal = withdraw(desk, payee(desk, "004"));
        Procedure waiting = withdrawal.procedure();

        assertThat(waiting.transactionDate()).isEqualTo("2027-02-08");
        assertThat(Withdrawal.LIFECYCLE.expectedDate(waiting)).isEqualTo("2027-02-10");
        assertThat(Withdrawal.LIFECYCLE.whereabouts(waiting).arguments()).containsExactly("2027-02-10");
        assertThat(file(desk, withdrawal)
                        .orElseThrow()
                        .value()
                        .payments()
                        .get(0)
                        .date())
                .isEqualTo("2027-02-10");
    }

    @Test
    void aPayeeWithNoBankIsLeftOutWithACaseUntilItIsCompleted() {
        var desk = new Desk();
        BankAccountId payee = payee(desk, null);
        Ticket withdrawal = withdraw(desk, payee);

        assertThat(file(desk, withdrawal)).isEmpty();
        assertThat(desk.cases()).containsExactly("P1 PAYEE_INCOMPLETE");

        desk.run(new CompleteBankAccount(payee, "004", Particulars.NONE, Firm.SERVICE, "From the customer."));

        assertThat(file(desk, withdrawal)).isPresent();
        assertThat(desk.cases()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "MANUAL, 41, MANUAL000000041",
        "MANUAL, 1234567890, MANUAL1234567890",
        "MANUAL, 12345678901, ANUAL12345678901",
        "A1B2C3D, 123456789012345, D123456789012345"
    })
    void aReferenceFitsAStatementHoweverFarARestoreHasSkipped(String prefix, long id, String reference) {
        assertThat(ChannelRules.manual("bank", prefix).reference(id)).isEqualTo(reference);
        assertThat(ChannelRules.procedureIdIn(reference)).isEqualTo(id);
        assertThat(ChannelRules.referencesUnder(prefix)
                        .matcher("TO " + reference + " CHAN")
                        .results()
                        .map(MatchResult::group))
                .containsExactly(reference);
    }

    private static BankAccountId payee(Desk desk, String bankCode) {
        return desk.run(new RegisterBankAccount(
                        Desk.USER,
                        Firm.MANUAL,
                        new SealedNumber("a", "b", "c"),
                        desk.account().profile().holderName(),
                        bankCode,
                        Firm.SERVICE))
                .value()
                .id();
    }

    private static Ticket withdraw(Desk desk, BankAccountId payee) {
        return desk.withdraw("100", payee, 0, WithdrawalDetails.PLAIN).after(Duration.ofSeconds(60));
    }

    private static Optional<Created<PaymentFile>> file(Desk desk, Ticket withdrawal) {
        return desk.run(new MakePaymentFile(
                desk.caller(Firm.OPERATOR), Firm.MANUAL, Map.of(), List.of(withdrawal.procedure()), "Run."));
    }
}

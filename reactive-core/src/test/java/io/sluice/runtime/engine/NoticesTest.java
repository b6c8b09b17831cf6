package io.sluice.runtime.engine;

import static io.sluice.testing.Rig.hkd;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer.Direction;
import io.sluice.rules.cash.opening.ReserveKeys;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;

/** What a bank says unasked, through the inbox and onto a real database. */
class NoticesTest {
    private static final Payee CUSTOMER = new Payee("11112222", "Holder", null);

    private final ScriptedBank bank = new ScriptedBank();
    private final Rig rig = new Rig(TestDatabase.create(), new TestClock(), bank.line());
    private final Rig.Client client = rig.client(ScriptedBank.NAME, CUSTOMER.number(), "1000.00");

    @AfterEach
    void booksAreWhole() {
        rig.close();
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aDepositThatIsReportedThreeTimesIsCreditedOnce() {
        Notice deposit = initiated(Direction.DEPOSIT, client.userId(), CUSTOMER, "100.00");

        tell(deposit, deposit, deposit);

        assertThat(rig.balance(client).available()).isEqualTo(110_000);
        assertThat(fromBank("state")).containsExactly("end_ok/deposit_ok");
    }

    @Test
    void theSameReferenceWithAnotherAmountOpensACaseAndMovesNothing() {
        tell(initiated(Direction.DEPOSIT, client.userId(), CUSTOMER, "100.00"));
        tell(initiated(Direction.DEPOSIT, client.userId(), CUSTOMER, "900.00"));

        assertThat(rig.balance(client).available()).isEqualTo(110_000);
        assertThat(openCases()).containsExactly("bank_contradiction");
    }

    @Test
    void moneyForNoAccountWaitsInSuspenseUntilTheBankTakesItBack() {
        tell(initiated(Direction.DEPOSIT, "nobody\0", CUSTOMER, "100.00"));
        assertThat(fromBank("reason_code")).containsExactly("no_matching_account");
        assertThat(openCases()).containsExactly("suspense");

        tell(refunded());

        assertThat(openCases()).isEmpty();
    }

    @Test
    void aRefundThatOvertakesItsDepositStillUndoesIt() {
        tell(refunded());
        tell(initiated(Direction.DEPOSIT, client.userId(), CUSTOMER, "100.00"));

        assertThat(fromBank("state")).containsExactly("end_reverse/deposit_ok");
        assertThat(rig.balance(client).available()).isEqualTo(100_000);
        assertThat(openCases()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"'', end_ok/deposit_ok", "Someone else, new/manual_confirm"})
    void aDepositIsReviewedOnlyIfTheBankNamesAnotherPayer(String payer, String state) {
        tell(initiated(Direction.DEPOSIT, client.userId(), new Payee(CUSTOMER.number(), payer, null), "100.00"));

        assertThat(fromBank("state")).containsExactly(state);
    }

    @Test
    void aDepositFromABlacklistedNumberIsReviewed() {
        SealedNumber number = rig.node.vault().seal("99998888");
        var listed = new BlacklistEntry(BlacklistEntry.Kind.BANK_ACCOUNT, number.digest(), number.masked(), true);
        rig.run(new ChangeSetting(List.of(listed), Rig.ADMIN, "Fraud"));

        tell(initiated(Direction.DEPOSIT, client.userId(), new Payee("99998888", "Holder", null), "100.00"));

        assertThat(fromBank("state")).containsExactly("new/manual_confirm");
    }

    @Test
    void ourYesToAWithdrawalIsItsSubmission() {
        Queue<String> answered = new ConcurrentLinkedQueue<>();
        bank.onSubmit =
                transfer -> ScriptedBank.answer(BankResult.PAID).doOnNext(paid -> answered.add(transfer.inAnswerTo()));
        Notice request = initiated(Direction.WITHDRAWAL, client.userId(), CUSTOMER, "100.00");

        tell(request, request);
        rig.awaitAllEnded();

        assertThat(answered).containsExactly("B1");
        assertThat(rig.balance(client)).isEqualTo(new Balance(90_000, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({
        "true, 11112222, 1000.01, insufficient_funds",
        "true, 33334444, 1.00, no_matching_account",
        "false, 11112222, 1.00, no_matching_account"
    })
    void aWithdrawalThatIsRejectedIsToldToTheBankAsANo(boolean known, String number, String amount, String reason) {
        tell(initiated(
                Direction.WITHDRAWAL, known ? client.userId() : "nobody", new Payee(number, "Holder", null), amount));

        Rig.eventually(() -> rig.database.number("SELECT count(*) FROM job"), jobs -> jobs == 0);
        assertThat(bank.declines)
                .singleElement()
                .matches(no -> no.inAnswerTo().equals("B1") && no.reasonCode().equals(reason));
        assertThat(bank.submissions).isEmpty();
        assertThat(rig.balance(client)).isEqualTo(new Balance(100_000, 0, 0));
    }

    @Test
    void aMandateFollowsTheBanksNewestNoticeWhateverTheOrder() {
        var other = new Payee("55556666", "Holder", null);
        String mandate = "SELECT mandate FROM bank_account WHERE number_masked = '****6666'";

        tell(new Notice.MandateChanged(other, client.userId(), Mandate.OPEN, 1));
        assertThat(rig.database.column(mandate)).containsExactly("open");

        tell(new Notice.MandateChanged(other, null, Mandate.CLOSED, 3));
        tell(new Notice.MandateChanged(other, client.userId(), Mandate.OPEN, 2));
        assertThat(rig.database.column(mandate)).containsExactly("closed");
    }

    @Test
    void aMandateThatWeCloseStopsMoneyAtOnceAndIsClosedAtTheBank() {
        rig.run(new Mandates.Change(client.bankAccount(), false, Rig.SERVICE, "The customer asked"));

        assertThatThrownBy(() -> rig.run(Rig.withdrawal(client, "1.00"))).hasMessageContaining("no open mandate");
        Rig.eventually(
                () -> rig.database.number("SELECT count(*) FROM bank_account WHERE closing"), closing -> closing == 0);
        assertThat(bank.closedMandates).containsExactly(CUSTOMER);
    }

    @Test
    void aDepositThatTheFormerSystemBookedIsAcknowledgedAndNotCreditedAgain() {
        rig.run(new ReserveKeys(List.of(ProcedureKey.deposit(ScriptedBank.NAME, "B1")), Rig.SERVICE, "Import"));

        tell(initiated(Direction.DEPOSIT, client.userId(), CUSTOMER, "100.00"));

        assertThat(rig.balance(client).available()).isEqualTo(100_000);
    }

    @Test
    void aNoticeThatCannotBeUsedBecomesOneCase() {
        var nameless =
                new Notice.Initiated(Direction.DEPOSIT, "", CUSTOMER, client.userId(), "HK", hkd("1.00"), "message");

        tell(nameless, nameless);

        assertThat(openCases()).containsExactly("unmatched_report");
    }

    private static Notice initiated(Direction direction, String tradeAccId, Payee customer, String amount) {
        return new Notice.Initiated(direction, "B1", customer, tradeAccId, "HK", hkd(amount), "message");
    }

    private static Notice refunded() {
        return new Notice.Status(
                null, new BankAnswer(BankResult.RETURNED, "B1", null, hkd("100.00"), null, null, null, "message"));
    }

    private void tell(Notice... notices) {
        Flux.just(notices)
                .flatMap(rig.node.inboxes().of(ScriptedBank.NAME)::store)
                .blockLast();
    }

    private List<String> fromBank(String column) {
        return rig.database.column("SELECT " + column + " FROM procedure WHERE source = 'bank'");
    }

    private List<String> openCases() {
        return rig.database.column("SELECT kind FROM operations_case WHERE open");
    }
}

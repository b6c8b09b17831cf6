package io.sluice.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.withdrawal.BankWithdrawal;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A bank speaks of a transfer for which Sluice already has a reference. */
class KnownReferenceTest {
    private static final SealedNumber NUMBER = new SealedNumber("sealed", "digest", "****1234");

    private final Desk desk = new Desk();
    private final Account.Identity ours = desk.account().profile().identity();
    private final Account.Identity other = new Account.Identity("T-other", ours.market(), ours.ccy());

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aDepositReportedForAnotherAccountIsAContradiction(boolean readable) {
        desk.deposit("100", "T1", DepositDetails.PLAIN);
        desk.run(deposit(ours));
        assertThat(desk.cases()).isEmpty();

        desk.run(deposit(readable ? other : null));

        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
        assertThat(summary()).contains(readable ? "T-other" : "the account ?", "instead of T-user");
        assertThat(desk.balance()).isEqualTo("100100 / 0 / 0");
    }

    @Test
    void aPullIsNotCreditedByAReportForAnotherAccount() {
        Ticket pull = desk.pull("100").answer(words(BankResult.ACCEPTED));

        desk.run(deposit(other));

        assertThat(pull.state()).isEqualTo(State.WAITING);
        assertThat(desk.cases()).contains("P0 BANK_CONTRADICTION");
    }

    @Test
    void anAccountThatOpensBetweenTwoReportsIsNoContradiction() {
        desk.run(deposit(other));
        desk.run(new OpenAccount(new Account.Profile("other", other, "Holder", List.of(), false, 0), Firm.SERVICE));

        desk.run(deposit(other));

        assertThat(desk.cases()).containsExactly("P2 SUSPENSE");
    }

    @Test
    void aRequestRepeatedForAnotherAccountOrPayeeIsAContradiction() {
        SealedNumber payee = desk.get(desk.bankAccount(Firm.CAREFUL)).number();
        desk.run(withdrawal(ours, payee));
        desk.run(withdrawal(ours, payee));
        assertThat(desk.cases()).isEmpty();

        desk.run(withdrawal(other, payee));
        assertThat(summary()).contains("T-other");

        desk.run(withdrawal(ours, new SealedNumber("sealed", "another", "****9999")));
        assertThat(summary()).contains("****9999 instead of ****1234");
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
    }

    @Test
    void theBanksReferenceFindsAWithdrawalForWhichAnOperatorTypedAnother() {
        Ticket guessed = desk.withdraw("100", Firm.CAREFUL).unanswered().act(Action.TRANSFER_DONE, Firm.OPERATOR);

        guessed.answer(words(BankResult.PAID)).answer(words(BankResult.PAID));

        assertThat(desk.get(ProcedureKey.payment(guessed.id(), "T1"))).isEqualTo(guessed.id());
        assertThat(guessed.procedure().transferRef()).startsWith("TYPED");
    }

    private String summary() {
        return desk.openCases().get(0).finding().summary();
    }

    private BankDeposit deposit(Account.Identity account) {
        return new BankDeposit(Firm.CAREFUL, account, NUMBER, null, words(BankResult.PAID));
    }

    private BankWithdrawal withdrawal(Account.Identity account, SealedNumber payee) {
        return new BankWithdrawal(Firm.CAREFUL, account, payee, words(BankResult.ACCEPTED));
    }

    private BankAnswer words(BankResult result) {
        return new BankAnswer(result, "T1", null, desk.money("100"), null, null, null, null);
    }
}

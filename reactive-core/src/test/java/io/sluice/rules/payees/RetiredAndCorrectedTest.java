package io.sluice.rules.payees;

import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.MANUAL;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SERVICE;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static io.sluice.simulation.Firm.SUPERVISOR_2;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.rules.cash.paymentfile.DownloadPaymentFile;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.withdrawal.RevealPayee;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RetiredAndCorrectedTest {
    private final Desk desk = new Desk();
    private final BankAccountId payee = desk.bankAccount(CAREFUL);

    @Test
    void retiringRejectsWhateverWaitsOnAnyChannel() {
        Ticket forOperator = withdraw(MANUAL, false).after(Duration.ofMinutes(2));
        Ticket inReview = withdraw(null, true);
        desk.bankInReach(false);
        Ticket forBank = withdraw(null, false);
        Ticket elsewhere = desk.withdraw("7", MANUAL);

        retire();
        desk.bankInReach(true);

        for (Ticket stopped : List.of(forOperator, inReview, forBank)) {
            assertThat(stopped.state()).isEqualTo(State.REJECTED);
            assertThat(stopped.reason()).isEqualTo(Reason.Code.BANK_ACCOUNT_RETIRED);
            assertThat(stopped.calls()).isEmpty();
        }
        assertThat(elsewhere.state().end()).isFalse();
        assertThat(desk.balance()).isEqualTo("99993 / 7 / 0");
        assertThat(desk.get(payee).mandate()).isEqualTo(Mandate.CLOSED);
        assertThat(Desk.refusal(() -> withdraw(MANUAL, false))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        assertThat(Desk.refusal(() -> desk.bankAccount(CAREFUL))).isEqualTo(Rejection.Code.DUPLICATE_BUSINESS_KEY);
        assertThat(Desk.refusal(() -> desk.run(new Mandates.Change(payee, true, SERVICE, "Again."))))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    @Test
    void retiringHoldsForItsNumberOnEveryChannel() {
        BankAccountId twin = register(desk.get(payee).number(), MANUAL, "004");
        Ticket waiting = desk.withdraw("100", twin, 0, WithdrawalDetails.PLAIN);

        retire();

        assertThat(waiting.reason()).isEqualTo(Reason.Code.BANK_ACCOUNT_RETIRED);
        assertThat(Desk.refusal(() -> register(desk.get(payee).number(), Firm.NAIVE, "012")))
                .isEqualTo(Rejection.Code.DUPLICATE_BUSINESS_KEY);
    }

    @Test
    void noServiceChoosesTheBankOfAPaymentThatHasStarted() {
        BankAccountId bare = register(new SealedNumber("sealed", "bare", "****9999"), MANUAL, null);
        Ticket started = desk.withdraw("100", bare, 0, WithdrawalDetails.PLAIN)
                .after(Duration.ofMinutes(2))
                .act(Action.START_TRANSFER, OPERATOR);
        var completion = new CompletePayee(new CompleteBankAccount(bare, "012", Particulars.NONE, SERVICE, "Added."));

        assertThatThrownBy(() -> desk.run(completion)).hasMessageContaining("is under way");

        started.act(Action.TRANSFER_DONE, OPERATOR);
        assertThat(desk.run(completion).bankCode()).isEqualTo("012");
    }

    @Test
    void whatTheBankMayHaveIsNotGivenBack() {
        Ticket sent = withdraw(null, false).answer(BankResult.ACCEPTED);
        Ticket byHand = withdraw(MANUAL, false).after(Duration.ofMinutes(2)).act(Action.START_TRANSFER, OPERATOR);

        retire();

        assertThat(sent.state()).isEqualTo(State.TRANSFER_AUTO);
        assertThat(byHand.procedure().attention()).isEqualTo(Attention.PAYEE_RETIRED);
        assertThat(Desk.refusal(() -> desk.run(new RevealPayee(byHand.id(), OPERATOR))))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(desk.balance()).isEqualTo("99800 / 0 / 200");
        assertThat(byHand.act(Action.TRANSFER_DONE, OPERATOR).procedure().attention())
                .isNull();
    }

    @Test
    void aFileThatPaysItIsNoLongerGivenOut() {
        Ticket waiting = withdraw(MANUAL, false).after(Duration.ofMinutes(2));
        PaymentFile file = desk.run(new MakePaymentFile(
                        desk.caller(OPERATOR), MANUAL, Map.of(), List.of(waiting.procedure()), "Run."))
                .orElseThrow()
                .value();
        assertThat(desk.run(new DownloadPaymentFile(file, OPERATOR))).containsKey(payee);

        retire();

        assertThatThrownBy(() -> desk.run(new DownloadPaymentFile(file, OPERATOR)))
                .hasMessageContaining("retired");
    }

    @Test
    void aCorrectionNeedsAnotherPersonAndRedirectsNothing() {
        Review asked = desk.run(correction("012", false, SUPERVISOR_2));
        assertThat(Desk.refusal(() -> approve(asked, SUPERVISOR_2))).isEqualTo(Rejection.Code.FORBIDDEN);
        assertThat(Desk.refusal(() -> approve(asked, OPERATOR))).isEqualTo(Rejection.Code.FORBIDDEN);
        Review rival = desk.run(correction("024", false, SERVICE));

        Ticket underWay = withdraw(null, false);
        assertThatThrownBy(() -> approve(asked, SUPERVISOR))
                .hasMessageContaining("Procedure " + underWay.id() + " is under way");
        assertThat(desk.get(payee).bankCode()).isEqualTo("004");

        underWay.answer(BankResult.PAID);
        approve(asked, SUPERVISOR);
        assertThat(desk.get(payee).bankCode()).isEqualTo("012");
        assertThatThrownBy(() -> approve(rival, SUPERVISOR)).hasMessageContaining("has changed since");
    }

    @Test
    void onlyTwoPeopleBringItBack() {
        retire();
        approve(desk.run(correction("012", false, SERVICE)), SUPERVISOR);
        desk.run(new CompleteBankAccount(
                payee, null, new Particulars(new Address("HK", "Hong Kong", List.of()), false), SERVICE, "Added."));
        Review asked = desk.run(correction(null, true, SERVICE));
        assertThat(desk.get(payee).retired()).isTrue();

        approve(asked, SUPERVISOR);

        assertThat(withdraw(MANUAL, false).state()).isEqualTo(State.WAITING);
    }

    private Ticket withdraw(String channel, boolean review) {
        return desk.create(new Withdraw(
                desk.caller(SERVICE),
                desk.account().id(),
                desk.money("100"),
                0,
                payee,
                channel,
                null,
                new WithdrawalDetails(review, null)));
    }

    private BankAccountId register(SealedNumber number, String channel, String bankCode) {
        return desk.run(new RegisterBankAccount(
                        Desk.USER, channel, number, desk.get(payee).holderName(), bankCode, SERVICE))
                .value()
                .id();
    }

    private void retire() {
        desk.run(new RetireBankAccount(payee, SERVICE, "Closed at the bank."));
    }

    private CorrectBankAccount correction(String bankCode, boolean reinstate, Actor actor) {
        return new CorrectBankAccount(payee, null, bankCode, null, reinstate, actor, null, "Mistyped.");
    }

    private void approve(Review review, Actor actor) {
        desk.run(new WorkReview(
                review.id(),
                WorkReview.Action.APPROVE,
                desk.get(review.id()).standing().version(),
                null,
                actor,
                "Checked."));
    }
}

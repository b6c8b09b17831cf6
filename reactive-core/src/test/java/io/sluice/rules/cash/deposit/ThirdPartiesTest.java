package io.sluice.rules.cash.deposit;

import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection.Code;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.PreviewPaymentFile;
import io.sluice.rules.cash.withdrawal.RevealPayee;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Policy;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ThirdPartiesTest {
    private static final String STRANGER = "LEE SIU MING";

    private final Desk desk = new Desk();

    @Test
    void anotherSpellingIsNoStrangerAsAPayerOrAsAPayee() {
        assertThat(from("MR TAI MAN CHAN").state()).isEqualTo(State.DEPOSIT_OK);
        assertThat(from("陈大文").state()).isEqualTo(State.DEPOSIT_OK);
        assertThat(desk.withdraw("1", desk.bankAccount(Firm.CAREFUL, "CHAN, TAI MAN"), 0, WithdrawalDetails.PLAIN)
                        .state())
                .isEqualTo(State.TRANSFER_AUTO);
    }

    @Test
    void anotherSpellingIsNoWayAroundTheBlacklist() {
        desk.set(new BlacklistEntry(BlacklistEntry.Kind.PAYER, Names.fold("Chan, Tai Man"), "Chan, Tai Man", true));

        assertThat(from("MR TAI MAN CHAN").review().brief().concerns()).containsExactly(Concern.BLACKLISTED_PAYER);
    }

    @Test
    void aStrangersMoneyNeedsASupervisor() {
        Ticket deposit = from(STRANGER);

        assertThat(deposit.review().brief().facts()).containsEntry("payer_name", STRANGER);
        assertThat(refusal(() -> deposit.approve(Firm.OPERATOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(deposit.approve(Firm.SUPERVISOR).state()).isEqualTo(State.DEPOSIT_OK);
    }

    @Test
    void thePolicyCanSayToReturnIt() {
        Ticket earlier = from(STRANGER);
        Review proposal = desk.run(new ProposePolicy(
                Policy.SHIPPED.currencies(), null, Policy.SHIPPED.sla(), true, Firm.ADMIN, null, "Return them."));
        desk.run(new WorkReview(proposal.id(), WorkReview.Action.APPROVE, 1, null, Firm.SUPERVISOR, "Agreed."));

        assertThat(refusal(() -> earlier.approve(Firm.SUPERVISOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(from(STRANGER).reason()).isEqualTo(Reason.Code.THIRD_PARTY);
        assertThat(refusal(() -> desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(from("CHAN TAI MNA").state()).isEqualTo(State.MANUAL_CONFIRM);
    }

    @Test
    void aReturnHasOneOwnerWhoAloneSeesTheAccount() {
        Ticket back = approvedReturn();
        assertThat(refusal(() -> back.act(Action.TRANSFER_DONE, Firm.OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);

        back.act(Action.START_TRANSFER, Firm.OPERATOR);

        assertThat(refusal(() -> back.act(Action.START_TRANSFER, Firm.OPERATOR_2)))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> desk.run(new RevealPayee(back.id(), Firm.OPERATOR_2))))
                .isEqualTo(Code.FORBIDDEN);
        assertThat(desk.run(new RevealPayee(back.id(), Firm.OPERATOR)).holderName())
                .isEqualTo(STRANGER);
        back.act(Action.TRANSFER_DONE, Firm.OPERATOR);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aReturnIsNotPaidOnceTheBankHasTakenTheMoneyBack() {
        Ticket back = approvedReturn();
        desk.run(new BankReported(Firm.CAREFUL, null, word(BankResult.RETURNED)));

        assertThat(refusal(() -> back.act(Action.START_TRANSFER, Firm.OPERATOR)))
                .isEqualTo(Code.INSUFFICIENT_FUNDS);
        assertThat(desk.run(new PreviewPaymentFile(Firm.MANUAL, List.of(back.procedure())))
                        .leftOut())
                .containsExactly(new PaymentFile.LeftOut(back.id(), PaymentFile.Why.FAILED_LAST_CHECK));
        back.act(Action.CANCEL, Firm.SUPERVISOR);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aReturnToAnUnknownBankIsNotFiledAtAnotherBankAndIsNotForgotten() {
        Ticket back = approvedReturn();

        assertThat(desk.run(new PreviewPaymentFile(Firm.MANUAL, List.of(back.procedure())))
                        .leftOut())
                .containsExactly(new PaymentFile.LeftOut(back.id(), PaymentFile.Why.PAYEE_INCOMPLETE));
        assertThat(back.after(Duration.ofDays(2)).procedure().attention()).isEqualTo(Attention.STUCK);
    }

    @Test
    void whoeverDecidesToFailAReturnIsToldWhoMayHavePaidIt() {
        Ticket back = approvedReturn().act(Action.START_TRANSFER, Firm.SUPERVISOR_2);

        assertThat(back.act(Action.TRANSFER_FAILED, Firm.OPERATOR)
                        .review()
                        .brief()
                        .facts())
                .containsEntry("started_by_hand", Firm.SUPERVISOR_2.name());
    }

    private Ticket approvedReturn() {
        desk.run(new BankDeposit(
                Firm.CAREFUL, null, new SealedNumber("sealed", "digest", "****1234"), STRANGER, word(BankResult.PAID)));
        return desk.settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(Firm.MANUAL))
                .approve(Firm.SUPERVISOR);
    }

    private BankAnswer word(BankResult result) {
        return new BankAnswer(result, "B1", null, desk.money("100"), null, null, null, null);
    }

    private Ticket from(String payer) {
        return desk.deposit("100", new DepositDetails(DepositDetails.Type.NORMAL, null, null, payer, null, null, null));
    }
}

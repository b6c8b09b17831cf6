package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Stories in which money would be lost or doubled with no case left open to say so. */
class SettledDisputesTest {
    private final Dispute deposit = new Dispute(true);

    @Test
    void aLineThatIsAdjustedAgainAfterItsFileWasRetractedStillReservesItsReference() {
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer)))
                .isTrue();
        assertThat(deposit.attempt(it -> it.retractFirstFile() && it.correct(offer -> offer)))
                .isTrue();
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer)))
                .isTrue();

        assertThat(Desk.refusal(() -> deposit.serviceReports(false))).isEqualTo(Rejection.Code.DUPLICATE_BUSINESS_KEY);
        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
    }

    @Test
    void aDepositThatTheBankAnnouncesAfterItsLineWentToFeesReachesTheCustomer() {
        deposit.attempt(it -> it.upload(Stream::of));
        deposit.attempt(it -> it.correct(offer -> new Case.Offer(offer.from(), Side.house(Book.FEES), offer.amount())));

        deposit.desk.run(new BankDeposit(
                Firm.MANUAL,
                deposit.desk.account().profile().identity(),
                new SealedNumber("sealed", "payer", "****1234"),
                null,
                deposit.transfer.answer(BankResult.PAID, deposit.transfer.amount)));

        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
        deposit.settle();
    }

    @Test
    void theLineOfAReversedDepositIsNotCreditedWhileItsMoneyLiesInSuspense() {
        assertThat(deposit.attempt(it -> it.serviceReports(true) && it.act(Action.REVERSE)))
                .isTrue();
        deposit.attempt(it -> it.upload(Stream::of));

        assertThat(Desk.refusal(deposit::bookAsDeposit)).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    /** The statement has the debit either way, so it cannot say whether the customer got the money. */
    @Test
    void aPaymentThatTheBankSaysNeverArrivedKeepsItsCaseUntilTheMoneyIsBack() {
        for (Predicate<Dispute> paid : List.<Predicate<Dispute>>of(
                it -> it.act(Action.TRANSFER_DONE), it -> it.bankReports(BankResult.PAID))) {
            var withdrawal = new Dispute(false);
            withdrawal.attempt(paid);
            withdrawal.attempt(it -> it.bankReports(BankResult.TAKEN_NOT_PAID));
            withdrawal.attempt(it -> it.upload(Stream::of));
            assertThat(withdrawal.desk.cases()).containsExactly("P0 BANK_CONTRADICTION");

            withdrawal.attempt(it -> it.bankReturns(Dispute.AMOUNT) && it.bankReports(BankResult.RETURNED));
            assertThat(withdrawal.desk.cases()).isEmpty();
            assertThat(withdrawal.desk.balance()).isEqualTo("100000 / 0 / 0");
        }
    }
}

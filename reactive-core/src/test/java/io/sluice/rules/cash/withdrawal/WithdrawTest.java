package io.sluice.rules.cash.withdrawal;

import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.MANUAL;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SERVICE;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection.Code;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WithdrawTest {
    private final Desk desk = new Desk();
    private final BankAccountId payee = desk.bankAccount(CAREFUL);

    @Test
    void theFeeTravelsWithTheAmountAndIsGivenBackOnAReversal() {
        Ticket withdrawal = desk.withdraw("10000", payee, 1_500, WithdrawalDetails.PLAIN);
        assertThat(desk.balance()).isEqualTo("89985 / 0 / 10015");
        withdrawal.answer(BankResult.PAID);
        assertThat(desk.balance()).isEqualTo("89985 / 0 / 0");
        withdrawal.report(BankResult.RETURNED);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void oneThatLacksFundsEndsRejectedAndUnfreezesNothing() {
        desk.withdraw("60000", MANUAL);

        assertThat(desk.withdraw("40000", payee, 1, WithdrawalDetails.PLAIN).reason())
                .isEqualTo(Reason.Code.INSUFFICIENT_FUNDS);
        assertThat(desk.balance()).isEqualTo("40000 / 60000 / 0");
    }

    @Test
    void aMarginAccountPaysFromCreditUpToItsLimit() {
        desk.run(new AmendAccount(desk.account().id(), null, null, "50000", SERVICE, "Risk."));

        assertThat(desk.withdraw("150000.01", CAREFUL).state()).isEqualTo(State.REJECTED);
        assertThat(WithdrawalProgress.of(desk.withdraw("150000", CAREFUL).procedure()).margin)
                .isEqualTo(5_000_000);
        assertThat(desk.balance()).isEqualTo("-50000 / 0 / 150000");
    }

    @Test
    void aSuspendedAccountTakesMoneyAndGivesNone() {
        Ticket queued = desk.withdraw("100", MANUAL).after(ofSeconds(60));
        Ticket waiting = desk.withdraw("100", MANUAL);
        desk.suspend(true);

        assertThat(List.of(desk.withdraw("100", CAREFUL), waiting, queued))
                .extracting(Ticket::reason)
                .containsOnly(Reason.Code.ACCOUNT_SUSPENDED);
        desk.fund("1");
        assertThat(desk.balance()).isEqualTo("100001 / 0 / 0");
    }

    @Test
    void aClosedMandateStopsItsOwnChannelAndNoManualOne() {
        desk.set(new ChannelPause(CAREFUL, true));
        Ticket paused = desk.withdraw("100", CAREFUL);
        desk.run(new Mandates.Change(payee, false, SERVICE, "The customer asked."));
        desk.set(new ChannelPause(CAREFUL, false));

        assertThat(paused.reason()).isEqualTo(Reason.Code.MANDATE_CLOSED);
        assertThat(refusal(() -> desk.withdraw("100", CAREFUL))).isEqualTo(Code.INVALID_REQUEST);
        Ticket manual = desk.create(request(desk.caller(SERVICE), 10_000, 0, payee, MANUAL, null));
        assertThat(manual.after(ofSeconds(59)).state()).isEqualTo(State.WAITING);
        assertThat(manual.after(ofSeconds(1)).state()).isEqualTo(State.DEDUCT_DONE);
    }

    @Test
    void aRepeatReturnsTheFirstAndOtherContentIsRefused() {
        Caller caller = desk.caller(SERVICE);
        Procedure first = desk.run(request(caller, 100, 0, payee, null, "task")).value();

        assertThat(desk.run(request(caller, 100, 0, payee, null, "task"))).isEqualTo(new Created<>(first, false));
        assertThat(desk.run(request(desk.caller(SERVICE), 100, 0, payee, null, "task")))
                .isEqualTo(new Created<>(first, false));
        assertThat(refusal(() -> desk.run(request(caller, 101, 0, payee, null, "task"))))
                .isEqualTo(Code.IDEMPOTENCY_KEY_REUSED);
        assertThat(refusal(() -> desk.run(request(desk.caller(SERVICE), 101, 0, payee, null, "task"))))
                .isEqualTo(Code.DUPLICATE_BUSINESS_KEY);
        assertThat(desk.balance()).isEqualTo("99999 / 0 / 1");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "-1, 0", "1000000000000001, 0", "100, -1", "100, 9223372036854775807"})
    void anAmountOrFeeOutOfRangeIsRefused(long amount, long fee) {
        assertThat(refusal(() -> desk.run(request(desk.caller(SERVICE), amount, fee, payee, null, null))))
                .isEqualTo(Code.INVALID_REQUEST);
    }

    @Test
    void moneyGoesOnlyToTheSameUsersBankAccount() {
        var number = new SealedNumber("sealed", "digest", "****9999");
        BankAccountId others = desk.run(new RegisterBankAccount("other", MANUAL, number, "Chan Tai Man", null, SERVICE))
                .value()
                .id();

        assertThat(refusal(() -> desk.withdraw("100", others, 0, WithdrawalDetails.PLAIN)))
                .isEqualTo(Code.INVALID_REQUEST);
    }

    @Test
    void onlyTheOperatorWhoStartedAManualTransferSeesTheNumber() {
        Ticket withdrawal = desk.withdraw("100", MANUAL).after(ofSeconds(60));
        assertThat(refusal(() -> desk.run(new RevealPayee(withdrawal.id(), OPERATOR))))
                .isEqualTo(Code.ILLEGAL_TRANSITION);

        withdrawal.act(Action.START_TRANSFER, OPERATOR);
        assertThat(refusal(() -> desk.run(new RevealPayee(withdrawal.id(), Firm.SUPERVISOR))))
                .isEqualTo(Code.FORBIDDEN);
        assertThat(desk.run(new RevealPayee(withdrawal.id(), OPERATOR)).id()).isEqualTo(desk.bankAccount(MANUAL));
    }

    private Withdraw request(Caller caller, long amount, long fee, BankAccountId to, String channel, String task) {
        return new Withdraw(
                caller,
                desk.account().id(),
                new Money(amount, desk.account().ccy()),
                fee,
                to,
                channel,
                task,
                WithdrawalDetails.PLAIN);
    }
}

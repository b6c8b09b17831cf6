package io.sluice.rules.restore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Supplies;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.rules.procedure.StepCall;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import io.sluice.simulation.Desk;
import io.sluice.testing.Rig;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A withdrawal with outside funds, asked for again after a restore has lost its payment. */
class LostOutsidePaymentTest implements Supplies {
    private static final Money AMOUNT = Rig.hkd("100");

    private Instant now = Desk.instant("2027-02-01T10:00");
    private final StrayLine paid =
            new StrayLine(7, "manual", TradingDay.dateAt(now), new Money(-AMOUNT.minorUnits(), Rig.HKD), "MAN1");
    private final Facts facts = Settings.configured(
                    List.of(ChannelRules.manual("manual", "MAN")), Timings.DEFAULT, Map.of())
            .with(List.of(new LostTime("manual", 1, now.minusSeconds(60), now, now, List.of("HKD"), List.of(), true)))
            .asFacts();
    private long commands;

    @Test
    void itIsDeductedWhileInReviewSoThatItCanBeTiedAndIsNeverSent() {
        var profile = new Account.Profile(
                "user", new Account.Identity("user", Market.HK, Rig.HKD), "Holder", List.of(), false, 0, true);
        AccountId account = run(new OpenAccount(profile, Rig.SERVICE)).value().id();
        BankAccountId payee = run(new RegisterBankAccount(
                        "user",
                        "manual",
                        new SealedNumber("sealed", "digest", "****1234"),
                        "Holder",
                        "004",
                        Rig.SERVICE))
                .value()
                .id();
        Procedure asked = run(new Withdraw(
                        Rig.caller(), account, AMOUNT, 0, payee, null, null, WithdrawalDetails.PLAIN))
                .value();
        assertThat(facts.effects(StepCall.class))
                .as("the first step opens the restore's case, and waits")
                .isEmpty();

        run(new WorkCase(CaseId.of(CaseKind.FUNDS_RESTORED, "1"), WorkCase.Action.RESOLVE, Rig.SUPERVISOR, "Undone."));
        now = now.plusSeconds(11);
        run(new WakeProcedure(asked.id(), account.value(), asked.revision()));
        confirm(0);
        var tie = new TieLostPayment(paid.id(), asked.id(), Rig.SUPERVISOR, "The same.");
        assertThatThrownBy(() -> run(tie))
                .as("before the deduction is confirmed")
                .hasMessageContaining("Try again");
        confirm(1);

        assertThat(run(tie).state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(facts.effects(StepCall.class))
                .extracting(call -> call.step().kind())
                .containsExactly(Step.Kind.FREEZE, Step.Kind.DEDUCT);
        assertThat(facts.current(account).balance()).isEqualTo(Balance.ZERO);
    }

    private void confirm(int call) {
        run(new StepAnswered(facts.effects(StepCall.class).get(call), StepAnswer.DONE));
    }

    /** The only stored fact is the statement's line. */
    private <R> R run(Command<R> command) {
        commands++;
        Outcome<R> outcome = Decision.run(command, facts, now, this);
        while (outcome instanceof Outcome.Incomplete<R> incomplete) {
            for (Key<?> key : incomplete.missing()) {
                facts.sought(key);
                if (key instanceof LostPayments.Among among) {
                    facts.found(among, List.of(paid));
                } else if (key instanceof StrayLine.Id line) {
                    facts.found(line, paid);
                }
            }
            outcome = Decision.run(command, facts, now, this);
        }
        if (outcome instanceof Outcome.Rejected<R> rejected) {
            throw rejected.rejection();
        }
        return ((Outcome.Accepted<R>) outcome).result();
    }

    @Override
    public long newId() {
        return commands;
    }

    @Override
    public UUID newUuid() {
        return UUID.randomUUID();
    }

    @Override
    public boolean takePermit(String channel, boolean waited) {
        return false;
    }
}

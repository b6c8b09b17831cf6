package io.sluice.backoffice.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.funds.StepCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What is kept of the steps: against edits, and through a restore. The test itself answers for the asset system. */
class OutsideFundsOnRecordTest {
    private final Rig rig = new Rig(TestDatabase.create(), new TestClock());
    private final List<StepCall> calls = new CopyOnWriteArrayList<>();
    private AccountId account;

    @BeforeEach
    void open() {
        rig.node.engine().afterCommit(facts -> calls.addAll(facts.effects(StepCall.class)));
        var profile = new Account.Profile(
                "user", new Account.Identity("user", Market.HK, Rig.HKD), "Holder", List.of(), false, 0, true);
        account = rig.run(new OpenAccount(profile, Rig.SERVICE)).value().id();
    }

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void verifyNamesEachEdit() {
        deposit("first");
        rig.run(new StepAnswered(calls.get(0), StepAnswer.DONE));
        deposit("second");
        assertThat(rig.findings()).isEmpty();

        edit(
                "UPDATE procedure SET progress = replace(progress, '\"minor_units\":%s', '\"minor_units\":%s')",
                "10000", "90000", "its progress is not what its steps and postings come to");
        edit(
                "UPDATE funds_step SET amount = %2$s WHERE amount = %1$s",
                "10000", "20000", "its confirmed steps come to 20000");
        edit(
                "UPDATE account SET outside_funds = %2$s WHERE outside_funds = %1$s",
                "true", "false", "its account has no outside funds");
        edit(
                "UPDATE procedure SET progress = replace(progress, '%s', '%s')",
                "[\"end_ok/deposit_ok", "[\"end_reject/", "does not fit end_reject/");
    }

    @Test
    void aDepositThatWaitsForItsCreditIsNotBookedAgainFromItsLine() {
        ProcedureId waiting = deposit("first").id();
        var line = new StrayLine(1, "manual", TradingDay.dateAt(rig.clock.instant()), Rig.hkd("100"), "other");
        assertThatThrownBy(() -> rig.run(new Command<Boolean>() {
                    @Override
                    public List<Key<?>> needs() {
                        return List.of(account);
                    }

                    @Override
                    public Boolean decide(Decision decision) {
                        UnshownDeposits.mustNotExplain(decision, line, account);
                        return true;
                    }
                }))
                .hasMessageContaining("This account has Procedure " + waiting);
    }

    @Test
    void afterARestoreNothingIsSentUntilASupervisorSaysThatForgottenStepsAreUndone() {
        ProcedureId inDoubt = deposit("before").id();
        rig.node.continuity().restore("An older backup.");
        var restored = new CaseId(UUID.fromString(rig.database
                .column("SELECT id FROM operations_case WHERE open AND kind = 'funds_restored'")
                .get(0)));

        ProcedureId later = deposit("after").id();
        wakeLater(inDoubt);
        assertThat(calls).hasSize(1);
        assertThatThrownBy(() -> rig.run(new WorkCase(restored, WorkCase.Action.RESOLVE, Rig.OPERATOR, "Undone.")))
                .hasMessageContaining("supervisor");

        rig.run(new WorkCase(restored, WorkCase.Action.RESOLVE, Rig.SUPERVISOR, "Undone."));
        wakeLater(inDoubt);
        wakeLater(later);
        assertThat(calls).hasSize(3);
        assertThat(calls.get(1).step()).isEqualTo(calls.get(0).step());
        calls.forEach(call -> rig.run(new StepAnswered(call, StepAnswer.DONE)));
        assertThat(Stream.of(inDoubt, later).map(id -> rig.procedure(id).state()))
                .containsOnly(State.DEPOSIT_OK);
        assertThat(rig.findings()).isEmpty();
    }

    private Procedure deposit(String reference) {
        return rig.run(new MakeDeposit(
                        Rig.caller(), account, Rig.hkd("100"), "manual", reference, null, DepositDetails.PLAIN))
                .value();
    }

    private void wakeLater(ProcedureId id) {
        rig.clock.advance(Duration.ofSeconds(11));
        rig.run(new WakeProcedure(id, account.value(), rig.procedure(id).revision()));
    }

    private void edit(String sql, String from, String to, String finding) {
        rig.database.tamper(sql.formatted(from, to));
        assertThat(rig.findings()).anyMatch(found -> found.contains(finding), finding);
        rig.database.tamper(sql.formatted(to, from));
    }
}

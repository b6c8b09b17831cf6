package io.sluice.backoffice.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.customer.CustomerStatus;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.rules.procedure.StepCall;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.restore.WaiveStatements;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import io.sluice.rules.settings.Timings;
import io.sluice.storage.store.ReviewTable;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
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
        CaseId restored = openCase("funds_restored");
        assertThatThrownBy(() -> rig.run(new WaiveStatements("manual", Rig.SUPERVISOR, "None.")))
                .hasMessageContaining("Resolve case " + restored);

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

    @Test
    void aShortfallStaysOpenUntilADebitIsConfirmed() {
        ProcedureId deposit = deposit("first").id();
        answer(StepAnswer.DONE);
        approve(rig.run(new Act(
                        deposit, Action.REVERSE, rig.procedure(deposit).version(), null, Rig.SUPERVISOR, "Wrong."))
                .awaiting());
        assertThat(told(deposit)).isEqualTo("awaiting_debit");
        answer(StepAnswer.refused(true, "Spent."));
        CaseId shortfall = openCase("shortfall");
        Side suspense = Side.house(Book.SUSPENSE);
        Runnable sendBack =
                () -> book(BizType.RETURN_TO_PAYER, openCase("suspense"), suspense, Side.house(Book.bank("manual")));

        for (StepAnswer answer : List.of(StepAnswer.refused(true, "Still spent."), StepAnswer.DONE)) {
            book(BizType.ADJUSTMENT, shortfall, Side.customer(account), suspense);
            assertThatThrownBy(sendBack::run).hasMessageContaining("Settle case " + shortfall);
            assertThat(openCase("shortfall")).isEqualTo(shortfall);
            assertThat(rig.database.column("SELECT body FROM operations_case WHERE kind = 'shortfall'"))
                    .singleElement()
                    .asString()
                    .contains("debit_refused");
            assertThat(rig.findings()).isEmpty();
            answer(answer);
        }
        sendBack.run();
        assertThat(rig.database.column("SELECT kind FROM operations_case WHERE open"))
                .containsExactly("suspense");
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aDepositThatIsKnownToBeTakenBackIsNeverCredited() {
        rig.run(new BankReported(
                "manual",
                null,
                new BankAnswer(BankResult.RETURNED, "first", null, Rig.hkd("100"), null, null, null, "Recalled")));
        assertThat(deposit("first").state()).isEqualTo(State.DEPOSIT_REVERSED);
        assertThat(calls).isEmpty();
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aSuspensionDoesNotGiveBackWhatMayHaveBeenPaidBeforeARestore() {
        BankAccountId payee = rig.run(new RegisterBankAccount(
                        "user", "manual", rig.node.vault().seal("776655441234"), "Holder", null, Rig.SERVICE))
                .value()
                .id();
        Supplier<ProcedureId> withdraw = () -> rig.run(Rig.withdrawal(new Rig.Client("user", account, payee), "100"))
                .value()
                .id();
        ProcedureId deducting = withdraw.get();
        answer(StepAnswer.DONE);
        rig.clock.advance(Timings.DEFAULT.manualWait());
        wakeLater(deducting);
        ProcedureId freezing = withdraw.get();
        assertThat(told(freezing)).isEqualTo("awaiting_freeze");

        rig.node.continuity().restore("An older backup.");
        rig.run(new SuspendAccount(account, true, Rig.SUPERVISOR, "Until it is clear."));
        wakeLater(deducting);
        wakeLater(freezing);
        assertThat(Stream.of(deducting, freezing).map(id -> rig.procedure(id).decided()))
                .containsExactly(State.NEW, State.FREEZE);
        answer(StepAnswer.DONE);
        assertThat(rig.procedure(freezing).decided()).isEqualTo(State.WAITING);
    }

    private String told(ProcedureId id) {
        return CustomerStatus.of(rig.procedure(id)).message().code();
    }

    private void answer(StepAnswer answer) {
        assertThat(rig.run(new StepAnswered(calls.get(calls.size() - 1), answer)))
                .isTrue();
    }

    /** The only one of its kind. */
    private CaseId openCase(String kind) {
        List<String> ids = rig.database.column("SELECT id FROM operations_case WHERE open AND kind = '" + kind + "'");
        assertThat(ids).hasSize(1);
        return new CaseId(UUID.fromString(ids.get(0)));
    }

    private void book(BizType type, CaseId in, Side from, Side to) {
        var caller = new Caller(Rig.OPERATOR, null, UUID.randomUUID().toString());
        approve(rig.run(new BookCase(caller, type, Rig.hkd("100"), new CaseBookingDetails(in, from, to, "Traced.")))
                .value()
                .reviewId());
    }

    private void approve(ReviewId review) {
        int version = ReviewTable.find(rig.node.database().readers(), List.of(review))
                .block()
                .get(0)
                .standing()
                .version();
        rig.run(new WorkReview(
                review, WorkReview.Action.APPROVE, version, null, Actor.of("second", Role.SUPERVISOR), "Yes."));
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

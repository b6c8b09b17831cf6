package io.sluice.runtime.engine;

import static io.sluice.testing.Rig.eventually;
import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.database.DatabaseAddress;
import io.sluice.decision.Rejection;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.runtime.node.Node;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Pool;
import io.sluice.storage.vault.ServiceKeys;
import io.sluice.testing.NothingBlocked;
import io.sluice.testing.Relay;
import io.sluice.testing.Rig;
import io.sluice.testing.Rig.Client;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.core.scheduler.Schedulers;

class EngineTest {
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final ScriptedBank bank = new ScriptedBank();
    private final Rig rig = new Rig(database, clock, bank.line());
    private final Client client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");

    @AfterEach
    void booksAreWholeAndNoPermitIsLost() {
        rig.close();
        assertThat(rig.findings()).isEmpty();
        assertThat(bank.permits).hasValue(10_000);
    }

    @Test
    void aWithdrawalThatNeedsNobodyTakesTwoCommits() {
        long before = database.number("SELECT count(*) FROM batch");

        Procedure done =
                rig.awaitState(rig.run(withdrawal(client, "100.00")).value().id(), State.TRANSFER_DONE);

        assertThat(done.version()).isEqualTo(6);
        assertThat(database.number("SELECT count(*) FROM batch") - before).isEqualTo(2);
        assertThat(database.number("SELECT count(*) FROM job")).isZero();
        assertThat(rig.balance(client)).isEqualTo(new Balance(90_000, 0, 0));
    }

    @Test
    void theAttemptIsCommittedBeforeTheBankHearsOfIt() {
        Sinks.One<BankAnswer> answer = Sinks.one();
        bank.onSubmit = transfer -> answer.asMono();

        ProcedureId id = rig.run(withdrawal(client, "100.00")).value().id();

        assertThat(bank.submissions).containsExactly(rig.procedure(id).voucher().bankRef());
        assertThat(BankProgress.of(rig.procedure(id)).bank.submitting()).isTrue();
        assertThat(database.number("SELECT count(*) FROM job WHERE lease_until > now()"))
                .isEqualTo(1);
        answer.tryEmitValue(BankAnswer.of(BankResult.PAID, null)).orThrow();
        rig.awaitState(id, State.TRANSFER_DONE);
    }

    @Test
    void twentyRequestsWithOneKeyOnTwoNodesMakeOneProcedure() {
        Withdraw request = withdrawal(client, "100.00");
        try (var other = new Rig(database, clock, bank.line())) {
            List<Created<Procedure>> answers = Flux.range(0, 20)
                    .flatMap(n -> (n % 2 == 0 ? rig : other).node.engine().submit(request))
                    .collectList()
                    .block();

            assertThat(answers).filteredOn(Created::first).hasSize(1);
            assertThat(answers.stream().map(answer -> answer.value().id()).distinct())
                    .hasSize(1);
            rig.awaitAllEnded();
        }
        assertThat(bank.submissions).hasSize(1);
    }

    @Test
    void oneKeyRacingOnDifferentAccountsMovesMoneyOnce() {
        Caller caller = Rig.caller();
        List<Withdraw> requests = IntStream.range(0, 8)
                .mapToObj(n -> rig.client(ScriptedBank.NAME, "11112222", "1000.00"))
                .map(each -> withdrawal(caller, each, "1.00", WithdrawalDetails.PLAIN))
                .toList();

        List<Object> answers = rig.runAll(requests);

        assertThat(answers).filteredOn(Created.class::isInstance).hasSize(1);
        assertThat(answers)
                .filteredOn(Rejection.class::isInstance)
                .extracting(answer -> ((Rejection) answer).code())
                .hasSize(7)
                .containsOnly(Rejection.Code.IDEMPOTENCY_KEY_REUSED);
    }

    @Test
    void twoNodesRacingNeverOverdraw() {
        try (var other = new Rig(database, clock, List.of(bank.line()), new Engine.Limits(2, 7, 1000))) {
            Flux.range(0, 400)
                    .flatMap(n -> (n % 2 == 0 ? rig : other).submitPatiently(withdrawal(client, "7.00")), 40)
                    .blockLast();
            rig.awaitAllEnded();
        }

        assertThat(bank.submissions).hasSize(142).doesNotHaveDuplicates();
        assertThat(database.number("SELECT count(*) FROM procedure WHERE reason_code = 'insufficient_funds'"))
                .isEqualTo(258);
        assertThat(database.number("SELECT min(available_after) FROM posting")).isEqualTo(600);
        assertThat(rig.balance(client)).isEqualTo(new Balance(600, 0, 0));
    }

    @Test
    void aValueThatTheDatabaseRefusesFailsOnlyItsOwnCommand() {
        List<Withdraw> requests = new ArrayList<>(
                Stream.generate(() -> withdrawal(client, "1.00")).limit(60).toList());
        requests.set(
                17, withdrawal(new Caller(Rig.SERVICE, null, "nul\0key"), client, "1.00", WithdrawalDetails.PLAIN));
        requests.set(
                41, withdrawal(new Caller(Rig.SERVICE, "nul\0address", "k"), client, "1.00", WithdrawalDetails.PLAIN));

        List<Object> answers = rig.runAll(requests);
        rig.awaitAllEnded();

        assertThat(List.of(answers.get(17), answers.get(41)))
                .allSatisfy(
                        answer -> assertThat(((Rejection) answer).code()).isEqualTo(Rejection.Code.INVALID_REQUEST));
        assertThat(bank.submissions).hasSize(58).doesNotHaveDuplicates();
        assertThat(rig.balance(client)).isEqualTo(new Balance(94_200, 0, 0));
    }

    @Test
    void aFaultInOneDecisionLeavesNoTraceAndSparesTheRest() {
        Withdraw inner = withdrawal(client, "500.00");
        Command<Object> faulty = new Command<>() {
            @Override
            public List<Key<?>> needs() {
                return inner.needs();
            }

            @Override
            public boolean creates() {
                return true;
            }

            @Override
            public Object decide(Decision decision) {
                throw new IllegalStateException(
                        "after deciding " + inner.decide(decision).first());
            }
        };

        List<Object> answers = rig.runAll(List.of(withdrawal(client, "1.00"), faulty, withdrawal(client, "1.00")));
        rig.awaitAllEnded();

        assertThat(answers.get(1)).isInstanceOf(IllegalStateException.class);
        assertThat(rig.balance(client)).isEqualTo(new Balance(99_800, 0, 0));
    }

    @Test
    void aCallerThatGoesAwayCancelsNothing() {
        for (int n = 0; n < 100; n++) {
            rig.node.engine().submit(withdrawal(client, "1.00")).subscribe().dispose();
        }

        eventually(() -> rig.balance(client), new Balance(90_000, 0, 0)::equals);
        eventually(rig.node.engine()::queued, queued -> queued == 0);
        assertThat(bank.submissions).hasSize(100);
    }

    @Test
    void aReaderThatGoesAwayLeaksNoConnection() {
        Pool readers = rig.node.database().readers();
        for (int n = 0; n < 200; n++) {
            readers.query("SELECT n FROM generate_series(1, 2000) n", Cells.reading(Cells::int4))
                    .subscribe()
                    .dispose();
        }

        assertThat(rig.balance(client).total()).isEqualTo(100_000);
        eventually(readers::inUse, busy -> busy == 0);
    }

    @Test
    void anAccountThatSomeoneElseHasLockedHoldsUpNoOther() throws Exception {
        try (var oneLane = new Rig(database, clock, List.of(bank.line()), new Engine.Limits(1, 512, 1000));
                var holder = database.address().connect();
                var statement = holder.createStatement()) {
            Client free = oneLane.client(ScriptedBank.NAME, "11112222", "1000.00");
            holder.setAutoCommit(false);
            statement.execute("SELECT FROM account WHERE id = " + client.account() + " FOR UPDATE");

            var held = oneLane.node.engine().submit(withdrawal(client, "1.00")).toFuture();
            oneLane.awaitState(oneLane.run(withdrawal(free, "1.00")).value().id(), State.TRANSFER_DONE);
            assertThat(held).isNotDone();

            holder.rollback();
            oneLane.awaitState(held.get().value().id(), State.TRANSFER_DONE);
        }
    }

    @Test
    void aFullQueueRefusesAtOnceAndFinishesWhatItTook() {
        try (var small = new Rig(database, clock, List.of(bank.line()), new Engine.Limits(1, 512, 10))) {
            List<Object> answers = small.runAll(
                    Stream.generate(() -> withdrawal(client, "1.00")).limit(300).toList());
            small.awaitAllEnded();

            List<Object> refused =
                    answers.stream().filter(Rejection.class::isInstance).toList();
            assertThat(refused)
                    .isNotEmpty()
                    .allMatch(answer -> ((Rejection) answer).code() == Rejection.Code.UNAVAILABLE);
            assertThat(bank.submissions).hasSize(300 - refused.size());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "BEFORE_IT_ARRIVES, COMMIT",
        "AFTER_IT_ARRIVES, COMMIT",
        "BEFORE_IT_ARRIVES, new/freeze",
        "AFTER_IT_ARRIVES, new/freeze",
        "BEFORE_IT_ARRIVES, end_ok/transfer_done",
        "AFTER_IT_ARRIVES, end_ok/transfer_done"
    })
    void aCommitWhoseAnswerIsLostHappensOnce(Relay.Cut cut, String message) throws IOException {
        DatabaseAddress real = database.address();
        try (var relay = new Relay(real.port());
                var cutOff = new Rig(
                        new TestDatabase(new DatabaseAddress(
                                real.host(), relay.port(), real.database(), real.user(), real.password(), "disable")),
                        clock,
                        bank.line())) {
            relay.cutAt(message, cut);
            Withdraw request = withdrawal(client, "100.00");

            Created<Procedure> created = cutOff.run(message.equals("COMMIT") ? Rig.lockingFirst(request) : request);
            cutOff.awaitState(created.value().id(), State.TRANSFER_DONE);

            assertThat(relay.hasCut()).isTrue();
            assertThat(created.first()).isTrue();
        }
        assertThat(bank.submissions).hasSize(1);
        assertThat(rig.balance(client)).isEqualTo(new Balance(90_000, 0, 0));
    }

    @Test
    void aBanksAnswerIsNumberedAfterAnAttemptThatAnotherLaneRecorded() {
        rig.run(new ChangeSetting(List.of(new ChannelPause(ScriptedBank.NAME, true)), Rig.SUPERVISOR, "Maintenance"));

        for (int count = 0; count < 8; count++) {
            Procedure held = rig.run(withdrawal(client, "10.00")).value();
            rig.run(new Act(held.id(), Action.START_TRANSFER, held.version(), null, Rig.SUPERVISOR, "Urgent"));
            rig.awaitState(held.id(), State.TRANSFER_DONE);
        }

        assertThat(database.column("""
                SELECT procedure_id FROM flow earlier JOIN flow later USING (procedure_id)
                WHERE later.version > earlier.version AND later.batch_id < earlier.batch_id""")).isEmpty();
    }

    @Test
    void itCarriesOnAfterTheDatabaseCrashes() throws IOException {
        rig.awaitState(rig.run(withdrawal(client, "100.00")).value().id(), State.TRANSFER_DONE);

        TestDatabase.server().crashAndRecover();

        rig.run(withdrawal(client, "100.00"));
        rig.awaitAllEnded();
        assertThat(rig.balance(client)).isEqualTo(new Balance(80_000, 0, 0));
    }

    @Test
    void aSettingChangedOnOneNodeBindsTheNextBatchOnAnother() {
        try (var other = new Rig(database, clock, bank.line())) {
            other.run(new ChangeSetting(
                    List.of(new ChannelPause(ScriptedBank.NAME, true)), Rig.SUPERVISOR, "Maintenance"));
        }

        assertThat(rig.run(withdrawal(client, "1.00")).value().state()).isEqualTo(State.DEDUCT_DONE);
        assertThat(bank.submissions).isEmpty();
    }

    @Test
    void aNodeWithOtherKeysDoesNotStart() {
        var plan = new Node.Plan(
                database.address(),
                ServiceKeys.random(),
                rig.node.currentSettings().read().block(),
                List.of(),
                clock,
                Engine.Limits.DEFAULT);

        assertThatThrownBy(() -> Node.start(plan)).hasMessageContaining("not the keys");
    }

    @Test
    void blockingOnAnEventLoopFailsTheBuild() {
        Mono<Boolean> blocking = Mono.fromCallable(() -> Files.readAllBytes(Path.of("pom.xml")).length > 0
                        && new CountDownLatch(1).await(1, TimeUnit.MILLISECONDS))
                .subscribeOn(Schedulers.parallel())
                .onErrorReturn(false);

        blocking.block();

        assertThat(NothingBlocked.takeFirst()).hasMessageContaining("Blocking call");
    }
}

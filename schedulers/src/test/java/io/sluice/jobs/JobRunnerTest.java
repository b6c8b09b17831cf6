package io.sluice.jobs;

import static io.sluice.testing.Rig.eventually;
import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.routines.Routines;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Duty;
import io.sluice.runtime.switchboard.Line;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import reactor.core.Disposable;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

class JobRunnerTest {
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final ScriptedBank bank = new ScriptedBank();
    private final Rig rig = new Rig(database, clock, bank.line());
    private final Rig.Client client = rig.client(ScriptedBank.NAME, "11112222", "100000.00");
    private final Deque<AutoCloseable> started = new ArrayDeque<>(List.of(rig));

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable part : started) {
            part.close();
        }
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void twoNodesShareABacklogAndSendEachWithdrawalOnce() {
        bank.permits.set(0);
        rig.runAll(Stream.generate(() -> withdrawal(client, "1.00")).limit(2000).toList());
        assertThat(database.number("SELECT count(*) FROM bank_message")).isZero();

        bank.permits.set(150);
        run(rig);
        run(otherNode(bank.line()));
        rig.awaitAllEnded();

        assertThat(bank.submissions).hasSize(2000).doesNotHaveDuplicates();
        assertThat(database.column("SELECT DISTINCT result FROM bank_message")).containsExactly("paid");
    }

    @Test
    void aNodeThatCannotReachTheBankLeavesTheCallToOneThatCan() {
        bank.permits.set(0);
        run(rig);
        ProcedureId id = rig.run(withdrawal(client, "1.00")).value().id();

        var reachable = new ScriptedBank();
        run(otherNode(reachable.line()));

        rig.awaitState(id, State.TRANSFER_DONE);
        assertThat(bank.submissions).isEmpty();
        assertThat(reachable.submissions).hasSize(1);
    }

    @Test
    void anExpiredLeaseIsAskedAboutAndTheStalledWorkerIsFencedOut() {
        Sinks.One<BankAnswer> stalled = Sinks.one();
        bank.onSubmit = transfer -> stalled.asMono();
        ProcedureId id = rig.run(withdrawal(client, "1.00")).value().id();
        run(otherNode(bank.line()));

        database.execute("UPDATE job SET lease_until = now() WHERE lease_until IS NOT NULL");
        Procedure done = rig.awaitState(id, State.TRANSFER_DONE);
        stalled.tryEmitValue(BankAnswer.of(BankResult.NOT_SENT, null)).orThrow();

        eventually(
                () -> database.column("SELECT kind || ' ' || result FROM bank_message ORDER BY revision"),
                List.of("submit unknown", "query paid", "submit not_sent")::equals);
        assertThat(rig.procedure(id).version()).isEqualTo(done.version());
        assertThat(bank.submissions).hasSize(1);
    }

    @Test
    void aRoutineRunsOnOneNodeAndMovesToAnotherWhenThatOneStops() {
        var holders = new AtomicInteger();
        var starts = new AtomicInteger();
        var overlapped = new AtomicBoolean();
        Routine endless = new Routine() {
            @Override
            public String name() {
                return "endless";
            }

            @Override
            public Mono<Next> run(String cursor) {
                overlapped.compareAndSet(false, holders.incrementAndGet() > 1);
                starts.incrementAndGet();
                return Mono.<Next>never().doOnCancel(holders::decrementAndGet);
            }
        };
        JobRunner first = run(rig, endless);
        eventually(starts::get, count -> count == 1);
        run(otherNode(bank.line()), endless);

        first.close();

        eventually(starts::get, count -> count == 2);
        assertThat(overlapped).isFalse();
    }

    @Test
    void theSweepRevivesAProcedureThatHasLostItsJob() {
        bank.permits.set(0);
        ProcedureId id = rig.run(withdrawal(client, "1.00")).value().id();
        database.execute("DELETE FROM job");
        bank.permits.set(1);

        run(rig, routines());

        rig.awaitState(id, State.TRANSFER_DONE);
    }

    @Test
    void aStepThatKeepsFailingOpensOneCaseWhichClosesItselfOnceItRuns() {
        bank.permits.set(0);
        ProcedureId id = rig.run(withdrawal(client, "1.00")).value().id();
        database.execute("UPDATE job SET leases = 3, lease_until = now() + interval '1 hour'");
        String open = "SELECT kind FROM operations_case WHERE open AND procedure_id = " + id;
        Rig withoutTheChannel = otherNode();
        JobRunner misconfigured = run(
                withoutTheChannel,
                Routines.of(withoutTheChannel.node, List.of()).toArray(Routine[]::new));
        eventually(() -> database.column(open), List.of("stuck")::equals);
        misconfigured.close();

        bank.permits.set(1);
        clock.advance(Duration.ofMinutes(1));
        run(rig, routines());

        rig.awaitState(id, State.TRANSFER_DONE);
        eventually(() -> database.column(open), List::isEmpty);
    }

    @Test
    void theRouterSharesReviewsAmongThoseOnDuty() {
        for (String person : List.of("one", "two")) {
            rig.run(new ChangeSetting(List.of(new Duty(person, false, true)), Actor.of(person, Role.OPERATOR), null));
        }
        rig.runAll(Stream.generate(() -> withdrawal(Rig.caller(), client, "1.00", new WithdrawalDetails(true, null)))
                .limit(6)
                .toList());

        run(rig, routines());

        eventually(
                () -> database.column("SELECT assignee || count(*) FROM review GROUP BY assignee ORDER BY 1"),
                List.of("one3", "two3")::equals);
    }

    @Test
    void aFailedInvariantIsAP0CaseThatFollowsEachNightsFindings() {
        run(rig, routines());
        eventually(
                () -> database.number("SELECT count(*) FROM job WHERE subject LIKE '%audit' AND cursor IS NOT NULL"),
                set -> set == 1);
        database.execute("UPDATE account SET available = available + 1");

        clock.advance(Duration.ofHours(16));

        eventually(
                () -> database.column("SELECT priority FROM operations_case WHERE kind = 'invariant_failed'"),
                List.of("P0")::equals);
        String stated = "SELECT body FROM operations_case WHERE kind = 'invariant_failed' AND open";
        List<String> firstNight = database.column(stated);

        database.execute("UPDATE account SET available = available + 1");
        clock.advance(Duration.ofDays(1));
        eventually(() -> database.column(stated), now -> now.size() == 1 && !now.equals(firstNight));

        database.execute("UPDATE account SET available = available - 2");
        clock.advance(Duration.ofDays(1));
        eventually(() -> database.column(stated), List::isEmpty);
    }

    @Test
    void routinesThatWaitForWorkArePassedOverUntilTheyHaveSome() {
        String leases = """
                SELECT leases FROM job WHERE subject IN ('routine:apply imports', 'routine:route reviews')
                    AND lease_until IS NULL ORDER BY subject""";
        rig.run(new ChangeSetting(List.of(new Duty("one", false, true)), Actor.of("one", Role.OPERATOR), null));
        run(rig, routines());
        eventually(() -> database.column(leases), List.of("1", "1")::equals);
        String watched = "SELECT leases FROM job WHERE subject = 'routine:watch differences' AND lease_until IS NULL";
        eventually(() -> database.column(watched), List.of("1")::equals);
        // A look that saw them before their first run may still ring for them once.
        awaitLooks(3);

        clock.advance(Duration.ofSeconds(10));
        eventually(() -> database.column(watched), List.of("2")::equals);
        assertThat(database.column(leases)).containsExactly("1", "1");

        // Another node's commit, of which this one hears nothing.
        otherNode(bank.line()).run(withdrawal(Rig.caller(), client, "1.00", new WithdrawalDetails(true, null)));
        eventually(() -> database.column("SELECT assignee FROM review"), List.of("one")::equals);

        clock.advance(Duration.ofMinutes(5));
        eventually(
                () -> database.number("SELECT leases FROM job WHERE subject = 'routine:apply imports'"),
                runs -> runs > 1);
    }

    @Test
    void aQuestionThatFailsHoldsUpNoJob() {
        rig.node.wakeUps().lookout().whenAny("SELECT FROM no_such_table", () -> {});
        run(rig);
        awaitLooks(2);
        var unreachable = new ScriptedBank();
        unreachable.permits.set(0);

        ProcedureId id = otherNode(unreachable.line())
                .run(withdrawal(client, "1.00"))
                .value()
                .id();

        rig.awaitState(id, State.TRANSFER_DONE);
    }

    private void awaitLooks(int count) {
        var looks = new AtomicInteger();
        Disposable question = rig.node.wakeUps().lookout().whenAny("SELECT", looks::incrementAndGet);
        eventually(looks::get, seen -> seen >= count);
        question.dispose();
    }

    private Routine[] routines() {
        return Routines.of(rig.node, List.of()).toArray(Routine[]::new);
    }

    private Rig otherNode(Line... lines) {
        var other = new Rig(database, clock, lines);
        started.push(other);
        return other;
    }

    private JobRunner run(Rig on, Routine... routines) {
        var runner = new JobRunner(
                on.node.engine(),
                on.node.database(),
                on.node.clock(),
                on.node.switchboard(),
                on.node.wakeUps(),
                List.of(routines));
        runner.start();
        started.push(runner);
        return runner;
    }
}

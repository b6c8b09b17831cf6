package io.sluice.runtime.continuity;

import static io.sluice.testing.Rig.eventually;
import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.database.Migrations;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedReader;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.StoredJson;
import io.sluice.testing.ReplicatedPostgres;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nodes on a real primary and standby. The bank pays whatever it is sent. */
class FailoverTest {
    private static ReplicatedPostgres postgres;
    private static int databases;

    private final TestClock clock = new TestClock();
    private final ScriptedBank bank = new ScriptedBank();
    private final Deque<Rig> nodes = new ArrayDeque<>();
    private TestDatabase database;
    private Rig rig;
    private Rig.Client client;

    @BeforeAll
    static void startServer(@TempDir Path folder) throws IOException {
        postgres = new ReplicatedPostgres(TestDatabase.binaries(), folder);
        new TestDatabase(postgres.address()).execute("CREATE DATABASE migrated");
        Migrations.apply(postgres.address().withDatabase("migrated"));
    }

    @AfterAll
    static void stopServer() throws IOException {
        postgres.close();
    }

    @BeforeEach
    void start() throws IOException {
        var server = new TestDatabase(postgres.address());
        server.execute("DROP DATABASE IF EXISTS test" + databases + " WITH (FORCE)");
        server.execute("CREATE DATABASE test" + ++databases + " TEMPLATE migrated");
        // Nodes must not rely on the server's defaults.
        server.execute("ALTER DATABASE test" + databases + " SET synchronous_commit = off");
        database = new TestDatabase(postgres.address().withDatabase("test" + databases));
        postgres.addStandby();
        rig = node();
        client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
    }

    @AfterEach
    void stop() {
        postgres.synchronous(false);
        nodes.forEach(Rig::close);
        assertThat(rig.findings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "pg_cancel_backend, COMMIT",
        "pg_terminate_backend, COMMIT",
        "pg_cancel_backend, WITH part",
        "pg_terminate_backend, WITH part"
    })
    void nobodyHearsOfACommitThatTheStandbyLacks(String interruption, String committing) throws IOException {
        postgres.synchronous(true);
        eventually(() -> database.number("SELECT count(*) FROM running_node WHERE synchronous"), told -> told == 1);
        Rig other = node();
        logIdsAhead();
        postgres.cutReplication();
        Withdraw request = withdrawal(client, "100.00");

        var first = rig.node
                .engine()
                .submit(committing.equals("COMMIT") ? Rig.lockingFirst(request) : request)
                .toFuture();
        eventually(
                () -> postgres.waits("sluice-writer"),
                waits -> waits.size() == 1 && waits.get(0).startsWith(committing));
        postgres.interruptWaits(interruption);
        eventually(
                () -> database.number("SELECT count(*) FROM procedure WHERE amount = 10000"), visible -> visible == 1);
        var repeat = other.node.engine().submit(request).toFuture();
        var read = AccountTable.find(other.node.database().readers(), client.account())
                .toFuture();
        eventually(
                () -> postgres.waits("sluice-writer").size()
                        + postgres.waits("sluice-reader").size(),
                waits -> waits == 3);

        assertThat(List.<CompletableFuture<?>>of(first, repeat, read)).noneMatch(CompletableFuture::isDone);
        assertThat(bank.submissions).isEmpty();

        postgres.failOver();
        CompletableFuture.allOf(first, repeat)
                .exceptionally(unavailable -> null)
                .join();
        rig.awaitState(rig.run(request).value().id(), State.TRANSFER_DONE);
        assertThat(bank.submissions).hasSize(1);
        assertThat(rig.balance(client)).isEqualTo(new Balance(90_000, 0, 0));
        assertThat(paused()).isFalse();
    }

    @Test
    void aSettingThatOnlyTheOldPrimaryHadIsForgotten() throws IOException {
        postgres.synchronous(true);
        eventually(() -> database.number("SELECT count(*) FROM running_node WHERE synchronous"), told -> told == 1);
        logIdsAhead();
        postgres.cutReplication();
        // As another node's commit is whose wait was interrupted: visible, and on no standby.
        database.execute("INSERT INTO setting (kind, body) VALUES ('channel_pause', '%s')"
                .formatted(StoredJson.write(new ChannelPause(ScriptedBank.NAME, true))));
        Withdraw request = withdrawal(client, "100.00");
        var first = rig.node.engine().submit(request).toFuture();
        eventually(
                () -> postgres.waits("sluice-writer"),
                waits -> waits.size() == 1 && waits.get(0).startsWith("WITH part"));

        postgres.failOver();

        first.exceptionally(unavailable -> null).join();
        rig.awaitState(rig.run(request).value().id(), State.TRANSFER_DONE);
    }

    @Test
    void aFailoverThatLosesAnotherNodesCommitPausesEverything() throws IOException {
        Rig other = node();
        postgres.awaitCaughtUp();
        postgres.cutReplication();
        // More changes than the restore will make, so that a node which kept them would overlook its pause.
        for (int change = 0; change < 5; change++) {
            rig.run(new ChangeSetting(List.of(new ChannelPause(ScriptedBank.NAME, false)), Rig.SUPERVISOR, "Test"));
        }
        Withdraw request = withdrawal(client, "100.00");
        ProcedureId lost = other.awaitState(other.run(request).value().id(), State.TRANSFER_DONE)
                .id();
        var feed = new FeedReader(rig.node.database().readers());
        Cursor cursor = feed.head().block().cursor();

        postgres.failOver();
        eventually(() -> rig.node.continuity().epoch() > 1, restored -> restored);
        Procedure again = rig.run(request).value();

        assertThat(again.state()).isEqualTo(State.DEDUCT_DONE);
        assertThat(again.id().value()).isGreaterThan(lost.value() + 1000);
        assertThat(bank.submissions).hasSize(1);
        eventually(
                () -> feed.after(cursor)
                        .thenReturn(false)
                        .onErrorReturn(FeedReader.Restored.class, true)
                        .onErrorReturn(false)
                        .block(),
                refused -> refused);
        eventually(() -> other.node.continuity().holds(), holds -> holds);
        assertThat(database.number("SELECT count(*) FROM audit_entry WHERE action = 'paused' AND subject_id = 'bank'"))
                .as("restores")
                .isEqualTo(1);
    }

    @Test
    void anAsynchronousStandbyThatHasEverythingNeedsNobody() throws IOException {
        node();
        rig.awaitState(rig.run(withdrawal(client, "100.00")).value().id(), State.TRANSFER_DONE);

        postgres.switchOver();

        rig.awaitState(rig.run(withdrawal(client, "100.00")).value().id(), State.TRANSFER_DONE);
        assertThat(paused()).isFalse();
    }

    @Test
    void aNewTimelineThatNoRunningNodeHasSeenComeIsARestore() throws IOException {
        nodes.pop().close();
        postgres.switchOver();

        rig = node();

        assertThat(paused()).isTrue();
    }

    private boolean paused() {
        return database.number("SELECT count(*) FROM setting WHERE kind = 'channel_pause'") > 0;
    }

    private Rig node() {
        nodes.push(new Rig(database, clock, bank.line()));
        return nodes.peek();
    }

    /** Every 32nd id is logged, and so waits for the standby. This leaves the commit as the first thing that does. */
    private void logIdsAhead() {
        for (String sequence : List.of("batch_id", "record_id")) {
            do {
                database.number("SELECT nextval('%s')".formatted(sequence));
            } while (database.number("SELECT log_cnt FROM " + sequence) < 30);
        }
    }
}

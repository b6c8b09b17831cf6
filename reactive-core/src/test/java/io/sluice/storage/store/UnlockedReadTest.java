package io.sluice.storage.store;

import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Supplies;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Duty;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Session;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Mono;

/** Each test decides a withdrawal without locks, lets something happen, and only then writes it. */
class UnlockedReadTest {
    private static final TestDatabase DATABASE = TestDatabase.create();
    private static final Rig RIG = new Rig(DATABASE, new TestClock());
    private static final BankAccountSeal SEAL = new BankAccountSeal(Rig.KEYS.audit());

    private final Rig.Client client = RIG.client("manual", "11112222", "1000.00");
    private final Withdraw request = withdrawal(client, "600.00");
    private final Session session = RIG.node.database().openWriter().block();
    private UnlockedRead read;

    @AfterEach
    void disconnect() {
        session.close().block();
    }

    @AfterAll
    static void booksAreWhole() {
        RIG.close();
        assertThat(RIG.findings()).isEmpty();
    }

    @Test
    void itCommitsWhileOthersWorkElsewhere() {
        Rig.Client other = RIG.client("manual", "33334444", "5.00");
        Writer writer = decide(request);
        RIG.run(withdrawal(other, "1.00"));

        UnlockedRead.Remainder left = writer.commit(session, read).block();

        assertThat(RIG.balance(client).available()).isEqualTo(40_000);
        assertThat(left.batchId()).isGreaterThan(DATABASE.number("SELECT max(id) FROM batch"));
    }

    @Test
    void theSameMoneyIsNotSpentTwice() {
        Writer writer = decide(request);
        RIG.run(withdrawal(client, "600.00"));

        mustBeOvertaken(writer);
        assertThat(RIG.balance(client).available()).isEqualTo(40_000);
    }

    @Test
    void aKeyThatWasTakenMeanwhileStopsIt() {
        Writer writer = decide(request);
        Rig.Client other = RIG.client("manual", "33334444", "5.00");
        RIG.run(withdrawal(request.caller(), other, "1.00", WithdrawalDetails.PLAIN));

        mustBeOvertaken(writer);
    }

    @Test
    void aSettingThatChangedMeanwhileStopsIt() {
        Writer writer = decide(request);
        RIG.run(new ChangeSetting(List.of(new Duty("operator", false, true)), Rig.SUPERVISOR, null));

        mustBeOvertaken(writer);
    }

    @Test
    void aChangeToWhatItOnlyReadStopsIt() {
        Writer writer = decide(request);
        DATABASE.execute("UPDATE bank_account SET revision = revision + 1 WHERE id = " + client.bankAccount());

        mustBeOvertaken(writer);
    }

    @Test
    void aChangeToAnAccountThatItOnlyReadStopsIt() {
        Rig.Client other = RIG.client("manual", "33334444", "5.00");
        Writer writer = decide(request, other.account());
        RIG.run(withdrawal(other, "1.00"));

        mustBeOvertaken(writer);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SELECT id FROM account FOR NO KEY UPDATE", "SELECT pg_advisory_xact_lock(91587313484613)"})
    void itWaitsForNoLock(String lock) {
        Writer writer = decide(request);
        try (var other = new BulkSession(DATABASE.address())) {
            other.begin();
            other.list(lock, cells -> true);

            mustBeOvertaken(writer);
        }
    }

    @Test
    void itCannotCommitBehindTheDayTotals() {
        Writer writer = decide(request);
        RIG.client("manual", "33334444", "5.00");
        assertThat(DayTurnover.catchUp(DATABASE.address()).block()).isTrue();

        mustBeOvertaken(writer);
    }

    @Test
    void aNodeThatHasStalledMustDecideAgain() {
        String check = """
                SELECT hold_as_read(nextval('batch_id'), clock_timestamp() - interval '%d seconds',
                    (SELECT coalesce(max(revision), 0) FROM setting), '{}', '{}', '{}')""";

        assertThat(DATABASE.number(check.formatted(0))).isPositive();
        assertThatThrownBy(() -> DATABASE.number(check.formatted(5))).hasMessageContaining("changed after it was read");
    }

    @Test
    void aRepeatIsLeftToABatchWithLocks() {
        RIG.run(request);

        assertThat(load(request).blockOptional()).isEmpty();
    }

    private Mono<Loader.Loaded> load(Command<?> command, Key<?>... more) {
        read = new UnlockedRead();
        read.add(
                command,
                Stream.concat(command.needs().stream(), Stream.of(more)).toList());
        return read.load(session, RIG.node.currentSettings().table(), SEAL, null);
    }

    private Writer decide(Command<?> command, Key<?>... more) {
        Loader.Loaded loaded = load(command, more).block();
        Decision.run(command, loaded.facts(), RIG.clock.instant(), new Supplies() {
            @Override
            public long newId() {
                return loaded.newIds().get(0);
            }

            @Override
            public UUID newUuid() {
                return UUID.randomUUID();
            }

            @Override
            public boolean takePermit(String channel, boolean waited) {
                return false;
            }
        });
        assertThat(read.checkable()).isTrue();
        return new Writer(loaded.facts(), loaded.batchId(), RIG.clock.instant(), new Seals(Rig.KEYS.audit()), SEAL);
    }

    private void mustBeOvertaken(Writer writer) {
        assertThatThrownBy(() -> writer.commit(session, read).block()).matches(Writer::overtaken);
        assertThat(DATABASE.number("SELECT count(*) FROM batch WHERE id = "
                        + writer.receipt().batchId()))
                .isZero();
    }
}

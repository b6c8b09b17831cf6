package io.sluice.backoffice.audit;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.bank.BankResult;
import io.sluice.keys.Secret;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.StoredJson;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A deposit and five paid withdrawals, one that the bank has only accepted, a checkpoint three days later, and then a new
 * withdrawal. A slice is two Procedures. Each test has its own copy.
 */
class NightlyCheckTest {
    private static final Secret KEY = Rig.KEYS.audit();

    private static TestDatabase clean;
    private static Instant now;
    private static ProcedureId old;
    private static ProcedureId atBank;
    private static ProcedureId fresh;

    private final TestDatabase database = clean.copy();

    @BeforeAll
    static void keepSomeBooks() {
        clean = TestDatabase.create();
        var clock = new TestClock();
        var bank = new ScriptedBank();
        try (var rig = new Rig(clean, clock, bank.line())) {
            Rig.Client client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
            for (int count = 0; count < 5; count++) {
                ProcedureId id =
                        rig.run(Rig.withdrawal(client, "10.00")).value().id();
                old = count == 2 ? id : old;
                rig.awaitAllEnded();
            }
            bank.onSubmit = transfer -> ScriptedBank.answer(BankResult.ACCEPTED);
            atBank = rig.run(Rig.withdrawal(client, "7.00")).value().id();
            Rig.eventually(() -> clean.number("SELECT count(*) FROM bank_message"), count -> count == 6);
            clock.advance(Duration.ofDays(3));
            now = clock.instant();
            rig.run(Rig.withdrawal(Rig.caller(), client, "1.00", new WithdrawalDetails(true, null)));
            Rig.eventually(() -> clean.number("SELECT count(*) FROM batch WHERE position IS NULL"), left -> left == 0);
            assertThat(night(clean).report().findings()).isEmpty();
            fresh = rig.run(Rig.withdrawal(client, "5000.00")).value().id();
            rig.client("manual", "33332222", "3.00");
        }
        assertThat(DayTurnover.catchUp(clean.address()).block()).isTrue();
    }

    @Test
    void aNightReadsWhatIsNewWhatIsOpenAndOneSliceUntilTheTurnIsOver() {
        NightlyCheck.Outcome first = night(database);
        assertThat(first.whole()).isFalse();
        assertThat(first.report().procedures())
                .as("two new, two open and two old")
                .isEqualTo(6);
        assertThat(turn().position()).isPositive().isLessThan(turn().lastPosition());

        for (int night = 0; night < 8 && !turn().done().isEmpty(); night++) {
            assertThat(night(database).whole()).isFalse();
        }
        assertThat(turn().done()).isEmpty();
        assertThat(turn().lastPosition()).isEqualTo(database.number("SELECT position FROM feed_head"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            UPDATE account SET available = available + 1                        | (available, frozen
            UPDATE flow_run SET operator = 'other' WHERE procedure_id = FRESH   | Procedure FRESH: Flow 1
            UPDATE procedure SET state = 'pending/transfer_auto' WHERE id = OLD | Procedure OLD: it stands at
            UPDATE procedure SET state = 'end_reject/' WHERE id = AT_BANK       | Procedure AT_BANK: it stands at
            INSERT INTO day_total VALUES ('2027-03-01', 'HKD', 'fees', 'suspense', 1) | The day total of 2027-03-01
            UPDATE procedure SET progress = (progress::jsonb - 'held')::text WHERE id = AT_BANK | its money as nothing, and its postings as in_transit
            UPDATE procedure SET progress = (progress::jsonb - 'bank')::text WHERE id = AT_BANK | a submission was answered accepted
            UPDATE procedure SET progress = (progress::jsonb - 'bank')::text WHERE id = AT_BANK; DELETE FROM bank_message | has lost what its bank had said
            UPDATE procedure SET progress = jsonb_set(progress::jsonb, '{bank,resend}', 'true')::text WHERE id = AT_BANK | 2 submissions made or due
            DELETE FROM batch WHERE position >= (SELECT (body::json #>> '{head,position}')::int FROM checkpoint) | what the last checkpoint sealed
            """)
    void anEditToWhatIsNewOrOpenOrToABalanceIsFoundThatNight(String edit, String finding) {
        database.tamper(withIds(edit));

        assertThat(night(database).report().findings()).anyMatch(found -> found.contains(withIds(finding)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE posting SET amount = 1 WHERE procedure_id = OLD",
                "DELETE FROM procedure WHERE id = OLD; DELETE FROM flow_run WHERE procedure_id = OLD; DELETE FROM posting WHERE procedure_id = OLD",
                "DELETE FROM batch WHERE id = (SELECT min(batch_id) FROM flow WHERE procedure_id = OLD)"
            })
    void anEditToOldHistoryIsFoundInItsTurn(String edit) {
        database.tamper(withIds(edit));

        assertThat(night(database).report().findings()).isEmpty();
        assertThat(night(database).report().findings()).isNotEmpty();
    }

    @Test
    void afterAFailureEverythingIsReadAndNothingIsSealedUntilAllIsPutRight() {
        String edit = withIds("UPDATE flow_run SET operator = reverse(operator) WHERE procedure_id = OLD");
        List<String> sealed = database.column("SELECT seal FROM checkpoint");
        database.tamper(edit + "; UPDATE account SET available = available + 1");
        assertThat(night(database).report().clean()).isFalse();

        database.tamper("UPDATE account SET available = available - 1");
        assertThat(night(database).report().findings())
                .isNotEmpty()
                .allMatch(found -> found.contains(withIds("Procedure OLD")));
        assertThat(database.column("SELECT seal FROM checkpoint")).isEqualTo(sealed);

        database.tamper(edit);
        assertThat(night(database).report().findings()).isEmpty();
        assertThat(night(database).whole()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE checkpoint_balance SET available = available + 1",
                "UPDATE checkpoint SET body = replace(body, '\"done\":{}', '\"done\":{\"PROCEDURES\":99}')"
            })
    void anEditedCheckpointIsReportedTwiceAndNeverUsed(String edit) {
        database.execute(edit);

        assertThat(night(database).report().findings())
                .singleElement()
                .asString()
                .startsWith("Checkpoint ");
        assertThat(night(database).report().clean()).isFalse();
        NightlyCheck.Outcome next = night(database);
        assertThat(List.of(next.whole(), next.report().clean())).containsOnly(true);
    }

    @Test
    void damageThatStopsACheckIsAFindingAndHidesNoEarlierOne() {
        database.tamper(
                withIds(
                        "UPDATE procedure SET progress = progress || 'x' WHERE id = AT_BANK; UPDATE account SET available = 1"));

        assertThat(String.join("\n", night(database).report().findings()))
                .contains("(available, frozen", "The check could not finish");
        assertThat(database.number("SELECT count(*) FROM checkpoint WHERE doubted"))
                .isOne();
    }

    @Test
    void aCheckpointOutlastsARotationAndNotAWeek() {
        Secret rotated = Secret.parse(Secret.random().encoded() + "," + KEY.encoded());

        assertThat(NightlyCheck.run(database.address(), rotated, now, 2).whole())
                .isFalse();
        NightlyCheck.Outcome late = NightlyCheck.run(database.address(), rotated, now.plus(Duration.ofDays(8)), 2);
        assertThat(List.of(late.whole(), late.report().clean())).containsOnly(true);
    }

    @Test
    void aBatchThatHadNoPositionAtTheCheckpointIsCountedOnce() {
        database.tamper("""
                CREATE TABLE held AS SELECT id, position, chain FROM batch ORDER BY position DESC NULLS LAST LIMIT 4;
                UPDATE batch SET position = NULL, chain = NULL WHERE id IN (SELECT id FROM held);
                UPDATE feed_head SET (position, chain) = (SELECT position, chain FROM batch ORDER BY position DESC NULLS LAST LIMIT 1)""");
        assertThat(night(database).whole()).isFalse();

        database.tamper("""
                UPDATE batch SET position = held.position, chain = held.chain FROM held WHERE held.id = batch.id;
                UPDATE feed_head SET (position, chain) = (SELECT position, chain FROM held ORDER BY position DESC LIMIT 1)""");
        assertThat(night(database).whole()).isFalse();
    }

    @Test
    void whatLiesBehindTheArchivesEdgeIsNotMissedAndItsSumsStillBind() {
        long batch = database.number(withIds("SELECT max(batch_id) FROM flow WHERE procedure_id = OLD"));
        try (var session = new BulkSession(database.address())) {
            session.begin();
            long position = database.number("SELECT position FROM batch WHERE id = " + batch);
            String chain = database.column("SELECT encode(chain, 'hex') FROM batch WHERE id = " + batch)
                    .get(0);
            ArchiveEdge.advance(session, KEY, batch, position, chain, now);
            assertThat(ArchiveEdge.read(session, KEY)).contains(new ArchiveEdge(batch, position, chain));
            session.commit();
        }
        database.tamper(withIds("""
                DELETE FROM procedure WHERE id <= OLD; DELETE FROM flow_run WHERE procedure_id <= OLD;
                DELETE FROM posting WHERE procedure_id < OLD"""));
        String noFile = "History is sealed as archived up to batch " + batch + ", and the archives end at batch 0";
        assertThat(verify()).containsExactly(noFile);
        database.execute("SELECT sum_days_again()");
        assertThat(verify()).containsExactly(noFile);

        database.tamper(
                "DELETE FROM audit_entry WHERE topic = 'account'; UPDATE account SET available = available + 1");
        assertThat(String.join("\n", verify())).contains("opened\" was removed", "(available, frozen");
    }

    private List<String> verify() {
        return Verifier.check(database.address(), KEY, null, (stage, done, total) -> {})
                .findings();
    }

    private Turn turn() {
        return StoredJson.read(database.column("SELECT body FROM checkpoint").get(0), Checkpoint.class)
                .turn();
    }

    private static NightlyCheck.Outcome night(TestDatabase on) {
        return NightlyCheck.run(on.address(), KEY, now, 2);
    }

    private static String withIds(String text) {
        return text.replace("OLD", old.toString())
                .replace("AT_BANK", atBank.toString())
                .replace("FRESH", fresh.toString());
    }
}

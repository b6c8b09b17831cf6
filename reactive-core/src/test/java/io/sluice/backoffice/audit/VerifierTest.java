package io.sluice.backoffice.audit;

import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.keys.Secret;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test damages its own copy of one small, busy database. */
class VerifierTest {
    private static TestDatabase clean;
    private static Rig.Client client;
    private static ProcedureId paid;
    private static ProcedureId reviewed;
    private static ReviewId review;

    @BeforeAll
    static void keepSomeBooks() {
        clean = TestDatabase.create();
        try (var rig = new Rig(clean, new TestClock(), new ScriptedBank().line())) {
            client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
            paid = rig.run(withdrawal(client, "100.00")).value().id();
            var asked = new WithdrawalDetails(true, null);
            Procedure held =
                    rig.run(withdrawal(Rig.caller(), client, "50.00", asked)).value();
            reviewed = held.id();
            review = held.reviewId();
            rig.run(new WorkReview(review, WorkReview.Action.APPROVE, 1, null, Rig.OPERATOR, "Called the customer"));
            rig.awaitAllEnded();
            var risky = new DepositDetails(DepositDetails.Type.HIGH_RISK, null, null, null, null, null, null);
            for (String reference : List.of("in review", "turned down")) {
                Procedure deposit = rig.run(new MakeDeposit(
                                Rig.caller(), client.account(), Rig.hkd("5.00"), "manual", reference, null, risky))
                        .value();
                if (reference.equals("turned down")) {
                    rig.run(new Act(
                            deposit.id(), Action.MANUAL_REJECT, deposit.version(), null, Rig.OPERATOR, "Not theirs"));
                }
            }
            rig.run(withdrawal(Rig.caller(), client, "25.00", asked));
        }
    }

    @Test
    void untouchedBooksPass() {
        Verifier.Report report = check(clean, Rig.KEYS.audit(), null);

        assertThat(report.findings()).isEmpty();
        assertThat(report.procedures()).isEqualTo(6);
        assertThat(report.head().position()).isEqualTo(clean.number("SELECT count(*) FROM batch"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            UPDATE flow_run SET remark = 'Edited' WHERE procedure_id = REVIEWED              | Procedure REVIEWED: Flow 4
            UPDATE flow_run SET operator = 'other' WHERE procedure_id = PAID AND version = 6     | Procedure PAID: Flow 6
            UPDATE flow_run SET created_at = created_at + '1 us' WHERE procedure_id = PAID       | Procedure PAID: Flow 2
            UPDATE flow_run SET later_seals = later_seals[:1] WHERE procedure_id = PAID      | Procedure PAID: Flow 3 is missing
            UPDATE flow_run SET later_states = replace(later_states, 'waiting', 'freeze')    | Procedure PAID: Flow 2
            UPDATE flow_run SET later_seals[3] = 0 WHERE procedure_id = PAID AND version = 1 | Procedure PAID: Flow 4
            DELETE FROM flow_run WHERE procedure_id = PAID AND version = 6                       | Procedure PAID: Flow 6 is missing
            INSERT INTO flow_run SELECT procedure_id, batch_id, seal, created_at, 7, to_state, to_state, operator FROM flow_run WHERE procedure_id = PAID AND version = 6 | Procedure PAID: Flow 7
            DELETE FROM procedure WHERE id = PAID                                            | Procedure PAID is missing
            DELETE FROM procedure WHERE id = PAID; DELETE FROM flow_run WHERE procedure_id = PAID; DELETE FROM posting WHERE procedure_id = PAID; UPDATE account SET available = available + 10000 | Procedure PAID: the chain has Flows that were removed
            UPDATE procedure SET amount = 1 WHERE id = PAID                                  | Procedure PAID: Flow 1, or its voucher
            UPDATE procedure SET biz_type = 'nonsense' WHERE id = PAID                       | Procedure PAID: its voucher cannot be read
            UPDATE procedure SET state = 'end_reject/' WHERE id = PAID                       | Procedure PAID: it stands at
            UPDATE posting SET amount = amount + 1 WHERE procedure_id = PAID AND version = 4 | Procedure PAID: Flow 4, or one of its postings
            UPDATE posting SET to_book = 'fees' WHERE procedure_id = PAID AND version = 6    | Procedure PAID: its postings up to Flow 6
            DELETE FROM posting WHERE procedure_id = PAID AND version = 2                    | Procedure PAID: Flow 2, or one of its postings
            UPDATE account SET available = available + 1                                     | Account ACCOUNT: (available
            UPDATE account SET frozen = 0                                                    | Account ACCOUNT has 0 frozen
            DELETE FROM account                                                              | Account ACCOUNT:
            UPDATE audit_entry SET operator = 'other' WHERE action = 'approved'              | "review REVIEW_ID approved" was changed
            DELETE FROM audit_entry WHERE action = 'approved'                                | "review REVIEW_ID approved" was removed
            UPDATE review SET state = 'REJECTED' WHERE id = 'REVIEW_ID'                      | Review REVIEW_ID: its column state is REJECTED
            DELETE FROM operations_case                                                      | Suspense in HKD differs by 500
            DELETE FROM review WHERE state = 'PENDING'                                       | with no job, review or case
            DELETE FROM batch WHERE position = 3                                             | Positions 3 to 3 are missing
            UPDATE batch SET content = 0 WHERE position = 3                                  | its keyed hash does not match
            UPDATE batch SET chain = sha256(chain) WHERE position = 3                        | broken at position 3
            """)
    void damageIsFoundAndNamed(String damage, String finding) {
        TestDatabase damaged = clean.copy();

        damaged.tamper(withIds(damage));

        assertThat(check(damaged, Rig.KEYS.audit(), null).findings())
                .anyMatch(found -> found.contains(withIds(finding)));
    }

    @Test
    void aTailThatWasCutOffIsFoundWithAnExportedHead() {
        TestDatabase longer = clean.copy();
        try (var rig = new Rig(longer, new TestClock(), new ScriptedBank().line())) {
            rig.run(withdrawal(client, "1.00"));
        }
        FeedHead before = check(clean, Rig.KEYS.audit(), null).head();
        FeedHead after = check(longer, Rig.KEYS.audit(), null).head();

        assertThat(check(longer, Rig.KEYS.audit(), before).findings()).isEmpty();
        assertThat(check(clean, Rig.KEYS.audit(), after).findings())
                .singleElement()
                .asString()
                .contains("tail was cut off");
    }

    @Test
    void theChainCannotBeCheckedOrForgedWithoutItsKey() {
        assertThat(check(clean, Secret.random(), null).findings()).anyMatch(found -> found.contains("keyed hash"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE flow_run SET remark = 'x'", "DELETE FROM flow_run", "TRUNCATE flow_run",
                "UPDATE posting SET amount = 1", "DELETE FROM posting", "TRUNCATE posting",
                "UPDATE audit_entry SET remark = 'x'", "DELETE FROM batch", "UPDATE batch SET chain = ''",
                "UPDATE procedure SET amount = 1", "DELETE FROM procedure", "DELETE FROM procedure_key",
                "UPDATE account SET frozen = -1", "UPDATE account SET in_transit = -1"
            })
    void theDatabaseItselfRefuses(String sql) {
        assertThatThrownBy(() -> clean.execute(sql)).hasMessageFindingMatch("append-only|check constraint");
    }

    private static Verifier.Report check(TestDatabase database, Secret key, FeedHead exported) {
        return Verifier.check(database.address(), key, exported, (stage, done, total) -> {});
    }

    private static String withIds(String text) {
        return text.replace("REVIEW_ID", review.toString())
                .replace("REVIEWED", reviewed.toString())
                .replace("PAID", paid.toString())
                .replace("ACCOUNT", client.account().toString());
    }
}

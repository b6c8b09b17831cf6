package io.sluice.backoffice.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.restore.OfflineDatabase;
import io.sluice.money.Percent;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.cash.paymentfile.DownloadPaymentFile;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.payments.transfer.Authorise;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.Revoke;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.NoteName;
import io.sluice.rules.settings.Policy;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.vault.KeyRegister;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Someone who can write to the database edits one column. Each test damages its own copy. */
class EditedRowsTest {
    private static TestDatabase clean;
    private static Rig.Client victim;
    private static Rig.Client thief;
    private static Procedure inReview;
    private static ReviewId ruleInReview;
    private static String liveAuthorisation;
    private static PaymentFile.Id file;

    @BeforeAll
    static void keepOneOfEverything() {
        clean = TestDatabase.create();
        try (var rig = new Rig(clean, new TestClock(), new ScriptedBank().line())) {
            victim = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
            thief = rig.client(ScriptedBank.NAME, "33332222", "1000.00");
            inReview = rig.run(Rig.withdrawal(Rig.caller(), victim, "50.00", new WithdrawalDetails(true, null)))
                    .value();
            approve(
                    rig,
                    rig.run(new ProposePolicy(Policy.SHIPPED.currencies(), Policy.SHIPPED.sla(), Rig.ADMIN, "Same"))
                            .id());
            rig.run(new ProposePolicy(
                    Map.of("USD", new Policy.Thresholds(777, 1, 1, 1)), Policy.SHIPPED.sla(), Rig.ADMIN, "Open"));
            var shares = List.of(new ProposeRule.Portion(victim.account(), "0", Percent.ALL));
            SplitRule rule =
                    rig.run(new ProposeRule(new ProposeRule.NewRule("All"), shares, null, null, null, Rig.ADMIN, null));
            approve(rig, rule.versions().get(0).reviewId());
            ruleInReview = rig.run(new ProposeRule(
                            new ProposeRule.NextVersion(rule.id()), shares, null, null, null, Rig.ADMIN, null))
                    .versions()
                    .get(1)
                    .reviewId();
            var grant = new Authorisation.Grant(
                    victim.account(), thief.account(), Rig.hkd("70.00"), Authorisation.Period.TOTAL, null);
            String authorisation =
                    rig.run(new Authorise(Rig.caller(), grant)).value().id();
            var debit = new TransferDetails(
                    Side.customer(victim.account()), Side.customer(thief.account()), false, null, authorisation);
            rig.run(new MakeTransfer(Rig.caller(), Rig.hkd("30.00"), null, debit));
            rig.run(new Revoke(authorisation, Rig.SERVICE, "Ended"));
            liveAuthorisation =
                    rig.run(new Authorise(Rig.caller(), grant)).value().id();
            refundPartOfAHold(rig);
            file = fileOnePayment(rig);
            rig.run(new SetSchedule(
                    victim.account(), 2, "5.00", victim.bankAccount(), null, LocalTime.NOON, false, null, Rig.SERVICE));
            rig.run(new ChangeSetting(
                    List.of(new BlacklistEntry(BlacklistEntry.Kind.BANK_ACCOUNT, "digest", "****9999", true)),
                    Rig.ADMIN,
                    null));
            rig.run(new ChangeSetting(
                    List.of(new SpecialDay(Market.US, LocalDate.of(2027, 6, 1), true, null)), Rig.ADMIN, null));
            rig.run(new ChangeSetting(List.of(new ChannelPause("manual", true)), Rig.SUPERVISOR, null));
            rig.run(new ChangeSetting(List.of(new Duty("operator", false, true)), Rig.OPERATOR, null));
            rig.run(new NoteName(Rig.OPERATOR, "An operator"));
        }
    }

    private static void refundPartOfAHold(Rig rig) {
        var hold =
                new TransferDetails(Side.customer(thief.account()), Side.customer(victim.account()), true, null, null);
        Procedure held = rig.run(new MakeTransfer(Rig.caller(), Rig.hkd("20.00"), null, hold))
                .value();
        rig.run(new Act(held.id(), Action.CAPTURE, held.version(), null, "12.00", Rig.SERVICE, "Shipped"));
        rig.run(new MakeRefund(Rig.caller(), held.id(), "4.00", null));
    }

    private static PaymentFile.Id fileOnePayment(Rig rig) {
        Rig.Client payee = rig.client("manual", "55552222", "1000.00");
        rig.run(new CompleteBankAccount(payee.bankAccount(), "004", Particulars.NONE, Rig.SERVICE, "For the file"));
        ProcedureId id = rig.run(Rig.withdrawal(payee, "65.00")).value().id();
        rig.clock.advance(Duration.ofMinutes(1));
        rig.run(new WakeProcedure(id, payee.account().value(), rig.procedure(id).revision()));
        var operator = new Caller(Rig.OPERATOR, null, "file");
        return rig.run(new MakePaymentFile(operator, "manual", Map.of(), List.of(rig.procedure(id)), "Today's"))
                .orElseThrow()
                .value()
                .id();
    }

    @Test
    void untouchedRowsPass() {
        assertThat(findings(clean)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            account SET credit_limit = 900 WHERE id = VICTIM                     | Account VICTIM: credit_limit is 9.00, and its sealed history says 0.00
            account SET suspended = true WHERE id = VICTIM                       | Account VICTIM: status is suspended
            account SET holder_name = 'Thief' WHERE id = VICTIM                  | Account VICTIM: holder_name is Thief
            account SET aliases = '["Thief"]' WHERE id = VICTIM                  | Account VICTIM: aliases is [Thief]
            account SET user_id = 'thief' WHERE id = VICTIM                      | Account VICTIM: user_id is thief
            account SET trade_acc_id = 'T9' WHERE id = VICTIM                    | Account VICTIM: trade_acc_id is T9
            account SET market = 'nowhere' WHERE id = VICTIM                     | Account VICTIM cannot be read
            account SET id = 999 WHERE id = VICTIM                               | Account 999 has no sealed history
            account SET day_totals = '' WHERE id = VICTIM                        | =0, and their Procedures come to 8000
            account SET first_id = 999 WHERE id = VICTIM                         | Account VICTIM: first_id is 999
            procedure SET progress = '{"approved_tier":"OPERATOR"}'              | holds OPERATOR as approved, and no review has
            procedure SET progress = '{"approved":["REQUESTED"]}' WHERE biz_type = 'refund' | holds REQUESTED as approved
            procedure SET progress = (progress::jsonb - 'started_by')::text      | does not say that operator started paying it
            procedure SET progress = (progress::jsonb - 'refunds')::text         | has 0 minor units as refunded, and its refunds come to 400
            procedure SET progress = (progress::jsonb - 'captured')::text        | has 2000 minor units as captured, and its postings come to 1200
            procedure SET reason_code = 'bank_refused'                           | reason_code is bank_refused
            payment_file SET body = replace(body, '"operator":"', '"operator":"an') | operator is anoperator
            document SET body = jsonb_set(body::jsonb, '{disputed}', '9')::text WHERE kind = 'schedule' | disputed is 9 minor units
            bank_account SET number_cipher = THIEFS(number_cipher)               | Bank account PAYEE: number_cipher
            bank_account SET number_digest = THIEFS(number_digest)               | Bank account PAYEE: number_cipher, number_digest
            bank_account SET seal = 0                                            | Bank account PAYEE: number_cipher
            bank_account SET bank_code = '999'                                   | Bank account PAYEE: bank_code is 999
            bank_account SET holder_name = 'Thief'                               | Bank account PAYEE: holder_name is Thief
            bank_account SET user_id = 'thief'                                   | Bank account PAYEE: user_id is thief
            bank_account SET mandate = 'closed'                                  | Bank account PAYEE: mandate is closed
            review SET body = replace(body, '"OPERATOR"', '"SUPERVISOR"')        | tier is supervisor
            review SET body = replace(body, '"service"', '"other"')              | requester is other
            review SET body = replace(body, '"approvers":[]', '"approvers":["x"]') | approvers is [x]
            review SET subject = replace(subject, '777', '77700')                | question is [USD: withdrawal_review_above 777.00
            review SET subject = '{"procedure_id":"1"}' WHERE kind = 'procedure' | procedure_id is 1
            document SET body = replace(body, '"VICTIM"', '"9"') WHERE kind = 'split_rule' | in version 1, shares is [9:
            document SET body = replace(body, 'PROPOSED', 'APPROVED')            | in version 2, standing is approved
            document SET body = replace(body, '7000', '9000')                    | limit is 90.00
            document SET body = replace(body, '"used":3000', '"used":0')         | used is 0 minor units, and its debits come to 3000
            document SET body = (body::jsonb - 'revoked_at')::text               | status is granted
            document SET body = replace(body, '"PAYEE"', '"9"') WHERE kind = 'schedule' | The schedule of account VICTIM: bank_account_id is 9
            document SET body = replace(body, '"trading_days":2', '"trading_days":0') | trading_days is 0
            setting SET body = replace(body, '40000000', '90000000')             | The setting policy, at revision 1: thresholds
            setting SET body = replace(body, 'digest', 'other')                  | The setting blacklist, at revision 2: id
            setting SET body = replace(body, '"closed":true', '"closed":false')  | The setting calendar, at revision 3: closed is false
            setting SET body = replace(body, '"paused":true', '"paused":false')  | The channel manual, at revision 4: paused is false
            setting SET body = replace(body, '"supervisor":false', '"supervisor":true') | The setting duty, at revision 5: supervisor is true
            setting SET body = replace(body, 'An operator', 'Another')           | The setting people, at revision 6: name is Another
            """)
    void anEditIsNamed(String edit, String finding) {
        assertThat(findings(damaged("UPDATE " + edit))).anyMatch(found -> found.contains(withIds(finding)));
    }

    @Test
    void aSettingThatIsAddedOrRemovedIsNamed() {
        assertThat(findings(damaged("""
                        DELETE FROM setting WHERE kind = 'blacklist';
                        INSERT INTO setting (kind, body) SELECT kind, body FROM setting WHERE kind = 'policy'""")))
                .satisfiesExactly(
                        added -> assertThat(added)
                                .isEqualTo("The setting policy, at revision 7: it has no sealed history"),
                        removed -> assertThat(removed).startsWith("The setting blacklist lacks a change"));
    }

    /** The seal is copied too, or cleared as if the row were from before there were seals. A restart changes nothing. */
    @ParameterizedTest
    @ValueSource(strings = {"seal", "THIEFS(seal)", "0"})
    void aSwappedNumberIsNeverPaid(String seal) {
        TestDatabase damaged = damaged(
                "UPDATE bank_account SET number_cipher = THIEFS(number_cipher), number_digest = THIEFS(number_digest), seal = "
                        + seal);
        KeyRegister.reencrypt(damaged.address(), Rig.KEYS);
        // A node would otherwise take the copy for a restored backup, and send nothing for that reason.
        OfflineDatabase.moved(damaged.address());
        try (var rig = new Rig(damaged, new TestClock(), new ScriptedBank().line())) {
            approve(rig, inReview.reviewId());

            assertThat(rig.procedure(inReview.id()).reason().code()).isEqualTo(Reason.Code.BANK_ACCOUNT_ALTERED);
            assertThatThrownBy(() -> rig.run(Rig.withdrawal(victim, "1.00"))).hasMessageContaining("was altered");
            assertThat(damaged.number("SELECT count(*) FROM bank_message WHERE kind = 'submit'"))
                    .isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'{payments,0,payee}', '\"PAYEE\"'",
                "'{payments,0,amount,minor_units}', '650000'",
                "'{payments,0,reference}', '\"OTHER\"'",
                "'{payments,0,procedure_id}', '\"999\"'",
                "'{payments,1}', body::jsonb #> '{payments,0}'"
            })
    void anAlteredPaymentFileIsNamedAndNeverGivenOut(String change) {
        TestDatabase damaged = damaged("UPDATE payment_file SET body = jsonb_set(body::jsonb, " + change + ")::text");

        assertThat(findings(damaged)).anyMatch(found -> found.startsWith("Payment file " + file + ": its payment of"));
        try (var rig = new Rig(damaged, new TestClock(), new ScriptedBank().line())) {
            PaymentFile stored = StoredJson.read(
                    damaged.column("SELECT body FROM payment_file").get(0), PaymentFile.class);
            assertThatThrownBy(() -> rig.run(new DownloadPaymentFile(stored, Rig.OPERATOR)))
                    .hasMessageContaining("was altered");
        }
    }

    /** Each step adds a line of history with the terms that it found, edit and all. */
    @Test
    void anEditIsStillNamedOnceItsRowHasBeenUsed() {
        TestDatabase damaged = damaged("""
                UPDATE account SET credit_limit = 900;
                UPDATE review SET body = replace(body, '"service"', '"other"');
                UPDATE document SET body = jsonb_set(body::jsonb, '{versions,1,formula,participants,0,account_id}', '"9"')::text
                    WHERE kind = 'split_rule';
                UPDATE document SET body = replace(body, '7000', '9000') WHERE kind = 'authorisation'""");

        try (var rig = new Rig(damaged, new TestClock(), new ScriptedBank().line())) {
            rig.run(new SuspendAccount(thief.account(), true, Rig.SUPERVISOR, "Checked"));
            rig.run(new AmendAccount(victim.account(), null, null, "8.00", Rig.SERVICE, "Lowered"));
            approve(rig, inReview.reviewId());
            approve(rig, ruleInReview);
            rig.run(new Revoke(liveAuthorisation, Rig.SERVICE, "Ended"));
        }

        assertThat(String.join("\n", findings(damaged)))
                .contains(
                        "Account " + thief.account() + ": when supervisor suspended it, credit_limit is 9.00",
                        "Account " + victim.account() + ": when service amended it, credit_limit is 9.00",
                        "Review " + inReview.reviewId() + ": requester is other",
                        "in version 2, shares is [9:",
                        "Authorisation " + liveAuthorisation + ": limit is 90.00");
    }

    private static void approve(Rig rig, ReviewId review) {
        rig.run(new WorkReview(review, WorkReview.Action.APPROVE, 1, null, Rig.SUPERVISOR, "Checked"));
    }

    private static TestDatabase damaged(String sql) {
        TestDatabase copy = clean.copy();
        copy.tamper(withIds((sql.startsWith("UPDATE bank_account") ? sql + " WHERE id = PAYEE" : sql)
                .replaceAll(
                        "THIEFS\\((\\w+)\\)", "(SELECT $1 FROM bank_account WHERE id = " + thief.bankAccount() + ")")));
        return copy;
    }

    private static List<String> findings(TestDatabase database) {
        return Verifier.check(database.address(), Rig.KEYS.audit(), null, (stage, done, total) -> {})
                .findings();
    }

    private static String withIds(String text) {
        return text.replace("VICTIM", victim.account().toString())
                .replace("PAYEE", victim.bankAccount().toString());
    }
}

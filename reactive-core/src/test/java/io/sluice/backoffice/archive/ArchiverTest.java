package io.sluice.backoffice.archive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.audit.NightlyCheck;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.channel.Notice;
import io.sluice.keys.Secret;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedReader;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.ProcedureRows;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A deposit and two withdrawals in March, a withdrawal in April, and one in June. */
class ArchiverTest {
    private static final LocalDate MAY = LocalDate.parse("2027-05-01");

    @TempDir
    Path folder;

    private final ScriptedBank bank = new ScriptedBank();
    private final TestDatabase database = TestDatabase.create();
    private final Rig rig = new Rig(database, new TestClock(), bank.line());
    private Rig.Client client;
    private Withdraw request;
    private Procedure first;
    private Procedure inReview;
    private boolean stopped;

    @BeforeEach
    void threeMonths() {
        client = rig.client(ScriptedBank.NAME, "880012345678", "1000");
        request = Rig.withdrawal(client, "100");
        first = paid(request);
        inReview = rig.run(Rig.withdrawal(Rig.caller(), client, "7", new WithdrawalDetails(true, null)))
                .value();
        paid(Rig.withdrawal(client, "20"));
        rig.clock.advance(Duration.ofDays(42));
        paid(Rig.withdrawal(client, "30"));
        rig.clock.advance(Duration.ofDays(63));
        paid(Rig.withdrawal(client, "40"));
        sequenced();
    }

    @AfterEach
    void stop() {
        if (!stopped) {
            stopped = true;
            rig.close();
        }
    }

    @Test
    void whatHasEndedLeavesAndComesBackAsItWas() throws IOException {
        List<String> before = history();

        Archiver.Result result = archive(MAY);

        assertThat(result.removed()).isEqualTo(4);
        assertThat(result.written())
                .extracting(one -> one.firstDay() + " " + one.lastDay() + " " + one.procedures())
                .containsExactly("2027-03-01 2027-03-31 4", "2027-04-12 2027-04-30 1");
        assertThat(database.column("SELECT amount FROM procedure ORDER BY id")).containsExactly("700", "4000");
        assertThat(rig.findings()).isEmpty();
        assertThat(archive(MAY)).isEqualTo(new Archiver.Result(List.of(), 0));
        try (var text =
                new GZIPInputStream(Files.newInputStream(file(result.written().get(0))))) {
            assertThat(text).asString(UTF_8).contains(first.voucher().bankRef()).doesNotContain("880012345678");
        }
        var feed = new FeedReader(rig.node.database().readers());
        var beginning = Cursor.parse("0", feed.head().block());
        assertThatThrownBy(() -> feed.after(beginning).block())
                .hasMessageContaining(result.written().get(0).name());

        try (var archiver = archiver()) {
            result.written().forEach(one -> archiver.bringBack(one.name()));
            assertThat(history()).isEqualTo(before);
            assertThat(rig.findings()).isEmpty();
            assertThat(feed.after(beginning).block().events()).isNotEmpty();
            assertThat(archiver.archiveBefore(MAY).removed()).isZero();
            assertThat(archiver.putAway(result.written().get(0).name())).isEqualTo(3);
        }
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aRepeatGetsItsFirstAnswerAndAConflictingOneIsRefused() throws IOException {
        archive(MAY);
        Withdraw conflicting = Rig.withdrawal(request.caller(), client, "101", WithdrawalDetails.PLAIN);

        List<Object> answers = rig.runAll(List.of(Rig.withdrawal(client, "1"), conflicting, request, request));

        assertThat((Created<?>) answers.get(0)).returns(true, Created::first);
        assertThat((Throwable) answers.get(1)).hasMessageContaining("Procedure " + first.id() + ", with other content");
        assertThat(answers.subList(2, 4)).allSatisfy(answer -> {
            var repeat = (Created<?>) answer;
            assertThat(repeat.first()).isFalse();
            assertThat((Procedure) repeat.value()).usingRecursiveComparison().isEqualTo(first);
        });
        assertThat(bank.submissions).containsOnlyOnce(first.voucher().bankRef());
        assertThat(archive(MAY).removed()).isEqualTo(1);
    }

    @Test
    void theNightlyCheckStaysShortAndMissesNoFile() throws IOException {
        Archive march = archive(MAY).written().get(0);
        assertThat(night().report().findings()).isEmpty();

        report(BankResult.RETURNED);
        NightlyCheck.Outcome next = night();

        assertThat(next.report().findings()).isEmpty();
        assertThat(next.whole()).isFalse();
        Files.delete(file(march));
        assertThat(night().report().findings()).singleElement().asString().contains(march.name());
    }

    @Test
    void aLateReturnIsCreditedOnce() throws IOException {
        archive(MAY);
        long before = rig.balance(client).available();

        report(BankResult.RETURNED);
        archive(MAY);
        report(BankResult.RETURNED);

        assertThat(rig.procedure(first.id()).state()).isEqualTo(State.TRANSFER_REVERSED);
        assertThat(rig.balance(client).available()).isEqualTo(before + 10_000);
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aLateReturnFindsTheArchivedDepositThatHasCreditedIt() throws IOException {
        Procedure booked = rig.run(new MakeDeposit(
                        Rig.caller(),
                        client.account(),
                        Rig.hkd("95"),
                        ScriptedBank.NAME,
                        "RTN-1",
                        null,
                        DepositDetails.PLAIN))
                .value();
        // As a deposit does that is booked from a statement's line.
        ProcedureKey key = LineKeys.credited(client.account(), Rig.hkd("95"), TradingDay.dateAt(rig.clock.instant()));
        database.execute("INSERT INTO procedure_key (procedure_id, key, scope) VALUES (%s, '%s', '%s')"
                .formatted(booked.id(), key.key(), key.scope()));
        rig.clock.advance(Duration.ofDays(63));
        paid(Rig.withdrawal(client, "50"));
        sequenced();
        archive(MAY.plusMonths(2));
        assertThat(rig.procedure(booked.id())).isNull();

        report(BankResult.RETURNED);

        assertThat(database.column("SELECT suspended FROM account")).containsExactly("t");
    }

    @Test
    void oneThatHasChangedSinceItsCopyWaitsForANewCopy() throws IOException {
        archive(MAY);
        rig.run(request);
        database.execute("UPDATE procedure SET revision = revision + 1 WHERE id = " + first.id());
        assertThat(archive(MAY).removed()).isZero();

        rig.clock.advance(Duration.ofDays(63));
        paid(Rig.withdrawal(client, "50"));
        sequenced();

        assertThat(archive(MAY.plusMonths(2)).removed()).isEqualTo(2);
        assertThat(rig.run(request).value().revision()).isEqualTo(first.revision() + 1);
        assertThat(rig.findings()).isEmpty();
    }

    @Test
    void aBadFileIsFoundAndNothingIsDecidedWithoutIt() throws IOException {
        List<Archive> archives = archive(MAY).written();
        Path march = file(archives.get(0));
        byte[] good = Files.readAllBytes(march);
        byte[] changed = good.clone();
        changed[good.length / 2] ^= 1;

        for (byte[] bad :
                List.of(changed, Arrays.copyOf(good, 100), Files.readAllBytes(file(archives.get(1))), new byte[0])) {
            Files.delete(march);
            if (bad.length > 0) {
                Files.write(march, bad);
            }
            assertThat(rig.findings())
                    .singleElement()
                    .asString()
                    .contains(archives.get(0).name());
            assertThatThrownBy(() -> rig.run(request))
                    .hasMessageContaining(archives.get(0).name());
        }
        report(BankResult.RETURNED);
        assertThat(database.column("SELECT body FROM operations_case WHERE open AND kind = 'unmatched_report'"))
                .singleElement()
                .asString()
                .contains(first.voucher().bankRef(), "returned", archives.get(0).name());

        Files.write(march, good);
        assertThat(rig.run(request).value().id()).isEqualTo(first.id());
        assertThat(bank.submissions).hasSize(4);
    }

    @Test
    void editsToWhatStaysAreFound() throws IOException {
        archive(MAY);
        stop();

        for (String edit : List.of(
                "UPDATE archive SET last_day = last_day - 1",
                "DELETE FROM archive WHERE number = 1",
                "DELETE FROM archive WHERE number = 2",
                "DELETE FROM archive_block WHERE archive = 1",
                "UPDATE archive_block SET ids = '{[1,2)}' WHERE archive = 2",
                "INSERT INTO archive_block VALUES (0, 99, 1, '{[1,100)}', '')",
                "UPDATE archive SET brought_back = true",
                "DELETE FROM posting WHERE amount = 3000",
                "UPDATE procedure SET version = 1 WHERE id = " + inReview.id())) {
            TestDatabase copy = database.copy();
            copy.tamper(edit);
            assertThat(Verifier.check(copy.address(), Rig.KEYS.audit(), null, (stage, done, total) -> {})
                            .findings())
                    .as(edit)
                    .anyMatch(finding -> finding.toLowerCase(Locale.ROOT).contains("archive"));
        }
    }

    @Test
    void aRunThatFailsHalfWayLosesNothing() throws IOException {
        List<String> before = history();
        for (String stage : List.of("Writing", "Removing")) {
            try (var failing = new Archiver(database.address(), Rig.KEYS.audit(), (at, done, total) -> {
                if (at.equals(stage)) {
                    throw new IllegalStateException("Cut off");
                }
            })) {
                failing.useFolder(folder);
                assertThatThrownBy(() -> failing.archiveBefore(MAY)).hasMessage("Cut off");
            }
            assertThat(rig.findings()).isEmpty();
        }

        assertThat(archive(MAY)).isEqualTo(new Archiver.Result(List.of(), 1));
        try (var archiver = archiver();
                Stream<Path> files = Files.list(folder)) {
            assertThat(files).hasSize(2);
            database.column("SELECT name FROM archive").forEach(archiver::bringBack);
        }
        assertThat(history()).isEqualTo(before);
    }

    @Test
    void itRefusesWhatIsNotSafe() throws IOException {
        assertThatThrownBy(() -> archive(LocalDate.parse("2027-05-11"))).hasMessageContaining("--before 2027-05-10");
        database.execute("INSERT INTO feed_follower (name, position, delivered) VALUES ('webhook:1', 2, 0)");
        assertThatThrownBy(() -> archive(MAY)).hasMessageContaining("webhook:1");
        database.execute("DELETE FROM feed_follower");
        database.tamper("UPDATE procedure SET amount = 1 WHERE id = " + first.id());
        assertThatThrownBy(() -> archive(MAY)).hasMessageContaining("`sluice verify` has findings");
        assertThat(folder).isEmptyDirectory();

        for (String table : List.of("procedure", "flow_run", "posting", "bank_message", "posting_0")) {
            assertThatThrownBy(() -> database.execute("SET sluice.archiving = on; DELETE FROM " + table))
                    .hasMessageContaining("append-only");
        }
    }

    @Test
    void anOlderAuditKeyStillOpensItsFiles() throws IOException {
        String name = archive(MAY).written().get(0).name();
        String newer = Secret.random().encoded();

        try (var archiver = new Archiver(
                database.address(),
                Secret.parse(newer + "," + Rig.KEYS.audit().encoded()),
                (stage, done, total) -> {})) {
            assertThat(archiver.bringBack(name)).isEqualTo(3);
        }
    }

    @Test
    void paymentsNeedNoNewPartitionAndOldOnesShrink() throws IOException {
        for (int more = 0; more < 100; more++) {
            paid(Rig.withdrawal(client, "1"));
        }
        database.execute("SELECT setval('record_id', 5000000000), setval('batch_id', 100000000)");
        rig.clock.advance(Duration.ofDays(63));
        paid(Rig.withdrawal(client, "1"));

        Rig.eventually(
                () -> {
                    database.execute("SELECT add_partitions()");
                    return database.number("SELECT count(*) FROM history_partition");
                },
                partitions -> partitions == 9);
        paid(Rig.withdrawal(client, "1"));
        sequenced();
        long before = database.number("SELECT pg_relation_size('posting_0')");

        assertThat(database.number("SELECT add_partitions()")).isZero();
        Rig.eventually(
                () -> {
                    archive(MAY.plusMonths(2));
                    return database.number("SELECT pg_relation_size('posting_0')");
                },
                after -> after < before / 2);
        assertThat(rig.findings()).isEmpty();
    }

    /** Files hold these by name. If this fails, raise BlockFormat.FORMAT, and have it convert the older rows. */
    @Test
    void theTablesHaveTheColumnsOfTheFirstFormat() {
        assertThat(ProcedureRows.TABLES.stream()
                        .map(table -> table + ": "
                                + database.column("""
                SELECT string_agg(column_name, ' ' ORDER BY column_name COLLATE "C") FROM information_schema.columns
                WHERE table_name = '%s'""".formatted(table)).get(0)))
                .containsExactly(
                        "procedure: account_id amount attention bank_account_id bank_ref_id biz_type business_key caller"
                                + " caller_address ccy channel created_at details fee id market payee_name progress reason"
                                + " reason_code revision source state trade_acc_id transaction_date transfer_ref_id updated_at"
                                + " user_id version",
                        "flow_run: attention batch_id created_at from_state later_seals later_states operator procedure_id"
                                + " reason_code remark review_id seal to_state version",
                        "posting: account_id amount available_after batch_id ccy created_at from_book frozen_after"
                                + " in_transit_after ordinal procedure_id to_book version",
                        "bank_message: created_at kind procedure_id received result revision sent",
                        "funds_step: account_id amount ccy created_at freeze_id id kind number outcome procedure_id reason");
    }

    private Procedure paid(Withdraw withdrawal) {
        return rig.awaitState(rig.run(withdrawal).value().id(), State.TRANSFER_DONE);
    }

    private NightlyCheck.Outcome night() {
        return NightlyCheck.run(database.address(), Rig.KEYS.audit(), rig.clock.instant(), NightlyCheck.SLICE);
    }

    private void sequenced() {
        Rig.eventually(() -> database.number("SELECT count(*) FROM batch WHERE position IS NULL"), left -> left == 0);
    }

    private void report(BankResult result) {
        rig.node
                .inboxes()
                .of(ScriptedBank.NAME)
                .store(new Notice.Status(first.voucher().bankRef(), BankAnswer.of(result, null)))
                .block();
    }

    private Archiver archiver() {
        return new Archiver(database.address(), Rig.KEYS.audit(), (stage, done, total) -> {});
    }

    private Archiver.Result archive(LocalDate before) throws IOException {
        try (var archiver = archiver()) {
            archiver.useFolder(folder);
            return archiver.archiveBefore(before);
        }
    }

    private Path file(Archive archive) {
        return Archive.file(folder, archive.name());
    }

    private List<String> history() {
        return ProcedureRows.TABLES.stream()
                .flatMap(table -> database.column("SELECT stored::text FROM " + table + " stored ORDER BY 1").stream())
                .toList();
    }
}

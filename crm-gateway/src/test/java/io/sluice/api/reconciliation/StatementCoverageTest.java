package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.api.reconciliation.BankFiles.Movement;
import io.sluice.sandbox.Api;
import io.sluice.storage.sql.BulkSession;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Whose account a file is of, and for what time it speaks. */
class StatementCoverageTest extends StatementSteps {
    private static final Movement FIRST = new Movement(70, 70, LocalTime.of(9, 0, 5), "", "ONE", "CHAN", "FPS");
    private static final Movement SECOND = new Movement(5, 75, LocalTime.of(9, 30, 5), "", "TWO", "LEE", "FPS");

    @BeforeAll
    static void start() throws IOException {
        start(
                List.of("pages", "today", "stale", "intraday", "own", "days", "locked", "free", "apart"),
                "--sluice.channels.own.payer-account=004-123456-001",
                "--sluice.channels.own.statement-ignored-accounts=777888999");
    }

    @Test
    void aPageSpeaksForNothingUntilItsOtherPagesHaveCome() {
        LocalDate day = today();
        Stream.of("ONE 70.00", "TWO 5.00", "LOST 1.00")
                .forEach(one -> deposit("pages", one.split(" ", -1)[0], one.split(" ", -1)[1]));
        nextDayAt(10, 0);
        var bank = new BankFiles(day, false);

        JsonNode last = upload("pages", day, bank.mt940(List.of(SECOND), 2, true));
        assertThat(last.hasNonNull("speaks_until")).isFalse();
        assertThat(last.get("balances")).isEmpty();
        assertThat(openDifferences("pages")).isEmpty();

        JsonNode first = upload("pages", day, bank.mt940(List.of(FIRST), 1, false));
        assertThat(first.at("/balances/0/closing").asString()).isEqualTo("75.00");
        assertThat(openDifferences("pages")).containsExactly("book_only LOST");

        sandbox.supervisor1
                .post("/v1/reconciliations/" + id(last) + "/actions/retract", body("remark", "Wrong"))
                .expect(200);
        assertThat(openDifferences("pages")).isEmpty();
    }

    @Test
    void todaysStatementSpeaksUpToItsLastLineUnlessItSaysMore() {
        deposit("today", "EARLY", "1.00");
        sandbox.advance(Duration.ofMinutes(10));
        deposit("today", "SHOWN", "2.00");
        String file = HEADER + sandbox.now().toLocalDateTime().withNano(0) + ",SHOWN,2.00,HKD,,\n";
        sandbox.advance(Duration.ofMinutes(10));
        deposit("today", "SINCE", "3.00");
        sandbox.advance(Duration.ofMinutes(10));

        post("today", today(), file).expect(201);
        assertThat(openDifferences("today")).containsExactly("book_only EARLY");

        post("today", today(), "Exported at " + today() + " 10:25\n" + file).expect(201);
        assertThat(openDifferences("today")).containsExactlyInAnyOrder("book_only EARLY", "book_only SINCE");
    }

    @Test
    void aStatementMadeYesterdayMorningDoesNotSpeakForTheAfternoon() {
        LocalDate day = today();
        deposit("stale", "ONE", "70.00");
        sandbox.advance(Duration.ofHours(2));
        deposit("stale", "LATER", "1.00");
        nextDayAt(10, 0);
        String file = new BankFiles(day, false).camt053(List.of(FIRST), 1, true, true);

        JsonNode run = post("stale", day, file.replace("<Acct>", "<CreDtTm>" + day + "T03:00:00Z</CreDtTm><Acct>"))
                .expect(201);

        assertThat(run.get("speaks_until").asString()).startsWith(day + "T11:00");
        assertThat(openDifferences("stale")).isEmpty();
    }

    @Test
    void aReconciliationDoesNotListAnEarlierDaysOpenDifferences() {
        deposit("apart", "SHORT", "70.00");
        assertThat(differences(upload("apart", today(), HEADER + line("SHORT", "60.00"))))
                .containsExactly("amount_mismatch SHORT");
        nextDayAt(10, 0);

        assertThat(differences(upload("apart", today(), HEADER + line("STRAY", "1.00"))))
                .containsExactly("bank_only STRAY");
    }

    @Test
    void anIntradayReportProvesNothingByLeavingSomethingOut() {
        LocalDate day = today();
        deposit("intraday", "ONE", "70.00");
        deposit("intraday", "TWO", "5.00");
        nextDayAt(10, 0);
        var bank = new BankFiles(day, false);

        for (String report : List.of(
                bank.mt942(List.of(FIRST), "A"),
                bank.mt910(FIRST, "B1"),
                bank.camt052(List.of(FIRST), "C", true),
                bank.camt054(List.of(FIRST), "D", true))) {
            assertThat(upload("intraday", day, report).get("matched").asInt()).isEqualTo(1);
        }

        assertThat(openCases("intraday")).isEmpty();
    }

    @Test
    void anotherAccountsOrAnotherDaysFileIsRefused() {
        String file = new BankFiles(today(), false).mt940(List.of(FIRST), 1, true);

        Api.Reply stranger = post("own", today(), file.replace(BankFiles.ACCOUNT, "004999999002"));
        stranger.refused(422, "invalid_request");
        assertThat(stranger.text()).contains("****9002", "statement-accounts").doesNotContain("999999");
        Api.Reply otherDay = post("own", today().minusDays(1), file);
        otherDay.refused(422, "invalid_request");
        assertThat(otherDay.text()).contains("It is of " + today());
        assertThat(post("own", today(), file + file.replace(BankFiles.ACCOUNT, "777888999"))
                        .expect(201)
                        .get("lines")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void theLatestDaysBalanceCountsWhateverTheOrder() {
        LocalDate day = today().minusDays(1);
        String newestFirst = new BankFiles(day, false).mt940(List.of(SECOND), 1, true)
                + new BankFiles(day.minusDays(1), false).mt940(List.of(FIRST), 1, true);

        assertThat(upload("days", day, newestFirst).at("/balances/0/closing").asString())
                .isEqualTo("75.00");
    }

    @Test
    void aPreviewShowsWhatWasReadAndStoresNothing() {
        String file =
                "Account no: 004123456001\nDate,Description,Deposit,Withdrawal\n03/02/2026,From 6225880100001234,500.00,\n04/02/2026,Rent,,100.00\n";
        long before = sandbox.database().number("SELECT count(*) FROM reconciliation");

        JsonNode preview = sandbox.operator1
                .post("/v1/statement-previews?channel=own&profile=hang-seng", file)
                .expect(200);

        assertThat(Stream.of(
                                "/from",
                                "/date",
                                "/statements/0/account",
                                "/statements/0/credits",
                                "/statements/0/debits",
                                "/first_entries/0/narrative")
                        .map(path -> preview.at(path).asString()))
                .containsExactly("2026-02-03", "2026-02-04", "****6001", "500.00", "100.00", "From ****1234");
        assertThat(sandbox.database().number("SELECT count(*) FROM reconciliation"))
                .isEqualTo(before);
        sandbox.operator1
                .post("/v1/statement-previews?channel=own&profile=nobank", file)
                .refused(422, "invalid_request");
    }

    @Test
    void uploadsThatWaitForOneChannelsLockLeaveTheOthersFree() {
        String file = HEADER + line("A1", "1.00");
        LocalDate day = today();
        var callers = Executors.newCachedThreadPool();
        List<CompletableFuture<JsonNode>> waiting;
        try (var holding = new BulkSession(demo.node().database().address())) {
            holding.execute("SELECT pg_advisory_lock(hashtext('reconcile'), hashtext('locked'))");
            waiting = Stream.generate(() -> CompletableFuture.supplyAsync(
                            () -> uploadBytes("locked", day, file.getBytes(UTF_8)), callers))
                    .limit(5)
                    .toList();
            callers.shutdown();

            Stream.of(1, 0, 0)
                    .forEach(fresh -> assertThat(
                                    upload("free", day, file).get("new_lines").asInt())
                            .isEqualTo(fresh));
            assertThat(waiting).noneMatch(CompletableFuture::isDone);
        }
        assertThat(waiting.stream()
                        .mapToInt(run -> run.join().get("new_lines").asInt())
                        .sum())
                .isEqualTo(1);
    }

    /** With no word on when it was downloaded. */
    private static Api.Reply post(String channel, LocalDate day, String file) {
        return sandbox.operator1.post(
                "/v1/reconciliations?channel=" + channel + "&date=" + day, file, "Prefer", "wait=30");
    }
}

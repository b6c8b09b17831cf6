package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ArchiveCommandTest {
    @TempDir
    Path folder;

    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final SoftAssertions softly = new SoftAssertions();

    @Test
    void everyQuestionIsAnsweredAsBeforeOrNamesTheArchiveToBringBack() throws IOException {
        Path files = Files.createDirectory(folder.resolve("archive"));
        try (var sluice = new Deployment(folder, database.address())) {
            sluice.settings.keySet().removeIf(name -> name.startsWith("sluice.channels."));
            sluice.start(clock);
            Api service = sluice.as(Role.SERVICE);
            Api operator = sluice.as(Role.OPERATOR);
            String payer = Sandbox.account(service, "payer");
            String payee = Sandbox.account(service, "payee");
            String deposit = id(service.create("/v1/deposits", Sandbox.arrival(payer, "1000", "DEP-100001")));
            String bounced = id(service.create("/v1/deposits", Sandbox.arrival(payer, "55", "DEP-100002")));
            String held = id(service.create(
                    "/v1/deposits",
                    Sandbox.arrival(
                            payer,
                            "5",
                            "DEP-100003",
                            "deposit_type",
                            "NORMAL_HOLD",
                            "hold_type",
                            "EXCHANGE",
                            "apply_id",
                            "A".repeat(32))));
            Map<String, Object> order =
                    body("from_account_id", payer, "to_account_id", payee, "amount", "30", "ccy", "HKD");
            String transfer = id(service.create("/v1/transfers", Api.with(order, "order_id", "order-1")));
            String refundable = id(service.create("/v1/transfers", order));
            String march =
                    id(upload(operator, "2027-03-01", "DEP-100001,1000.00", "DEP-100002,55.00", "DEP-100003,5.00")
                            .expect(201));
            clock.advance(Duration.ofDays(70));
            service.create("/v1/transfers", order);
            Rig.eventually(
                    () -> database.number("SELECT count(*) FROM batch WHERE position IS NULL"), left -> left == 0);

            List<String> stillAnswered = List.of(
                    "/v1/trial-balance?date=2027-03-31",
                    "/v1/trial-balance",
                    "/v1/balances.csv?date=2027-04-15",
                    "/v1/client-money?date=2027-03-31",
                    "/v1/house-accounts?date=2027-03-01",
                    "/v1/accounts/" + payee + "/entries?from=2027-04-01",
                    "/v1/procedures.csv?created_from=2027-04-02T00:00:00Z",
                    "/v1/procedures.csv?status=pending",
                    "/v1/procedures/" + deposit + "/flows",
                    "/v1/procedures/" + deposit + "/postings",
                    "/v1/order-trace?order_id=order-1");
            List<String> needTheArchive = List.of(
                    "/v1/trial-balance?date=2027-03-01",
                    "/v1/client-money?date=2027-03-01",
                    "/v1/balances.csv?date=2027-03-01",
                    "/v1/general-ledger.csv?date=2027-03-01",
                    "/v1/accounts/" + payee + "/balance?date=2027-03-01",
                    "/v1/accounts/" + payee + "/entries?from=2027-03-01",
                    "/v1/accounts/" + payee + "/entries.csv?to=2027-03-15",
                    "/v1/house-accounts/bank:manual/entries?to=2027-03-31");
            List<String> answers = read(operator, stillAnswered);
            List<String> archivedAnswers = read(operator, needTheArchive);

            assertThat(sluice.run("archive", "--before=2027-04-01")).contains("2 sluice: Say with --folder");
            assertThat(sluice.run("archive", "--before=2027-04-01", "--folder=" + files))
                    .isEqualTo("0");
            String name = database.column("SELECT name FROM archive").get(0);
            assertThat(sluice.printed.toString()).contains(name, "4 Procedures have left the database.");
            softly.assertThat(database.column("SELECT id FROM procedure"))
                    .hasSize(2)
                    .contains(held);

            for (String path : List.of(
                    "/v1/events?after=0", "/v1/procedures.csv", "/v1/procedures?created_from=2027-03-01T00:00:00Z")) {
                namesIt(operator.send("GET", path, null), name);
            }
            needTheArchive.forEach(path -> namesIt(operator.send("GET", path, null), name));
            namesIt(upload(operator, "2027-03-01", "DEP-100001,1000.00"), name);
            namesIt(
                    sluice.as(Role.SUPERVISOR)
                            .post("/v1/reconciliations/" + march + "/actions/retract", body("remark", "Wrong")),
                    name);
            softly.assertThat(operator.get("/v1/procedures")
                            .path("archived_through")
                            .asString())
                    .isEqualTo("2027-03-31");
            JsonNode statement = operator.get("/v1/accounts/" + payee + "/entries");
            softly.assertThat(statement.get("from").asString() + " "
                            + statement.get("opening_balance").asString())
                    .isEqualTo("2027-04-01 60.00");
            softly.assertThat(read(operator, stillAnswered)).isEqualTo(answers);
            softly.assertThat(operator.get("/v1/procedures/" + transfer)
                            .path("archive")
                            .asString())
                    .isEqualTo(name);

            assertThat(sluice.run("archive", "--before=2027-04-01")).isEqualTo("0");
            softly.assertThat(operator.list("/v1/procedures?reference=DEP-100001"))
                    .extracting(Sandbox::id)
                    .containsExactly(deposit);
            softly.assertThat(operator.get("/v1/search?q=order-1")
                            .get("procedures")
                            .valueStream())
                    .extracting(Sandbox::id)
                    .containsExactly(transfer);

            assertThat(sluice.run("archive", "--bring-back=" + name)).isEqualTo("0");
            softly.assertThat(read(operator, needTheArchive)).isEqualTo(archivedAnswers);
            assertThat(sluice.run("archive", "--put-away=" + name)).isEqualTo("0");

            service.create("/v1/refunds", body("procedure_id", refundable, "amount", "30"));
            upload(operator, "2027-05-10", "DEP-100002,-55.00").expect(201);
            softly.assertThat(database.column("SELECT procedure_id FROM statement_line WHERE amount < 0"))
                    .containsExactly(bounced);
            softly.assertThat(operator.list("/v1/cases?procedure_id=" + bounced))
                    .hasSize(1);
            softly.assertThat(sluice.run("archive", "--before=2027-04-01")).isEqualTo("0");
            softly.assertThat(sluice.run("verify"))
                    .as(sluice.printed.toString())
                    .isEqualTo("0");
        }
        softly.assertAll();
    }

    private void namesIt(Api.Reply reply, String name) {
        softly.assertThat(reply.status()).as(reply.text()).isEqualTo(409);
        softly.assertThat(reply.text()).contains(name);
    }

    private static List<String> read(Api who, List<String> paths) {
        return paths.stream()
                .map(path -> who.send("GET", path, null))
                .peek(reply -> assertThat(reply.status()).as(reply.text()).isEqualTo(200))
                .map(Api.Reply::text)
                .toList();
    }

    /** Each line is a reference and an amount. */
    private static Api.Reply upload(Api who, String day, String... lines) {
        var file = new StringBuilder("date,reference,amount,currency\n");
        for (String line : lines) {
            file.append(day).append(',').append(line).append(",HKD\n");
        }
        return who.post(
                "/v1/reconciliations?channel=manual&date=" + day,
                file.toString(),
                "Content-Type",
                "text/csv",
                "Prefer",
                "wait=30");
    }
}

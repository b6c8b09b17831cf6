package io.sluice.api.procedures;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.SimulatedBanks;
import io.sluice.demo.Demo;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/**
 * Each thing that a simulated bank can do, on every channel, from the request to the bank's own book. All the transfers
 * start before the first is looked at, so that the sockets' time-outs pass together.
 */
class BankBehavioursTest {
    private static final Duration STEP = Duration.ofSeconds(10);

    /** The request, the account number's ending, the end, what is then available, and the bank's book. */
    private static final String TABLE = """
            withdrawals 1234 end_ok/transfer_done      900.00  paid     1
            withdrawals 0001 end_reject/               1000.00 refused  1
            withdrawals 0002 end_ok/transfer_done      900.00  paid     1
            withdrawals 0003 end_ok/transfer_done      900.00  paid     1
            withdrawals 0004 end_ok/transfer_done      900.00  paid     1
            withdrawals 0005 end_reverse/transfer_done 1000.00 returned 1
            withdrawals 0006 end_ok/transfer_done      900.00  paid     1
            withdrawals 0007 end_reject/               1000.00 returned 1
            withdrawals 0008 end_ok/transfer_done      900.00  paid     3
            deposits    1234 end_ok/deposit_ok         1100.00 paid     1
            deposits    0001 end_reject/               1000.00 refused  1
            deposits    0002 end_ok/deposit_ok         1100.00 paid     1
            deposits    0003 end_ok/deposit_ok         1100.00 paid     1
            deposits    0004 end_ok/deposit_ok         1100.00 paid     1
            deposits    0005 end_reverse/deposit_ok    1000.00 returned 1
            deposits    0006 end_ok/deposit_ok         1100.00 paid     1
            deposits    0007 end_reject/               1000.00 returned 1
            deposits    0008 end_ok/deposit_ok         1100.00 paid     3
            """;

    private record Row(
            String channel, String kind, String ending, String end, String available, String atBank, int submissions) {}

    @TestFactory
    List<DynamicTest> whereTheBanksDeduplicate() {
        Sandbox sandbox = Sandbox.shared();
        return rows().map(row -> start(sandbox, row, true)).toList();
    }

    @TestFactory
    Stream<DynamicTest> whereTheyDoNot(@TempDir Path folder) throws IOException {
        List<String> settings = SimulatedBanks.NAMES.stream()
                .flatMap(channel -> Stream.of("deduplicates=false", "deposit-polls=3", "deposit-poll-interval=3s")
                        .map(setting -> "--sluice.channels." + channel + "." + setting))
                .toList();
        var demo = new Demo(new Demo.Options(folder, 0, Instant.parse("2026-03-02T02:00:00Z"), false, settings));
        var sandbox = new Sandbox(folder);
        var verified = DynamicTest.dynamicTest(
                "the books hold", () -> assertThat(sandbox.findings()).isEmpty());
        return Stream.concat(rows().map(row -> start(sandbox, row, false)).toList().stream(), Stream.of(verified))
                .onClose(demo::close);
    }

    private static Stream<Row> rows() {
        return SimulatedBanks.NAMES.stream()
                .flatMap(channel -> TABLE.lines()
                        .map(line -> line.split(" +"))
                        .map(cells -> new Row(
                                channel, cells[0], cells[1], cells[2], cells[3], cells[4], Integer.parseInt(cells[5]))))
                .filter(row -> row.kind().equals("deposits") || !row.channel().endsWith("_edda"));
    }

    private static DynamicTest start(Sandbox sandbox, Row row, boolean deduplicates) {
        Holder holder = sandbox.holder(row.channel(), row.ending(), "1000.00");
        JsonNode procedure = sandbox.start("/v1/" + row.kind(), holder.amount("100.00"));
        return DynamicTest.dynamicTest(row.channel() + " " + row.kind() + " " + row.ending(), () -> {
            if (row.ending().equals("0004") && !deduplicates) {
                isNeverSentAgain(sandbox, row, holder, procedure);
            } else {
                endsAsTheBankSays(sandbox, row, holder, procedure);
            }
        });
    }

    private static void endsAsTheBankSays(Sandbox sandbox, Row row, Holder holder, JsonNode procedure) {
        if (row.ending().equals("0003")) {
            Rig.eventually(() -> messages(sandbox, procedure), kept -> kept.contains("PROCESSING"));
            assertThat(state(sandbox.reread(procedure))).doesNotStartWith("end");
            assertThat(procedure.get("expected_date").asString().replace("-", ""))
                    .isEqualTo(procedure.get("transaction_date").asString());
            String resolve = "/sandbox/banks/%s/transfers/%s/resolve"
                    .formatted(row.channel(), procedure.get("bank_ref_id").asString());
            sandbox.admin.post(resolve, body("outcome", "paid")).expect(200);
        }

        sandbox.advanceUntil(procedure, STEP, now -> state(now).equals(row.end()));

        assertThat(sandbox.balance(holder)).as(row.toString()).isEqualTo(row.available() + "/0.00/0.00");
        assertThat(sandbox.atBank(procedure)).as(row.toString()).singleElement().satisfies(booking -> {
            assertThat(booking.get("state").asString()).isEqualTo(row.atBank());
            assertThat(booking.get("submissions").asInt()).isEqualTo(row.submissions());
        });
        assertThat(messages(sandbox, procedure)).contains("****" + row.ending()).doesNotContain("77665544");
    }

    /** The first request may yet arrive, so the money stays put and a person is called. */
    private static void isNeverSentAgain(Sandbox sandbox, Row row, Holder holder, JsonNode procedure) {
        sandbox.advanceUntil(
                procedure,
                STEP,
                now -> now.get("attention").asString("").equals("outcome_unknown")
                        && messages(sandbox, procedure).contains("NOT_FOUND"));

        assertThat(sandbox.balance(holder))
                .isEqualTo(row.kind().equals("deposits") ? "1000.00/0.00/0.00" : "900.00/0.00/100.00");
        assertThat(sandbox.atBank(procedure)).isEmpty();
    }

    private static String messages(Sandbox sandbox, JsonNode procedure) {
        return sandbox.viewer
                .get("/v1/procedures/" + id(procedure) + "/bank-messages")
                .toString();
    }
}

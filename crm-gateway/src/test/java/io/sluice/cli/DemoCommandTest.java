package io.sluice.cli;

import static io.sluice.sandbox.Sandbox.state;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.database.DatabaseAddress;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.JsonNode;

class DemoCommandTest {
    @TempDir
    Path folder;

    @Test
    void aDemoIsUsedKilledAndCarriedOn() throws Exception {
        Sandbox.Holder holder;
        List<JsonNode> acknowledged;
        OffsetDateTime beforeKill;
        // So few calls that most withdrawals are still open at the kill, however quick the machine is.
        try (Running first =
                demo("--sluice.channels.airstar.calls-per-second=10").untilReady()) {
            var sandbox = new Sandbox(folder.resolve("data"));
            isPrivateAndDurable(sandbox);
            assertThat(printedCurl(first)).contains("\"status\":\"end_ok\"");
            assertThat(Running.toEnd(folder, Map.of(), "demo", "--data-dir=data", "--port=0"))
                    .matches("2 sluice: .* in use .*");

            // This bank account's answers are lost, so each withdrawal takes a second call.
            holder = sandbox.holder("airstar", "0002", "1000.00");
            acknowledged = Flux.range(0, 400)
                    .flatMap(
                            n -> Mono.fromCallable(() -> sandbox.start("/v1/withdrawals", holder.amount("1.25")))
                                    .subscribeOn(Schedulers.boundedElastic()),
                            16)
                    .collectList()
                    .block();
            beforeKill = sandbox.now();
            first.kill();
            assertThat(sandbox.database().number("SELECT count(*) FROM procedure WHERE state NOT LIKE 'end%'"))
                    .isGreaterThan(100);
        }

        try (Running second = demo().untilReady()) {
            var sandbox = new Sandbox(folder.resolve("data"));
            assertThat(sandbox.now()).isAfter(beforeKill);
            sandbox.advanceUntil(
                    acknowledged.get(0),
                    Duration.ofSeconds(2),
                    any -> sandbox.balance(holder).equals("500.00/0.00/0.00"));
            Map<String, List<JsonNode>> book = sandbox.admin.list("/sandbox/banks/airstar/transfers").stream()
                    .collect(Collectors.groupingBy(
                            booking -> booking.get("reference").asString()));
            assertThat(acknowledged)
                    .allSatisfy(procedure -> assertThat(
                                    book.get(procedure.get("bank_ref_id").asString()))
                            .singleElement()
                            .matches(booking -> booking.get("state").asString().equals("paid")
                                    && booking.get("submissions").asInt() == 1));

            waitsOutTheLunarNewYear(sandbox);
            verifyNamesAnEditedRemark(sandbox, acknowledged.get(0));
            try (Listening stream = sandbox.viewer.listen("/v1/events")) {
                second.close();
                assertThat(stream.ended()).succeedsWithin(Duration.ofSeconds(5));
            }
            assertThat(second.output()).doesNotContain("77665544", "Exception");
        }
        assertThat(folder.resolve("data/postgres/data/postmaster.pid")).doesNotExist();
    }

    private Running demo(String... settings) throws IOException {
        Stream<String> usual =
                Stream.of("demo", "--data-dir=data", "--port=0", "--no-traffic", "--clock=2027-02-04T10:00:00+08:00");
        return new Running(
                folder,
                Map.of("SERVER_ADDRESS", "0.0.0.0"),
                Stream.concat(usual, Stream.of(settings)).toArray(String[]::new));
    }

    private void isPrivateAndDurable(Sandbox sandbox) throws IOException {
        DatabaseAddress real = sandbox.database().address();
        var guess = new DatabaseAddress(real.host(), real.port(), real.database(), real.user(), "guess", "disable");

        assertThat(Files.getPosixFilePermissions(sandbox.folder.resolve("demo.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThatThrownBy(guess::connect).hasMessageContaining("password authentication failed");
        assertThat(
                        sandbox.database()
                                .column(
                                        "SELECT setting FROM pg_settings WHERE name IN ('fsync', 'synchronous_commit', 'listen_addresses') ORDER BY name"))
                .containsExactly("on", "127.0.0.1", "on");
    }

    private static String printedCurl(Running demo) throws IOException {
        String line = demo.output()
                .lines()
                .filter(printed -> printed.contains("/v1/withdrawals"))
                .findFirst()
                .orElseThrow();
        return new String(
                new ProcessBuilder("sh", "-c", line).start().getInputStream().readAllBytes(), UTF_8);
    }

    private static void waitsOutTheLunarNewYear(Sandbox sandbox) {
        Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
        sandbox.moveTo(OffsetDateTime.parse("2027-02-05T18:00:00+08:00"));
        JsonNode waiting = sandbox.withdraw(holder, "100.00");
        assertThat(state(waiting) + " " + waiting.get("transaction_date").asString())
                .isEqualTo("pending/move_next 20270210");

        sandbox.moveTo(OffsetDateTime.parse("2027-02-09T23:00:00+08:00"));
        assertThat(state(sandbox.withdraw(holder, "1.00"))).isEqualTo("pending/move_next");
        assertThat(sandbox.balance(holder)).isEqualTo("899.00/101.00/0.00");
        assertThat(sandbox.atBank(waiting)).isEmpty();

        sandbox.moveTo(OffsetDateTime.parse("2027-02-10T00:00:00+08:00"));
        assertThat(sandbox.awaitState(waiting, "end_ok/transfer_done")
                        .get("updated_at")
                        .asString())
                .startsWith("2027-02-10");
    }

    private void verifyNamesAnEditedRemark(Sandbox sandbox, JsonNode procedure) throws IOException {
        assertThat(Running.toEnd(folder, Map.of(), "verify", "--data-dir=data", "--export-head=head.json"))
                .startsWith("0 ")
                .contains("OK");

        sandbox.database()
                .tamper("UPDATE flow_run SET remark = 'Edited' WHERE version = 1 AND procedure_id = "
                        + Sandbox.id(procedure));

        assertThat(Running.toEnd(folder, Map.of(), "verify", "--data-dir=data", "--head=head.json"))
                .startsWith("1 ")
                .contains("Procedure " + Sandbox.id(procedure) + ": Flow 1");
    }
}

package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A demo of its own, with a manual channel for each test, since a statement speaks for everything on its channel. */
abstract class FileSteps {
    @TempDir
    static Path folder;

    static Demo demo;
    static Sandbox sandbox;

    private static int channels;

    String channel;
    Sandbox.Holder holder;

    static void start(int tests) throws IOException {
        List<String> settings = new ArrayList<>(List.of("--sluice.timings.manual-wait=0s"));
        for (int number = 0; number < tests; number++) {
            String at = "--sluice.channels.bank" + number + ".";
            settings.addAll(List.of(
                    at + "kind=manual",
                    at + "scheme=fps",
                    at + "payer-name=Firm",
                    at + "payer-account=123456001",
                    at + "payer-bank=004"));
        }
        channels = 0;
        demo = new Demo(new Demo.Options(folder, 0, Instant.parse("2026-03-02T02:00:00Z"), false, settings));
        sandbox = new Sandbox(folder);
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    @BeforeEach
    void takeAChannel() {
        while (sandbox.now().getHour() != 10 || sandbox.now().getDayOfWeek().getValue() > 4) {
            nextDayAt(10);
        }
        channel = "bank" + channels++;
        holder = sandbox.holder("manual", "1234", "1000.00");
    }

    JsonNode file(String... amounts) {
        Stream.of(amounts).forEach(amount -> sandbox.withdraw(holder, amount, "channel", channel));
        return sandbox.operator1.create("/v1/payment-files", body("channel", channel, "remark", "Today"));
    }

    /** The file's state, and then each payment's. */
    static String states(JsonNode file) {
        JsonNode now = sandbox.viewer.get("/v1/payment-files/" + id(file));
        return now.get("state").asString() + ": "
                + String.join(" ", now.get("payments").findValuesAsString("state"));
    }

    static String reference(JsonNode file, int place) {
        return file.get("payments").get(place).get("bank_ref_id").asString();
    }

    static JsonNode withdrawal(JsonNode file, int place) {
        return sandbox.viewer.get("/v1/procedures/"
                + file.get("payments").get(place).get("procedure_id").asString());
    }

    /** The kinds of the cases that this channel has had, open or not. */
    List<String> cases(String query) {
        return sandbox.viewer.list("/v1/cases?limit=1000" + query).stream()
                .filter(found -> found.path("channel").asString("").equals(channel))
                .map(found -> found.get("kind").asString())
                .toList();
    }

    List<String> openCases() {
        return cases("&state=open");
    }

    JsonNode statement(Api who, LocalDate day, String text) {
        return who.post(
                        "/v1/reconciliations?channel=" + channel + "&date=" + day,
                        text.getBytes(UTF_8),
                        "Prefer",
                        "wait=60")
                .expect(201);
    }

    /** Each line is a reference and an amount. */
    static String csv(LocalDate day, String... lines) {
        return Stream.of(lines)
                .map(line -> day + "," + line + ",HKD\n")
                .collect(Collectors.joining("", "date,reference,amount,currency\n", ""));
    }

    /** The last argument is what follows the group's part. */
    Api.Reply report(Api who, JsonNode file, String ofFile, String blocks) {
        String xml = """
                <Document xmlns="urn:iso:std:iso:20022:tech:xsd:pain.002.001.10"><CstmrPmtStsRpt><GrpHdr><MsgId>R</MsgId></GrpHdr>
                <OrgnlGrpInfAndSts><OrgnlMsgId>%s</OrgnlMsgId>%s</OrgnlGrpInfAndSts>%s</CstmrPmtStsRpt></Document>""".formatted(file.get("message_id").asString(), status("GrpSts", ofFile), blocks);
        return who.post("/v1/status-reports?channel=" + channel, xml.getBytes(UTF_8));
    }

    /** Each status is a code and perhaps a reason, or is empty. Those of payments are in the file's order. */
    static String block(JsonNode file, String ofBlock, String... ofPayments) {
        return IntStream.range(0, ofPayments.length)
                .filter(place -> !ofPayments[place].isEmpty())
                .mapToObj(place -> "<TxInfAndSts><OrgnlEndToEndId>%s</OrgnlEndToEndId>%s</TxInfAndSts>"
                        .formatted(reference(file, place), status("TxSts", ofPayments[place])))
                .collect(Collectors.joining(
                        "",
                        "<OrgnlPmtInfAndSts><OrgnlPmtInfId>"
                                + file.get("message_id").asString() + "01</OrgnlPmtInfId>"
                                + status("PmtInfSts", ofBlock),
                        "</OrgnlPmtInfAndSts>"));
    }

    static LocalDate today() {
        return sandbox.now().toLocalDate();
    }

    static void nextDayAt(int hour) {
        sandbox.moveTo(sandbox.now().plusDays(1).withHour(hour).withMinute(0));
    }

    private static String status(String element, String said) {
        String[] parts = said.split(" ", -1);
        return said.isEmpty()
                ? ""
                : "<%1$s>%2$s</%1$s>".formatted(element, parts[0])
                        + (parts.length == 1
                                ? ""
                                : "<StsRsnInf><Rsn><Cd>%s</Cd></Rsn><AddtlInf>About 776655441234</AddtlInf></StsRsnInf>"
                                        .formatted(parts[1]));
    }
}

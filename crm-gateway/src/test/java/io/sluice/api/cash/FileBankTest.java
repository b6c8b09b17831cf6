package io.sluice.api.cash;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SftpDoor;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.demo.Demo;
import io.sluice.rules.procedure.State;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** The demo's {@code filebank}, which here pays whatever it is sent, however often. */
class FileBankTest {
    private static final String CHANNEL = SimulatedFileBank.NAME;
    private static final Duration STEP = Duration.ofSeconds(2);

    @TempDir
    static Path folder;

    private static Demo demo;
    private static Sandbox sandbox;
    private static SimulatedFileBank bank;

    @BeforeAll
    static void start() throws IOException {
        demo = new Demo(new Demo.Options(
                folder,
                0,
                Instant.parse("2026-03-02T02:00:00Z"),
                false,
                List.of("--sluice.channels.filebank.deduplicates=false")));
        sandbox = new Sandbox(folder);
        bank = (SimulatedFileBank) demo.banks().find(CHANNEL).orElseThrow();
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    @AfterEach
    void leaveTheLineAlone() {
        bank.listener().interfere((step, user) -> false);
    }

    @Test
    void everyBehaviourReachesItsEndWithNoPersonAndTheNextStatementAgrees() {
        Map<Behaviour, JsonNode> sent = new EnumMap<>(Behaviour.class);
        for (Behaviour behaviour : Behaviour.values()) {
            sent.put(behaviour, withdraw(sandbox.holder(CHANNEL, behaviour.ending(), "100.00")));
        }
        JsonNode slow = sent.get(Behaviour.KEEPS_PROCESSING);
        sandbox.advanceUntil(slow, STEP, now -> !sandbox.atBank(now).isEmpty());
        sandbox.admin
                .post(
                        "/sandbox/banks/filebank/transfers/"
                                + slow.get("bank_ref_id").asString() + "/resolve",
                        body("outcome", "paid"))
                .expect(200);

        sent.forEach((behaviour, withdrawal) -> until(
                withdrawal,
                switch (behaviour) {
                    case REFUSES -> State.REJECTED;
                    case RETURNS, TAKES_AND_FAILS -> State.TRANSFER_REVERSED;
                    default -> State.TRANSFER_DONE;
                }));
        LocalDate day = sandbox.now().toLocalDate();
        sandbox.moveTo(sandbox.now().plusDays(1).withHour(10));
        JsonNode statement = Rig.eventually(
                () -> sandbox.viewer
                        .list("/v1/reconciliations?channel=filebank&date=" + day)
                        .get(0),
                run -> run.get("state").asString().equals("done")
                        && !run.path("balances").isEmpty());

        assertThat(statement.get("difference_count").asInt()).isZero();
        assertThat(statement.get("file_name").asString()).contains(".xml");
        sent.values()
                .forEach(withdrawal -> assertThat(sandbox.cases(withdrawal)).isEmpty());
        assertThat(openCases()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(SftpDoor.Step.class)
    void aCutAtAnyStepPaysOnce(SftpDoor.Step where) {
        var cuts = new AtomicInteger();
        Sandbox.Holder holder = sandbox.holder(CHANNEL, "1234", "100.00");
        bank.listener().interfere((step, user) -> step == where && cuts.incrementAndGet() <= 2);

        JsonNode paid = until(withdraw(holder), State.TRANSFER_DONE);

        assertThat(cuts).hasPositiveValue();
        assertThat(sandbox.atBank(paid)).hasSize(1);
        assertThat(sandbox.cases(paid)).isEmpty();
        sandbox.supervisor1
                .send(
                        "GET",
                        "/v1/payment-files/" + paid.get("payment_file_id").asString() + "/pain.001.001.09.xml",
                        null)
                .refused(409, "illegal_transition");
    }

    @Test
    void whatIsGivenBackWhileItsFileIsStuckIsWithheldAndTheRestIsPaid() {
        var refusals = new AtomicInteger();
        Sandbox.Holder holder = sandbox.holder(CHANNEL, "1234", "100.00");
        bank.listener()
                .interfere((step, user) -> step == SftpDoor.Step.BEFORE_RENAME && refusals.incrementAndGet() > 0);
        pause("pause");
        JsonNode stopped = withdraw(holder);
        JsonNode going = withdraw(holder);
        pause("resume");
        sandbox.advanceUntil(
                stopped,
                Duration.ofSeconds(30),
                now -> refusals.get() > 0 && openCases().contains("not_sent"));

        String forged =
                "<CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>%s</OrgnlMsgId><GrpSts>ACSC</GrpSts></OrgnlGrpInfAndSts></CstmrPmtStsRpt>"
                        .formatted(sandbox.viewer
                                .get("/v1/payment-files/"
                                        + sandbox.reread(going)
                                                .get("payment_file_id")
                                                .asString())
                                .get("message_id")
                                .asString());
        sandbox.operator1.post("/v1/status-reports?channel=filebank", forged).refused(409, "illegal_transition");
        sandbox.vote(
                        sandbox.supervisor1,
                        sandbox.act(sandbox.operator1, stopped, "transfer_failed")
                                .expect(202),
                        "approve")
                .expect(200);
        int before = refusals.get();
        // A rename that was asked for before the approval is refused too.
        sandbox.advanceUntil(stopped, STEP, now -> refusals.get() > before);
        leaveTheLineAlone();

        until(going, State.TRANSFER_DONE);
        assertThat(sandbox.atBank(stopped)).isEmpty();
        assertThat(sandbox.balance(holder)).isEqualTo("90.00/0.00/0.00");
        Rig.eventually(FileBankTest::openCases, List::isEmpty);
    }

    @Test
    void aCustomersNoticeAndTransferBecomeADeposit() {
        Sandbox.Holder holder = sandbox.holder(CHANNEL, "1234", null);
        JsonNode notice = sandbox.service.create(
                "/v1/deposit-notices", body("account_id", holder.account(), "amount", "112.34", "ccy", "HKD"));
        payIn("55001111", "MR HOLDER", notice.get("reference").asString(), "12.34");

        Rig.eventually(() -> sandbox.balance(holder), "12.34/0.00/0.00"::equals);
        assertThat(sandbox.viewer
                        .get("/v1/deposit-notices/" + id(notice))
                        .get("state")
                        .asString())
                .isEqualTo("matched");
        assertThat(openCases()).isEmpty();
    }

    @Test
    void aStrangersMoneyGoesBackInAFileWithNobodyPayingIt() {
        payIn("55002222", "LEE SIU MING", "Rent", "56.78");
        JsonNode credit = Rig.eventually(
                        () -> sandbox.viewer.list("/v1/unmatched-credits?channel=filebank"), all -> !all.isEmpty())
                .get(0);

        JsonNode back = sandbox.operator1.create(
                "/v1/returns-to-payer",
                body(
                        "case_id",
                        credit.get("case_id").asString(),
                        "channel",
                        CHANNEL,
                        "amount",
                        "56.78",
                        "ccy",
                        "HKD",
                        "remark",
                        "No customer"));
        sandbox.vote(sandbox.supervisor1, back, "approve").expect(200);

        assertThat(sandbox.atBank(until(back, State.TRANSFER_DONE)))
                .singleElement()
                .satisfies(paid -> assertThat(paid.get("amount").asString()).isEqualTo("56.78"));
        Rig.eventually(FileBankTest::openCases, List::isEmpty);
    }

    @Test
    void verifyNamesASentFileThatIsSetToGoAgain() throws IOException {
        String file = until(withdraw(sandbox.holder(CHANNEL, "1234", "100.00")), State.TRANSFER_DONE)
                .get("payment_file_id")
                .asString();
        String edit = "UPDATE document SET due_at = %s WHERE id = 'file_progress:" + file + "'";

        demo.node().database().background().execute(edit.formatted("now()")).block();
        List<String> findings = sandbox.findings();
        demo.node().database().background().execute(edit.formatted("NULL")).block();

        assertThat(findings).singleElement().asString().contains(file, "waits to be sent");
    }

    private static void payIn(String number, String name, String typed, String amount) {
        sandbox.admin
                .post(
                        "/sandbox/banks/filebank/transfers",
                        body(
                                "direction",
                                "deposit",
                                "number",
                                number,
                                "holder_name",
                                name,
                                "reference",
                                typed,
                                "amount",
                                amount,
                                "ccy",
                                "HKD"))
                .expect(200);
    }

    private static JsonNode withdraw(Sandbox.Holder holder) {
        return sandbox.start("/v1/withdrawals", holder.amount("10.00"));
    }

    private static JsonNode until(JsonNode withdrawal, State state) {
        return sandbox.advanceUntil(
                withdrawal, Duration.ofMillis(500), now -> Sandbox.state(now).equals(state.label()));
    }

    private static void pause(String action) {
        sandbox.supervisor1
                .post("/v1/channels/filebank/actions/" + action, body("remark", "For one file"))
                .expect(200);
    }

    private static List<String> openCases() {
        return sandbox.viewer.list("/v1/cases?state=open").stream()
                .filter(found -> found.path("channel").asString("").equals(CHANNEL))
                .map(found -> found.get("kind").asString())
                .toList();
    }
}

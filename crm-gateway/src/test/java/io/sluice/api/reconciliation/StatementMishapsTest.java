package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Statements that come early, are wrong, or tell of money that someone else tells of too. */
class StatementMishapsTest extends StatementSteps {
    private static final String FULL = "date,reference,amount,currency,bank_reference,narrative\n";

    @BeforeAll
    static void start() throws IOException {
        start(List.of(
                "booked",
                "reported",
                "grows",
                "shareda",
                "sharedb",
                "sharedc",
                "formats",
                "masked",
                "wrong",
                "relied",
                "diesa",
                "diesb"));
    }

    @Test
    void moneyThatWasBookedFromALineIsNotCreditedAgainUnderAnyIdOfThatLine() {
        Holder payee = sandbox.holder("manual", "2222", null);
        String file = FULL + today() + ",CLIENT-7,5.00,HKD,B7,/TRID/FT20260302991/ no 202603020000777\n";
        upload("booked", today(), file);
        approve(book("booked", "5.00", payee).expect(201));

        for (String id : List.of("B7", "CLIENT-7", "FT20260302991", "202603020000777")) {
            sandbox.service
                    .post(
                            "/v1/deposits",
                            Sandbox.arrival(payee.account(), "5.00", id, "channel", "booked"),
                            "Idempotency-Key",
                            id)
                    .refused(409, "duplicate_business_key");
        }
        var arrival = new BankAnswer(BankResult.PAID, "FT20260302991", null, Rig.hkd("5.00"), null, null, null, null);
        var payer = demo.node().vault().seal("12345678");
        assertThat(demo.node()
                        .engine()
                        .submit(new BankDeposit("booked", null, payer, null, arrival))
                        .block()
                        .terms()
                        .businessKey())
                .isEqualTo("B7");
        assertThat(upload("booked", today(), HEADER + line("CLIENT-7", "5.00"))
                        .get("new_lines")
                        .asInt())
                .isZero();
        assertThat(sandbox.balance(payee)).isEqualTo("5.00/0.00/0.00");

        deposit("booked", "CLIENT-7", "6.00");
        deposit("booked", "UNHEARD-OF", "5.00");
        upload(
                "booked",
                today(),
                file + today() + ",CLIENT-7,6.00,HKD,B8,\n" + today() + ",,5.00,HKD,B9,FT20260302991\n");
        assertThat(openDifferences("booked")).containsExactlyInAnyOrder("book_only UNHEARD-OF", "bank_only B9");
        book("booked", "5.00", payee).expect(201);
    }

    @Test
    void aLineCannotBeBookedOnceItsMoneyHasBeenReportedUnderAnIdInItsNarrative() {
        deposit("reported", "202603020000888", "5.00");
        upload("reported", today(), FULL + today() + ",,5.00,HKD,B1,no 202603020000888\n");

        book("reported", "5.00", holder).refused(409, "illegal_transition");
    }

    @Test
    void aLossThatAStatementShowedFirstStaysInOneCase() {
        JsonNode procedure = givenBackUnanswered();
        JsonNode run = upload("cmb", today(), HEADER + line(ours(procedure), "-7.00"));

        assertThat(casesWithMoney(procedure)).containsExactly("reconciliation 7.00");

        bankSaysPaid(procedure);
        assertThat(casesWithMoney(procedure)).containsExactly("bank_contradiction 7.00");

        retract(run).expect(200);
        assertThat(casesWithMoney(procedure)).containsExactly("bank_contradiction 7.00");
    }

    @Test
    void aCaseHoldsWhatIsLeftOfItsDifferenceAsThatGrowsAndShrinks() {
        JsonNode deposit = deposit("grows", "IN", "5.00");
        upload("grows", today(), HEADER + line("IN", "5.00").repeat(2));
        JsonNode found = openCases("grows").get(0);
        approve(adjust(found, "bank:grows", "fees", "2.00"));

        upload("grows", today(), HEADER + line("IN", "5.00").repeat(3));
        assertThat(casesWithMoney(deposit)).containsExactly("reconciliation 8.00");
        approve(adjust(found, "bank:grows", "fees", "8.00"));

        upload("grows", today(), HEADER + line("IN", "5.00").repeat(4));
        assertThat(casesWithMoney(deposit)).containsExactly("reconciliation 5.00");

        upload("grows", today(), HEADER + line("IN", "-5.00").repeat(2));
        assertThat(casesWithMoney(deposit)).containsExactly("reconciliation 5.00");
        assertThat(openCases("grows")).hasSize(1);
        approve(adjust(openCases("grows").get(0), "fees", "bank:grows", "5.00"));

        upload("grows", today(), HEADER + line("IN", "-5.00").repeat(3));
        assertThat(casesWithMoney(deposit)).containsExactly("reconciliation 5.00");
        assertThat(openCases("grows").get(0).at("/correction/from").asString()).isEqualTo("fees");
    }

    @ParameterizedTest
    @CsvSource({"shareda, 0, true", "sharedb, 2, true", "sharedc, 1, false"})
    void linesThatShareAReferenceFindTheirPaymentsWheneverThoseAreRecorded(
            String channel, int before, boolean started) {
        List<String> amounts = List.of("2.00", "1.00", "3.00", "2.00");
        List<JsonNode> payments = amounts.stream()
                .map(amount -> started
                        ? startedByHand(holder, channel, amount)
                        : sandbox.withdraw(holder, amount, "channel", channel))
                .toList();
        String file = HEADER
                + String.join(
                        "",
                        amounts.stream()
                                .sorted()
                                .map(amount -> line("BATCH", "-" + amount))
                                .toList());

        for (int recorded = 0; recorded < payments.size(); recorded++) {
            if (recorded >= before) {
                assertThat(upload(channel, today(), file).get("new_lines").asInt())
                        .isEqualTo(recorded == before ? 4 : 0);
            }
            if (started && recorded >= before) {
                assertThat(openDifferences(channel)).hasSize(4 - recorded).containsOnly("bank_only BATCH");
            }
            if (!started) {
                sandbox.act(sandbox.operator1, payments.get(recorded), "start_transfer")
                        .expect(200);
            }
            paid(payments.get(recorded), "BATCH");
        }

        awaitNoCases(channel);
        assertThat(upload(channel, today(), file).get("matched").asInt()).isEqualTo(4);
    }

    @Test
    void paymentsAreTheSameLinesByOurReferenceByTheBanksAndAsOneSum() {
        List<JsonNode> payments =
                List.of(startedByHand(holder, "formats", "1.00"), startedByHand(holder, "formats", "2.00"));
        payments.forEach(payment -> paid(payment, "BATCH"));

        assertThat(Stream.of(
                                line(ours(payments.get(0)), "-1.00") + line(ours(payments.get(1)), "-2.00"),
                                line("BATCH", "-2.00") + line("BATCH", "-1.00"),
                                line("BATCH", "-3.00"))
                        .map(lines -> upload("formats", today(), HEADER + lines))
                        .map(run -> run.get("new_lines") + " new, " + run.get("matched") + " matched"))
                .containsExactly("2 new, 2 matched", "0 new, 2 matched", "0 new, 2 matched");
    }

    @Test
    void anAccountsNumberInAReferenceIsNeitherStoredNorShownAndTheLineIsStillFound() {
        deposit("masked", "B4", "4.00");
        String file = FULL + """
                #,776655441111,1.00,HKD,,
                #,from 6225 8801 0000 1234,2.00,HKD,,
                #,6225880100005678,3.00,HKD,B3,
                #,6225880100005678,4.00,HKD,B4,
                #,202603020000555,5.00,HKD,,
                #,FPS 202603020000666,6.00,HKD,,
                """.replace("#", today().toString());

        JsonNode run = upload("masked", today(), file);

        assertThat(differences(run))
                .containsExactlyInAnyOrder(
                        "bank_only ****1111",
                        "bank_only from ****1234",
                        "bank_only ****5678",
                        "bank_only 202603020000555",
                        "bank_only FPS ****0666");
        book("masked", "1.00", holder).expect(201);
        deposit("masked", "FPS 202603020000666", "6.00");
        sandbox.advance(Duration.ofSeconds(11));
        Rig.eventually(() -> openCases("masked"), cases -> cases.size() == 3);
        assertThat(upload("masked", today(), file).get("new_lines").asInt()).isZero();
        for (String table : List.of(
                "statement_line", "difference", "reconciliation_item", "procedure", "procedure_key", "audit_entry")) {
            assertThat(sandbox.database().column("SELECT stored::text FROM " + table + " stored"))
                    .noneMatch(row -> row.matches("(?s).*(776655441111|6225 ?8801).*"));
        }
    }

    @Test
    void aRetractedFileLeavesOnlyWhatOtherFilesShow() {
        Stream.of("GOOD", "TYPO", "LEFT").forEach(reference -> deposit("wrong", reference, "5.00"));
        JsonNode wrong = upload(
                "wrong",
                today(),
                HEADER + line("GOOD", "5.00") + line("TYPO", "50.00") + line("LEFT", "5.00") + line("GHOST", "9.00"));
        JsonNode right = upload("wrong", today(), HEADER + line("GOOD", "5.00") + line("TYPO", "5.00"));
        String path = "/v1/reconciliations/" + id(wrong);
        sandbox.operator1
                .post(path + "/actions/retract", body("remark", "Mine"))
                .refused(403, "forbidden");

        assertThat(retract(wrong).expect(200).get("failure").asString())
                .isEqualTo("Retracted by supervisor1: Wrong file");

        assertThat(openDifferences("wrong")).containsExactly("book_only LEFT");
        assertThat(openCases("wrong")).hasSize(1);
        assertThat(sandbox.viewer
                        .get(path + "/history")
                        .at("/data/0/data/lines_removed")
                        .asInt())
                .isEqualTo(3);
        retract(wrong).refused(409, "illegal_transition");

        retract(right).expect(200);
        assertThat(openCases("wrong"))
                .extracting(found -> found.get("kind").asString())
                .containsExactly("statement_missing");
        assertThat(upload("wrong", today(), HEADER + line("GOOD", "5.00"))
                        .get("new_lines")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void moneyThatWasMovedForARetractedLineComesUpAgain() {
        JsonNode wrong = upload("relied", today(), HEADER + line("GHOST", "9.00") + line("CHARGE", "-1.00"));
        approve(book("relied", "9.00", holder).expect(201));
        approve(adjust(openCases("relied").get(0), "fees", "bank:relied", "1.00"));
        retract(wrong).refused(409, "illegal_transition");

        upload("relied", today(), HEADER);
        retract(wrong).expect(200);

        assertThat(openDifferences("relied")).containsExactly("book_only GHOST");
        assertThat(openCases("relied"))
                .extracting(found -> found.get("amount").asString())
                .containsExactlyInAnyOrder("9.00", "1.00");
    }

    @ParameterizedTest
    @CsvSource({"diesa, false, failed, 0", "diesb, true, done, 1"})
    void aRunWhoseNodeDiesFailsWholeOrIsFinishedByAnother(String channel, boolean committed, String state, int lines)
            throws IOException {
        Node alive = demo.node();
        Node dying = Node.start(new Node.Plan(
                alive.database().address(),
                alive.keys(),
                alive.currentSettings().read().block(),
                List.of(),
                alive.clock(),
                Engine.Limits.DEFAULT));
        String file = HEADER + line("STRANGE", "9.00");
        var run = Reconciler.of(
                        dying.engine(),
                        dying.database(),
                        dying.clock(),
                        dying.vault(),
                        new ChannelConfig(channel, Map.of("kind", "manual")))
                .reconcile(
                        Files.writeString(folder.resolve(channel), file),
                        new Reconciliation.Request(channel, today(), today(), "operator1"),
                        id -> {
                            // The run has a connection of its own, and commits on it before it needs the node again.
                            dying.close();
                            if (!committed) {
                                sandbox.database().execute("""
                                        SELECT pg_terminate_backend(pid, 5000) FROM pg_locks
                                        WHERE locktype = 'advisory' AND objid = hashtext('%s')::oid""".formatted(channel));
                            }
                        });
        assertThatThrownBy(run::block).isInstanceOf(Rejection.class);

        sandbox.advance(Duration.ofSeconds(11));

        JsonNode ended = Rig.eventually(
                () -> sandbox.viewer
                        .list("/v1/reconciliations?channel=" + channel)
                        .get(0),
                found -> !found.get("state").asString().equals("running"));
        assertThat(ended.get("state").asString()).isEqualTo(state);
        assertThat(ended.toString().contains("Its node stopped")).isEqualTo(!committed);
        assertThat(openCases(channel)).hasSize(lines);
        assertThat(upload(channel, today(), file).get("new_lines").asInt()).isEqualTo(1 - lines);
    }

    private static Api.Reply book(String channel, String amount, Holder payee) {
        return sandbox.operator1.post(
                "/v1/differences/" + id(bankOnly(channel, amount)) + "/actions/book_deposit",
                body("account_id", payee.account(), "remark", "Theirs"),
                "Idempotency-Key",
                UUID.randomUUID().toString());
    }

    private static Api.Reply retract(JsonNode run) {
        return sandbox.supervisor1.post(
                "/v1/reconciliations/" + id(run) + "/actions/retract", body("remark", "Wrong file"));
    }
}

package io.sluice.api.reconciliation;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A file changes an exposure even if none of its lines or differences is about that one. */
class StaleExposuresTest extends StatementSteps {
    @BeforeAll
    static void start() throws IOException {
        start(List.of("late", "crashed"));
    }

    @Test
    void whatWasCorrectedOnTheBanksWordOpensAgainWhenTheStatementLacksIt() {
        JsonNode payment = givenBackUnanswered();
        bankSaysPaid(payment);
        bookOffer(openCases("cmb").get(0));
        assertThat(openCases("cmb")).isEmpty();

        sandbox.advance(Duration.ofSeconds(1));
        upload("cmb", today(), HEADER);

        assertThat(openCases("cmb"))
                .extracting(found -> found.get("open_amount").asString())
                .containsExactly("7.00");
    }

    @Test
    void aLateLinesCaseClosesWhenBothDaysAreRetracted() {
        LocalDate day = today();
        nextDayAt(10, 0);
        JsonNode first = upload("late", day, HEADER + day + " 23:50,UNKNOWN,8.00,HKD,,\n");
        JsonNode second = upload("late", today(), HEADER);
        assertThat(openCases("late"))
                .extracting(found -> found.get("open_amount").asString())
                .containsExactly("8.00");

        for (JsonNode file : List.of(second, first)) {
            sandbox.supervisor1
                    .post("/v1/reconciliations/" + id(file) + "/actions/retract", body("remark", "Wrong"))
                    .expect(200);
        }

        assertThat(openCases("late")).noneMatch(found -> found.hasNonNull("open_amount"));
    }

    @Test
    void aBalancesCaseFollowsARetractionThatItsNodeDidNotLiveToFinish() {
        String day = today().format(DateTimeFormatter.ofPattern("yyMMdd"));
        JsonNode wrong = upload(
                "crashed",
                today(),
                ":20:X\n:25:12345678\n:28C:1\n:60F:C%1$sHKD500,00\n:62F:C%1$sHKD500,00\n-\n".formatted(day));
        assertThat(openCases("crashed"))
                .extracting(found -> found.get("kind").asString())
                .containsExactly("balance_mismatch");

        sandbox.database().execute("""
        CREATE FUNCTION stop() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'Stopped'; END $$;
        CREATE TRIGGER stop BEFORE UPDATE ON operations_case FOR EACH ROW WHEN (NEW.kind = 'balance_mismatch')
            EXECUTE FUNCTION stop()""");
        try {
            sandbox.supervisor1.post("/v1/reconciliations/" + id(wrong) + "/actions/retract", body("remark", "Wrong"));
            assertThat(sandbox.viewer
                            .get("/v1/reconciliations/" + id(wrong))
                            .get("state")
                            .asString())
                    .isEqualTo("failed");
            assertThat(openCases("crashed")).hasSize(1);
        } finally {
            sandbox.database().execute("DROP FUNCTION stop CASCADE");
        }

        Rig.eventually(
                () -> {
                    sandbox.advance(Duration.ofSeconds(11));
                    return openCases("crashed");
                },
                List::isEmpty);
    }
}

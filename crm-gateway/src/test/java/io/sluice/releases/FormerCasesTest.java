package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The cases that 0.1.0 left open, partly settled or closed each become one exposure with the right amount. */
class FormerCasesTest {
    private static final Release RELEASE = new Release("0.1.0");

    @TempDir
    static Path folder;

    private static Demo demo;
    private static Sandbox sandbox;

    @BeforeAll
    static void upgrade() throws Exception {
        demo = RELEASE.upgrade(folder);
        sandbox = new Sandbox(folder);
        sandbox.advance(Duration.ofSeconds(11));
    }

    @AfterAll
    static void stop() throws IOException {
        try {
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "contradiction_open,               -70.00",
        "contradiction_partly_adjusted,    -40.00",
        "contradiction_adjustment_waiting, -70.00",
        "book_only,                        -60.00",
        "charge_resolved_unbooked,         -25.00",
        "return_credited_twice,           -100.00",
        "bank_only_credited_twice,         -80.00",
        "short_deposit_adjusted_wrongly,  -100.00",
        "short_deposit_adjusted_rightly,     0.00",
        "split_completed_then_refused,   -1000.00"
    })
    void eachHasOneCaseThatIsOpenExactlyIfMoneyIs(String name, String open) {
        JsonNode story = RELEASE.story(name);
        List<JsonNode> shown = Rig.eventually(() -> casesWithFigures(story), found -> !found.isEmpty());

        assertThat(shown).hasSize(1);
        assertThat(shown.get(0).get("open_amount").asString()).isEqualTo(open);
        assertThat(shown.get(0).get("state").asString()).isEqualTo(open.equals("0.00") ? "closed" : "open");
        assertThat(shown.get(0).hasNonNull("correction")).isEqualTo(!open.equals("0.00"));
    }

    private static List<JsonNode> casesWithFigures(JsonNode story) {
        String id = story.get("case").asString();
        String exposure = sandbox.database()
                .column(
                        "SELECT case_id FROM exposure JOIN operations_case named ON named.exposure = exposure.id WHERE named.id = '"
                                + id + "'")
                .get(0);
        return Stream.of(sandbox.viewer.get("/v1/cases/" + exposure))
                .filter(found -> found.hasNonNull("open_amount"))
                .toList();
    }
}

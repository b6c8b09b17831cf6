package io.sluice.api.payments;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Makes the calls of {@code docs/a-week.md} on the demo that the page starts, and holds each answer to what the page shows. */
class WeekPageTest {
    private static final Pattern CLOCK = Pattern.compile("--clock (\\S+)");
    private static final Pattern CALL =
            Pattern.compile("(?ms)^(GET|POST) (\\S+)\\n(.*?)\\n(\\d{3}) (.*?)\\n(?:\\n|```)");
    private static final Pattern NAME = Pattern.compile("\\$[A-Z]+");

    private final Map<String, String> ids = new HashMap<>();

    @Test
    void everyCallGetsTheAnswerThatThePageShows(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of(System.getProperty("sluice.root"), "docs", "a-week.md"));
        String clock = CLOCK.matcher(page).results().findFirst().orElseThrow().group(1);
        List<MatchResult> calls = CALL.matcher(page).results().toList();
        assertThat(calls)
                .hasSize((int) page.lines()
                        .filter(line -> line.matches("(GET|POST) .*"))
                        .count())
                .isNotEmpty();

        var demo =
                new Demo(new Demo.Options(folder, 0, OffsetDateTime.parse(clock).toInstant(), false, List.of()));
        try {
            var sandbox = new Sandbox(folder);
            for (MatchResult call : calls) {
                String path = withIds(call.group(2));
                Api caller = path.startsWith("/sandbox") ? sandbox.admin : sandbox.service;
                Api.Reply reply = call.group(1).equals("GET")
                        ? caller.send("GET", path, null)
                        : caller.post(
                                path,
                                withIds(call.group(3)),
                                "Idempotency-Key",
                                UUID.randomUUID().toString(),
                                "Prefer",
                                "wait=30");
                JsonNode answer = reply.expect(Integer.parseInt(call.group(4)));
                compare(path, Api.JSON.readTree(call.group(5)), answer);
                if (path.equals("/v1/bank-accounts")) {
                    // A reader takes longer to reach Friday than the bank does to open the mandate.
                    Rig.eventually(
                            () -> sandbox.viewer
                                    .get(path + "/" + Sandbox.id(answer))
                                    .get("mandate")
                                    .asString(),
                            "open"::equals);
                }
            }
            // The page's last sentence.
            Rig.eventually(
                    () -> sandbox.viewer.list("/v1/cases?kind=client_money_shortfall"), cases -> cases.size() == 1);
            assertThat(sandbox.findings()).isEmpty();
        } finally {
            demo.close();
        }
    }

    private String withIds(String text) {
        return NAME.matcher(text).replaceAll(name -> ids.get(name.group()));
    }

    private void compare(String place, JsonNode shown, JsonNode answer) {
        if (shown.isObject()) {
            shown.forEachEntry((field, value) -> compare(place + " " + field, value, answer.path(field)));
        } else if (shown.isArray()) {
            assertThat(answer.isArray() ? answer.size() : -1).as(place).isEqualTo(shown.size());
            for (int index = 0; index < shown.size(); index++) {
                compare(place + " " + index, shown.get(index), answer.get(index));
            }
        } else if (NAME.matcher(shown.asString()).matches()) {
            ids.put(shown.asString(), answer.asString());
        } else {
            assertThat(answer.toString()).as(place).isEqualTo(shown.toString());
        }
    }
}

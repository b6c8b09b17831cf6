package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ApiPromisesTest {
    /** From a heading that starts with "Upgrad" to the next heading. */
    private static final Pattern UPGRADE_STEPS = Pattern.compile("(?ms)^#+ Upgrad.*?(?=^#|\\z)");

    @ParameterizedTest
    @MethodSource("io.sluice.releases.Release#all")
    void nothingThatAReleaseOfferedGoesWithoutAnUpgradeStep(Release release) throws IOException {
        JsonNode today = Sandbox.shared().viewer.get("/v3/api-docs");
        String changelog = Files.readString(Release.ROOT.resolve("CHANGELOG.md"));

        assertThat(unexplained(release, today, changelog))
                .as("Keep these, or name each in backticks under the changelog's heading \"Upgrading\"")
                .isEmpty();
    }

    @Test
    void eachKindOfBreakIsFoundAndOnlyAnUpgradeStepExcusesIt() {
        var release = new Release("0.1.0");
        JsonNode changed = Api.JSON.readTree(release.file("openapi.json"));
        JsonNode schemas = changed.at("/components/schemas");
        ((ObjectNode) changed.at("/paths/~1v1~1webhooks~1{id}")).remove("delete");
        ((ObjectNode) schemas.at("/NewWithdrawal/properties")).remove("task_id");
        ((ObjectNode) schemas.at("/NewRefund/properties")).putObject("reason").put("type", "string");
        ((ObjectNode) schemas.at("/NewDeposit")).withArray("required").add("channel");
        ((ObjectNode) schemas.at("/WebhookOptions/properties"))
                .putObject("allowed_hosts")
                .put("type", "integer");

        assertThat(unexplained(release, changed, "## 0.2.0\n- `task_id`\n## 0.1.0\n### Upgrading\n`channel`"))
                .extracting(ApiPromises.Item::name)
                .containsOnly("DELETE /v1/webhooks/{id}", "task_id", "channel", "allowed_hosts", "items");
        String steps =
                "### Upgrading\n`DELETE /v1/webhooks/{id}` `task_id` `channel` `allowed_hosts` `items`\n## 0.1.0";
        assertThat(unexplained(release, changed, steps)).isEmpty();
    }

    private static List<ApiPromises.Item> unexplained(Release release, JsonNode document, String changelog) {
        String since = changelog.substring(0, changelog.indexOf("## " + release.version()));
        String steps =
                UPGRADE_STEPS.matcher(since).results().map(MatchResult::group).collect(Collectors.joining());
        return new ApiPromises(Api.JSON.readTree(release.file("openapi.json")))
                .brokenBy(new ApiPromises(document)).stream()
                        .filter(item -> !steps.contains("`" + item.name() + "`"))
                        .toList();
    }
}

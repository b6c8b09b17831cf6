package io.sluice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.datafolder.DataFolder;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "import",
        description =
                "Move a firm in: accounts, opening balances, holds, bank accounts and used keys, from CSV or xlsx. An operator sends the file, and it takes effect once a supervisor approves it.",
        footer = {
            "%nThe columns of each kind of row (optional ones in brackets):",
            "  account       user_id trade_acc_id market ccy holder_name balance",
            "                [credit_limit aliases status]",
            "  hold          trade_acc_id market ccy amount hold_type apply_id [service]",
            "  bank_balance  channel ccy balance",
            "  bank_account  user_id channel number holder_name mandate [bank_code country town]",
            "  key           task_id; or channel transaction_id",
            "A file or sheet holds one kind, or names each row's kind in a column `record`."
        })
final class ImportCommand implements Callable<Integer> {
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);

    @Parameters(paramLabel = "FILE", arity = "0..1")
    @Nullable
    Path file;

    @Option(names = "--dry-run", description = "Check every row and print the totals. Nothing is kept.")
    boolean dryRun;

    @Option(names = "--wait", description = "Stay until it has been approved and applied.")
    boolean stay;

    @Option(names = "--approve", paramLabel = "ID", description = "As a supervisor, approve someone else's import.")
    @Nullable
    Long approve;

    @Option(names = "--url", description = "The server. Your token is read from the variable SLUICE_TOKEN.")
    @Nullable
    String url;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description =
                    "With no --url: the running demo, as operator1, or supervisor1 to approve. Default: ${DEFAULT-VALUE}")
    Path demo = Path.of(".sluice");

    @Mixin
    SpellingOptions spelling = new SpellingOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if ((file == null) == (approve == null) || (approve != null && dryRun)) {
            throw new IllegalArgumentException("Give either a FILE or --approve ID. See `sluice import --help`.");
        }
        RunningSluice server = server();
        JsonNode found =
                file != null ? send(server, SpellingOptions.mustBeFile(file)) : server.get("/v1/imports/" + approve);
        describe(found.path("summary"));
        if (dryRun) {
            System.out.println("Every row is good. Nothing was imported: this was a dry run.");
            return 0;
        }
        String id = found.path("id").asString();
        String review = "/v1/reviews/" + found.path("review_id").asString();
        if (state(found).equals("awaiting_approval") && approve != null) {
            server.post(
                    review + "/actions/approve",
                    Map.of(
                            "version",
                            server.get(review).path("version").asInt(),
                            "remark",
                            "Approved with `sluice import`."));
        } else if (state(found).equals("awaiting_approval")) {
            System.out.printf(
                    "Import %s waits for a supervisor: `sluice import --approve %s`, or %s.%n", id, id, review);
            if (!stay) {
                return 0;
            }
        }
        return follow(server, id);
    }

    private RunningSluice server() throws IOException {
        if (url == null) {
            DataFolder.Ready ready = new DataFolder(demo).ready();
            return new RunningSluice(
                    ready.url(), requireNonNull(ready.tokens().get(approve == null ? "operator1" : "supervisor1")));
        }
        String token = System.getenv("SLUICE_TOKEN");
        if (token == null || !token.strip().matches("[\\w.-]+")) {
            throw new IllegalArgumentException("Put your token in the variable SLUICE_TOKEN.");
        }
        return new RunningSluice(url, token);
    }

    private JsonNode send(RunningSluice server, Path rows) throws IOException, InterruptedException {
        var path = new StringBuilder("/v1/imports?dry_run=" + dryRun);
        spelling.given().forEach((name, value) -> path.append("&" + name + "=" + URLEncoder.encode(value, UTF_8)));
        try (var bar = new ProgressBar()) {
            return server.upload(path.toString(), rows, bar);
        }
    }

    private static void describe(JsonNode summary) {
        summary.path("rows").forEachEntry((kind, count) -> System.out.printf("%-24s %20s%n", kind + " rows", count));
        summary.path("totals").forEachEntry((what, sum) -> System.out.printf("%-24s %20s%n", what, sum.asString()));
        summary.path("ignored").forEach(part -> System.out.println("Ignored: " + part.asString()));
    }

    private static int follow(RunningSluice server, String id) throws IOException, InterruptedException {
        JsonNode now = server.get("/v1/imports/" + id);
        try (var bar = new ProgressBar()) {
            while (Set.of("awaiting_approval", "applying").contains(state(now))) {
                Thread.sleep(LOOK_EVERY.toMillis());
                now = server.get("/v1/imports/" + id);
                bar.at(
                        state(now).equals("awaiting_approval") ? "Waiting" : "Applying",
                        now.path("applied").asLong(),
                        now.path("rows").asLong());
            }
        }
        if (now.hasNonNull("failure")) {
            System.err.println(now.path("failure").asString());
        }
        System.out.printf("Import %s: %s.%n", id, state(now));
        return state(now).equals("done") ? 0 : 1;
    }

    private static String state(JsonNode found) {
        return found.path("state").asString();
    }
}

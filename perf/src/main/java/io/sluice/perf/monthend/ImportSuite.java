package io.sluice.perf.monthend;

import static io.sluice.perf.monthend.BackOffice.expect;

import io.sluice.perf.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Times an import of 100,000 accounts with their balances, from the upload until the last one is booked. */
public final class ImportSuite {
    private static final int ACCOUNTS = 100_000;

    record Figures(int accounts, double checkSeconds, double seconds) {}

    private ImportSuite() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        try (var office = new BackOffice()) {
            Path file = office.folder.resolve("accounts.csv");
            try (var out = Files.newBufferedWriter(file)) {
                out.write("user_id,trade_acc_id,market,ccy,holder_name,balance\n");
                for (int n = 1; n <= ACCOUNTS; n++) {
                    out.write("user" + n + ",T" + n + ",US,SGD,Holder " + n + "," + n + ".00\n");
                }
            }
            long began = System.nanoTime();
            JsonNode now = office.upload("/v1/imports", file);
            double checked = BackOffice.secondsSince(began);
            String review = "/v1/reviews/" + now.path("review_id").asString();
            office.post(
                            "supervisor1",
                            review + "/actions/approve",
                            Map.of("version", office.get(review).path("version").asInt(), "remark", "Measured"),
                            0)
                    .join();
            while (Set.of("awaiting_approval", "applying")
                            .contains(now.path("state").asString())
                    && BackOffice.secondsSince(began) < 600) {
                Thread.sleep(100);
                now = office.get("/v1/imports/" + now.path("id").asString());
            }
            double seconds = BackOffice.secondsSince(began);
            JsonNode books = office.get("/v1/trial-balance");
            expect(
                    now.path("state").asString().equals("done")
                            && books.findValuesAsString("balance").contains(ACCOUNTS * (ACCOUNTS + 1L) / 2 + ".00"),
                    books);
            Workbench.report("import", new Figures(ACCOUNTS, checked, seconds));
        }
    }
}

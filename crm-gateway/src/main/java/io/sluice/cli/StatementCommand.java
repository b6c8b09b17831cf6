package io.sluice.cli;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.statement.StatementProfile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "statement",
        description = "Read a bank statement (camt.053, MT940, CSV or xlsx), and print it as JSON. Needs no server.")
final class StatementCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE")
    Path file = Path.of("");

    @Mixin
    SpellingOptions spelling = new SpellingOptions();

    @Option(
            names = "--date-order",
            paramLabel = "ORDER",
            description = "dmy, mdy or ymd, for dates such as 03/04/2027.")
    String dateOrder = "";

    @Option(names = "--currency", description = "For a table with no currency column.")
    String currency = "";

    @Option(
            names = "--column",
            paramLabel = "NAME=HEADING",
            description = "The bank's own heading for a column. May be repeated.")
    Map<String, String> headings = new HashMap<>();

    @Override
    public Integer call() throws IOException {
        if (!StatementProfile.columns().containsAll(headings.keySet())) {
            throw new IllegalArgumentException(
                    "--column must name one of " + String.join(", ", StatementProfile.columns()));
        }
        Map<String, String> settings = new HashMap<>(spelling.given());
        settings.put("date-order", dateOrder);
        settings.put("currency", currency);
        headings.forEach((column, heading) -> settings.put("column-" + column, heading));
        var profile = StatementProfile.of(settings::get, "--");
        List<StatementSummary> statements;
        try {
            // A first reading that prints nothing, so that a bad file gives no half result.
            statements = profile.read(SpellingOptions.mustBeFile(file), (statement, entry) -> {})
                    .statements();
        } catch (Rejection bad) {
            throw new IllegalArgumentException(
                    String.valueOf(bad.getMessage()).replace("--column-NAME", "--column NAME=HEADING"), bad);
        }
        JsonGenerator json = new JsonMapper().writerWithDefaultPrettyPrinter().createGenerator(System.out);
        json.writeStartObject().writeArrayPropertyStart("statements");
        new Printer(json, statements).print(profile, file);
        json.writeEndArray().writeEndObject().writeRaw('\n');
        json.flush();
        return 0;
    }

    /** Keeps no entries in memory. Where a table mixes currencies, it reads the file once for each. */
    private static final class Printer {
        private final JsonGenerator json;
        private final List<StatementSummary> statements;
        private int current = -1;
        private long printed;

        Printer(JsonGenerator json, List<StatementSummary> statements) {
            this.json = json;
            this.statements = statements;
        }

        void print(StatementReader reader, Path file) throws IOException {
            next();
            while (current < statements.size()) {
                int before = current;
                long[] passed = new long[statements.size()];
                reader.read(file, (statement, entry) -> {
                    if (passed[statement]++ == printed && statement == current) {
                        write(entry);
                    }
                });
                if (current == before) {
                    throw new IOException(file + " changed while it was being read.");
                }
            }
        }

        private void write(StatementEntry entry) {
            json.writeStartObject()
                    .writeStringProperty("date", entry.date().toString())
                    .writeStringProperty("amount", entry.amount().decimal())
                    .writeStringProperty("ccy", entry.amount().ccy().code())
                    .writeStringProperty("reference", entry.anyReference())
                    .writeEndObject();
            if (++printed == statements.get(current).entries()) {
                next();
            }
        }

        /** Ends the present statement, and goes on to the next that has entries. */
        private void next() {
            printed = 0;
            do {
                if (current >= 0) {
                    json.writeEndArray().writeEndObject();
                }
                if (++current == statements.size()) {
                    return;
                }
                StatementSummary statement = statements.get(current);
                json.writeStartObject()
                        .writeStringProperty("account", statement.account())
                        .writeStringProperty("ccy", statement.ccy().code())
                        .writeStringProperty("opening", decimal(statement.opening()))
                        .writeStringProperty("closing", decimal(statement.closing()))
                        .writeBooleanProperty("balanced", statement.balanced())
                        .writeStringProperty("discrepancy", decimal(statement.discrepancy()))
                        .writeArrayPropertyStart("entries");
            } while (statements.get(current).entries() == 0);
        }

        private static @Nullable String decimal(@Nullable Money amount) {
            return amount == null ? null : amount.decimal();
        }
    }
}

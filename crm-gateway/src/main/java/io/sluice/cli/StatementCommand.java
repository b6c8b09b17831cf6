package io.sluice.cli;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.statement.NamedProfile;
import io.sluice.statement.StatementProfile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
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
        description =
                "Read a bank statement or intraday report (ISO 20022, SWIFT, a table, or a zip of those), and print it as JSON. Needs no server.")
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

    @Option(
            names = "--profile",
            paramLabel = "NAME",
            completionCandidates = Profiles.class,
            description = "A bank's layout: ${COMPLETION-CANDIDATES}.")
    String profile = "";

    @Option(
            names = "--debit-words",
            paramLabel = "WORDS",
            description = "The bank's words for a debit, with commas between.")
    String debitWords = "";

    @Option(names = "--credit-words", paramLabel = "WORDS", description = "Its words for a credit.")
    String creditWords = "";

    @Option(names = "--booked-words", paramLabel = "WORDS", description = "Its statuses for a row that moved money.")
    String bookedWords = "";

    @Option(names = "--unbooked-words", paramLabel = "WORDS", description = "Its statuses for a row that did not.")
    String unbookedWords = "";

    @Option(
            names = "--negative-debit",
            paramLabel = "MEANING",
            description = "debit or reversal: what a debit with a minus sign is.")
    String negativeDebit = "";

    @Option(
            names = "--ignored-columns",
            paramLabel = "HEADINGS",
            description = "Columns that have no bearing on the money.")
    String ignoredColumns = "";

    static final class Profiles implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return NamedProfile.ALL.stream().map(NamedProfile::name).iterator();
        }
    }

    @Override
    public Integer call() throws IOException {
        if (!StatementProfile.columns().containsAll(headings.keySet())) {
            throw new IllegalArgumentException(
                    "--column must name one of " + String.join(", ", StatementProfile.columns()));
        }
        Map<String, String> settings = new HashMap<>(spelling.given());
        settings.put("date-order", dateOrder);
        settings.put("currency", currency);
        settings.put("profile", profile);
        settings.put("debit-words", debitWords);
        settings.put("credit-words", creditWords);
        settings.put("booked-words", bookedWords);
        settings.put("unbooked-words", unbookedWords);
        settings.put("negative-debit", negativeDebit);
        settings.put("ignored-columns", ignoredColumns);
        headings.forEach((column, heading) -> settings.put("column-" + column, heading));
        var reader = StatementProfile.of(settings::get, "--");
        List<StatementSummary> statements;
        try {
            // A first reading that prints nothing, so that a bad file gives no half result.
            statements = reader.read(SpellingOptions.mustBeFile(file), (statement, entry) -> {})
                    .statements();
        } catch (Rejection bad) {
            throw new IllegalArgumentException(
                    String.valueOf(bad.getMessage()).replaceAll("--column-(\\w+)", "--column $1=HEADING"), bad);
        }
        JsonGenerator json = new JsonMapper().writerWithDefaultPrettyPrinter().createGenerator(System.out);
        json.writeStartObject().writeArrayPropertyStart("statements");
        new Printer(json, statements).print(reader, file);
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

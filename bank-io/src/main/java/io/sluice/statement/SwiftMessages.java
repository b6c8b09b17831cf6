package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * SWIFT MT940, MT942, MT910 and MT900, bare or in their blocks. Prowide parses the fields. Its message parser holds a
 * whole message in memory, so the file is cut into fields here.
 */
final class SwiftMessages {
    private static final Pattern TAG = Pattern.compile(
            ":(2[01]|23B|25P?|28C?|6[02][FM]?|6[145]|86|13D?|32[AB]|34F|5[026][ADFK]|59[AF]?|72|90[CD]|NS):");
    private static final Pattern END = Pattern.compile("-(?:\\}.*|XXX)?\\s*|\\$|\\{[15]:.*");
    private static final Pattern TYPE = Pattern.compile("\\{2:[IO](\\d{3})");
    private static final Pattern PAGE = Pattern.compile("(\\d{1,9})(?:/(\\d{1,5}))?");
    private static final int MAX_NARRATIVE = 10_000;

    private final Tally tally;
    private final StringBuilder value = new StringBuilder();
    private final StringBuilder narrative = new StringBuilder();
    private String tag = "";
    private long tagLine;
    private String type = "";
    private String reference = "";
    private String related = "";
    private String account = "";
    private String sequence = "";
    private @Nullable Instant time;
    private boolean begun;
    private boolean any;
    private Tally.@Nullable Running statement;
    /** The statement is an MT942, which ends with no closing balance. */
    private boolean intraday;

    private boolean firstPage;
    private @Nullable LocalDate openedOn;
    private @Nullable StatementEntry entry;
    private @Nullable SwiftAdvice advice;

    private SwiftMessages(Tally tally) {
        this.tally = tally;
    }

    static void read(Path file, Spelling spelling, Tally tally) throws IOException {
        var reader = new SwiftMessages(tally);
        try (var text = new FileText(file, spelling);
                var lines = new BufferedReader(text)) {
            long number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (reader.take(line.replace("\u0001", "").replace("\u0003", "").replace("\u001a", ""), ++number)) {
                    text.pieceDone();
                }
            }
            reader.endFile(number, text.endsWithLineBreak());
        }
    }

    private void endFile(long lastLine, boolean afterLineBreak) throws IOException {
        boolean inMidLine =
                !afterLineBreak && (tag.matches("61|32A") || (tag.matches("62.?|90.") && value.indexOf(",") < 0));
        if (!inMidLine && (tag.startsWith("62") || statement == null || intraday)) {
            endField();
            endReport();
        }
        if (begun || !any) {
            String missing = intraday || tag.equals("32A")
                    ? "in the middle of a field"
                    : "before the closing balance (field 62)";
            throw BadFile.at("Line " + lastLine, "the file ends " + missing + ", so it was cut off.");
        }
    }

    /** Returns whether the line begins a field. */
    private boolean take(String line, long number) throws IOException {
        // A statement's narrative may wrap just before a dash, or a time of day such as :20:15.
        boolean inNarrative = tag.equals("86") && statement != null && !intraday;
        if (END.matcher(line).matches() && !(line.strip().equals("-") && inNarrative)) {
            endField();
            endReport();
            Matcher header = TYPE.matcher(line);
            type = header.find() ? header.group(1) : "";
            if (!type.matches("|9[014]0|942|950")) {
                throw BadFile.notRead("a SWIFT MT" + type + " message");
            }
            int text = line.indexOf("{4:");
            return text < 0 || take(line.substring(text + "{4:".length()), number);
        }
        Matcher start = TAG.matcher(line.stripLeading());
        if (!start.lookingAt() || (inNarrative && !start.group(1).matches("6[012][FM]?|86|NS"))) {
            value.append(line.isBlank() || tag.isEmpty() ? "" : "\n" + line);
            return false;
        }
        endField();
        tag = start.group(1);
        tagLine = number;
        value.append(line.stripLeading().substring(start.end()));
        return true;
    }

    private void endField() throws IOException {
        String text = value.toString().strip();
        try {
            takeField(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            String cause = e instanceof DateTimeException ? "has a date that does not exist" : e.getMessage();
            throw BadFile.at("Line " + tagLine + ", field " + tag, BadFile.quote(text) + " " + cause + ".");
        }
        tag = "";
        value.setLength(0);
    }

    private void takeField(String text) throws IOException {
        switch (tag) {
            case "20" -> {
                endReport();
                mustBeBetweenStatements();
                begun = true;
                reference = SwiftFields.firstLine(text);
                related = "";
                sequence = "";
                time = null;
            }
            case "21" -> related = SwiftFields.firstLine(text);
            case "25", "25P" -> account = SwiftFields.firstLine(text);
            case "28", "28C" -> sequence = SwiftFields.firstLine(text);
            case "13D" -> time = SwiftFields.time(SwiftFields.firstLine(text));
            case "23B", "32B", "59", "59A", "59F" -> throw BadFile.notRead("a SWIFT payment order, such as an MT103");
            case "32A" -> {
                mustBeBetweenStatements();
                advice = new SwiftAdvice(text);
            }
            case "34F" -> beginReport(text);
            case "60F", "60M", "60" -> beginStatement(text);
            case "61" -> {
                endEntry();
                entry = SwiftFields.entry(text, current().ccy);
            }
            case "86", "NS" -> narrative.append(entry != null && narrative.length() < MAX_NARRATIVE ? text + "\n" : "");
            case "90C", "90D" -> checkTotal(text);
            case "62F", "62M", "62" -> endStatement(text);
            default -> {
                if (advice != null) {
                    advice.take(tag, text);
                }
            }
        }
    }

    /** There may be a second floor limit, for credits. */
    private void beginReport(String floorLimit) {
        if (statement == null) {
            statement = tally.begin(
                    StatementFormat.MT942,
                    account,
                    SwiftFields.amountIn(floorLimit).ccy());
            intraday = true;
            begun = true;
        }
    }

    /** Entries under the floor limit are counted and not listed, so a total may be more than the entries, never less. */
    private void checkTotal(String text) throws IOException {
        endEntry();
        if (statement != null && intraday) {
            long listed = tag.equals("90C") ? statement.credits : statement.debits;
            if (SwiftFields.amountIn(text).minorUnits() < listed) {
                throw new IllegalArgumentException(
                        "is less than the entries add up to, " + new Money(listed, statement.ccy));
            }
        }
    }

    private void endReport() throws IOException {
        if (advice != null) {
            SwiftAdvice ended = advice;
            advice = null;
            try {
                ended.addTo(tally, new SwiftAdvice.Heading(type, reference, related, account, time));
            } catch (IllegalArgumentException e) {
                throw BadFile.at("Line " + tagLine, "the amount " + e.getMessage() + ".");
            }
        } else if (statement != null && intraday) {
            endEntry();
            current().named(reference + " " + sequence + " " + time);
            current().period = new StatementPart.Period(null, null, false, time);
        } else {
            return;
        }
        ended();
    }

    private void beginStatement(String text) {
        mustBeBetweenStatements();
        Money opening = SwiftFields.balance(text);
        begun = true;
        firstPage = !tag.equals("60M");
        openedOn = SwiftFields.balanceDate(text);
        statement = tally.begin(StatementFormat.MT940, account, opening.ccy());
        statement.opening = opening;
    }

    private void endStatement(String text) throws IOException {
        endEntry();
        Tally.Running closed = current();
        closed.closing = SwiftFields.balance(text);
        Matcher page = PAGE.matcher(sequence);
        boolean numbered = page.matches() && page.group(2) != null;
        closed.page = new StatementPart.Page(
                numbered ? page.group(1) : "",
                numbered ? Integer.parseInt(page.group(2)) : 0,
                firstPage,
                !tag.equals("62M"));
        LocalDate closedOn = SwiftFields.balanceDate(text);
        closed.period = new StatementPart.Period(Camt.firstDay(openedOn, closedOn), closedOn, false, time);
        ended();
    }

    private void ended() {
        statement = null;
        intraday = false;
        begun = false;
        any = true;
    }

    private Tally.Running current() {
        if (statement == null) {
            throw new IllegalArgumentException(
                    "has no opening balance (field 60) or floor limit (field 34F) before it");
        }
        return statement;
    }

    private void mustBeBetweenStatements() {
        if (statement != null) {
            throw new IllegalArgumentException(
                    "begins a statement, and the one before has no closing balance (field 62)");
        }
    }

    private void endEntry() throws IOException {
        if (entry != null) {
            current().add(SwiftFields.withNarrative(entry, (narrative + entry.narrative()).strip()));
        }
        entry = null;
        narrative.setLength(0);
    }
}

package io.sluice.table;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows of a CSV file. Its separator is the one under which some row names the most columns. */
final class Csv {
    private static final String SEPARATORS = ",;\t|";

    private Csv() {}

    /** Returns whether the last row was ended by a line break. */
    static boolean read(Path file, Layout layout, Spelling spelling, RawRow.Sink sink) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator(FileText.head(file, spelling), layout))
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        long number = 0;
        try (var text = new FileText(file, spelling);
                CSVParser parser = format.parse(text)) {
            for (CSVRecord record : parser) {
                text.pieceDone();
                sink.accept(new RawRow("", ++number, Arrays.asList(record.values())));
            }
            return text.endsWithLineBreak();
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw BadFile.at(
                        "Row " + (number + 1),
                        String.valueOf(e.getCause().getMessage()).contains("EOF")
                                ? "a quoted value is not closed. The file may be cut off."
                                : "a quoted value has a quote inside it. Write such a quote twice, as in \"A \"\"B\"\" C\".");
            }
            throw e;
        }
    }

    private static char separator(String head, Layout layout) {
        char best = ',';
        int most = 0;
        for (String line :
                head.replace("\"", "").lines().limit(TableFile.MAX_TITLE_ROWS).toList()) {
            for (int index = 0; index < SEPARATORS.length(); index++) {
                char separator = SEPARATORS.charAt(index);
                int named = layout.find(List.of(line.split(Pattern.quote("" + separator), -1)))
                        .size();
                if (named > most) {
                    most = named;
                    best = separator;
                }
            }
        }
        return best;
    }
}

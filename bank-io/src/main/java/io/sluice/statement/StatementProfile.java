package io.sluice.statement;

import io.sluice.backoffice.statements.StatementReader;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.table.BadFile;
import io.sluice.table.FileText;
import io.sluice.table.Spelling;
import io.sluice.table.TableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a bank's statement files cannot say for themselves. It reads them, in any format.
 *
 * @param currency for tables with no such column
 * @param headings by column, where the bank has its own
 */
public record StatementProfile(Spelling spelling, @Nullable Currency currency, Map<String, String> headings)
        implements StatementReader {
    private static final Pattern MT940 = Pattern.compile("(?m)(?:^|\\{4:)[\\x01 ]*:(?:20|25|60F):");

    /** From the settings {@code sluice.channels.NAME.statement-*}. */
    public static StatementProfile of(ChannelConfig channel) {
        return of(
                name -> channel.get("statement-" + name, "", text -> text),
                "sluice.channels." + channel.name() + ".statement-");
    }

    /** Reads a {@link Spelling}, {@code currency}, and {@code column-NAME} for each column. */
    public static StatementProfile of(Spelling.Source settings, String prefix) {
        Map<String, String> headings = new HashMap<>();
        for (String column : columns()) {
            String heading = Spelling.setting(settings, prefix, "column-" + column, text -> text);
            if (heading != null) {
                headings.put(column, heading);
            }
        }
        return new StatementProfile(
                Spelling.of(settings, prefix), Spelling.setting(settings, prefix, "currency", Currency::of), headings);
    }

    /** The columns that a table may have. */
    public static Set<String> columns() {
        return new TreeSet<>(StatementTable.HEADINGS.keySet());
    }

    @Override
    public Contents read(Path file, Sink sink) throws IOException {
        TableFile.mustNotBeTooLarge(Files.size(file));
        var tally = new Tally(sink);
        if (!TableFile.isWorkbook(file)) {
            String head = FileText.head(file, spelling).stripLeading();
            if (head.isEmpty()) {
                throw BadFile.because("The file is empty.");
            }
            if (head.startsWith("<")) {
                Camt053.read(file, head, spelling, tally);
                return new Contents(tally.summaries(), false);
            }
            if (MT940.matcher(head).find()) {
                Mt940.read(file, spelling, tally);
                return new Contents(tally.summaries(), false);
            }
        }
        boolean everyCurrency = StatementTable.read(file, this, tally);
        return new Contents(tally.summaries(), everyCurrency);
    }
}

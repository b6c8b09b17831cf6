package io.sluice.statement;

import io.sluice.backoffice.statements.StatementReader;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Wire;
import io.sluice.table.BadFile;
import io.sluice.table.FileKind;
import io.sluice.table.FileText;
import io.sluice.table.Layout;
import io.sluice.table.Spelling;
import io.sluice.table.TableFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a bank's statement files cannot say for themselves. It reads them, in any format. */
public final class StatementProfile implements StatementReader {
    private static final Pattern SWIFT = Pattern.compile("(?m)(?:^|\\{4:)[\\x01 ]*:(?:20|25|60F):");

    /** What a minus sign on a debit means. */
    enum NegativeDebit {
        DEBIT,
        REVERSAL
    }

    final Spelling spelling;
    /** For tables with no such column. */
    final @Nullable Currency currency;
    /** By column, where the bank has its own. */
    final Map<String, String> headings = new HashMap<>();
    /** Folded. */
    final Set<String> ignoredHeadings;

    final TableWords words;
    final @Nullable NegativeDebit negativeDebit;
    private final OwnAccounts accounts;

    private StatementProfile(Spelling.Source own, String prefix, OwnAccounts accounts) {
        Spelling.Source named = Objects.requireNonNullElse(
                Spelling.setting(own, prefix, "profile", NamedProfile::named), NamedProfile.NONE)::setting;
        Spelling.Source settings =
                name -> Objects.toString(own.get(name), "").isEmpty() ? named.get(name) : own.get(name);
        for (String column : columns()) {
            String heading = Spelling.setting(settings, prefix, "column-" + column, text -> text);
            if (heading != null) {
                headings.put(column, heading);
            }
        }
        this.spelling = Spelling.of(settings, prefix);
        this.currency = Spelling.setting(settings, prefix, "currency", Currency::of);
        this.ignoredHeadings = folded(settings, "ignored-columns");
        this.words = new TableWords(
                folded(settings, "debit-words"),
                folded(settings, "credit-words"),
                folded(settings, "booked-words"),
                folded(settings, "unbooked-words"));
        this.negativeDebit =
                Spelling.setting(settings, prefix, "negative-debit", name -> Wire.parse(NegativeDebit.class, name));
        this.accounts = accounts;
    }

    /**
     * From the settings {@code sluice.channels.NAME.statement-*}.
     *
     * @param profile a named one, which replaces all that the channel says about a table's layout
     */
    public static StatementProfile of(ChannelConfig channel, @Nullable String profile) {
        String prefix = "sluice.channels." + channel.name() + ".statement-";
        Spelling.Source settings = name -> channel.get("statement-" + name, "", text -> text);
        Spelling.Source chosen =
                name -> name.equals("profile") ? profile : name.matches("charset|currency") ? settings.get(name) : null;
        return new StatementProfile(profile == null ? settings : chosen, prefix, OwnAccounts.of(channel, prefix));
    }

    /** For any account. */
    public static StatementProfile of(Spelling.Source settings, String prefix) {
        return new StatementProfile(settings, prefix, OwnAccounts.ANY);
    }

    /** The columns that a table may have. */
    public static Set<String> columns() {
        return new TreeSet<>(TableColumns.names());
    }

    @Override
    public Contents read(Path file, Sink sink) throws IOException {
        TableFile.mustNotBeTooLarge(Files.size(file));
        var tally = new Tally(sink, accounts);
        boolean everyCurrency = FileKind.of(file, spelling) == FileKind.ZIP
                ? StatementArchive.read(file, member -> readOne(member, tally))
                : readOne(file, tally);
        return new Contents(tally.parts(), everyCurrency);
    }

    /** Returns whether the file speaks for every currency. */
    private boolean readOne(Path file, Tally tally) throws IOException {
        FileKind kind = FileKind.of(file, spelling);
        if (kind == FileKind.ZIP) {
            throw BadFile.because("This is a zip archive within another. Unpack it.");
        }
        String head = FileText.head(file, spelling).stripLeading();
        if (kind == FileKind.TEXT && head.isEmpty()) {
            throw BadFile.because("The file is empty.");
        }
        if (kind == FileKind.XML) {
            Camt.read(file, spelling.orAsDeclaredIn(head), tally);
            return false;
        }
        if (kind == FileKind.TEXT && SWIFT.matcher(head).find()) {
            SwiftMessages.read(file, spelling, tally);
            return false;
        }
        return StatementTable.read(file, this, tally);
    }

    /** A setting's name as its user writes it. */
    String setting(String name) {
        return spelling.settingPrefix() + name;
    }

    static List<String> list(String setting) {
        return Stream.of(setting.split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    private static Set<String> folded(Spelling.Source settings, String name) {
        return list(Objects.toString(settings.get(name), "")).stream()
                .map(Layout::fold)
                .collect(Collectors.toSet());
    }
}

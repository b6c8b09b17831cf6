package io.sluice.cli;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.archive.Archiver;
import io.sluice.database.DatabaseAddress;
import io.sluice.datafolder.DataFolder;
import io.sluice.keys.Secret;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.server.Setup;
import io.sluice.server.SluiceProperties;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.sql.BulkSession;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "archive",
        description = "Move closed months of history into compressed, sealed files, or bring one back. Run it as the"
                + " schema's owner, while Sluice runs. docs/archive.md has the steps.",
        footer = SettingArguments.HELP)
final class ArchiveCommand implements Callable<Integer> {
    @Option(
            names = "--before",
            paramLabel = "DATE",
            description = "Archive what happened before this day, in Hong Kong.")
    @Nullable
    LocalDate before;

    @Option(names = "--keep-months", paramLabel = "N", description = "Or archive all but this month and N more.")
    @Nullable
    Integer keepMonths;

    @Option(
            names = "--bring-back",
            paramLabel = "NAME",
            description = "Put an archive's Procedures back, until --put-away.")
    @Nullable
    String bringBack;

    @Option(names = "--put-away", paramLabel = "NAME", description = "Take them out of the database again.")
    @Nullable
    String putAway;

    @Option(names = "--list", description = "List the archives.")
    @Nullable
    Boolean list;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Where the files are. Every node must see it at this path. The database remembers it.")
    @Nullable
    Path folder;

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Work on the demo that is running in this folder.")
    @Nullable
    Path demo;

    @Spec
    @Nullable
    CommandSpec command;

    @Mixin
    SettingArguments settings = new SettingArguments();

    @Override
    public Integer call() throws IOException {
        long asked = Stream.of(before, keepMonths, bringBack, putAway, list)
                .filter(Objects::nonNull)
                .count();
        if (asked > 1 || (asked == 0 && folder == null)) {
            throw new IllegalArgumentException(
                    "Give one of --before, --keep-months, --bring-back, --put-away and --list.");
        }
        if (keepMonths != null && (keepMonths < 2 || keepMonths > 1200)) {
            throw new IllegalArgumentException("--keep-months must be from 2 to 1200.");
        }
        SluiceProperties properties = Setup.everywhere(settings.given).properties();
        DataFolder data = demo == null ? null : new DataFolder(demo);
        DatabaseAddress database = data == null
                ? properties.database().address()
                : DatabaseAddress.parse(data.ready().databaseUrl());
        MigrateCommand.mustHaveRun(database);
        PrintWriter out = requireNonNull(command).commandLine().getOut();
        if (list != null) {
            list(database, out);
            return 0;
        }
        Secret key = data == null ? properties.keys().auditKey() : data.auditKey();
        String outcome;
        try (var bar = new ProgressBar();
                var archiver = new Archiver(database, key, bar)) {
            outcome = run(archiver);
        }
        out.println(outcome);
        return 0;
    }

    private String run(Archiver archiver) throws IOException {
        if (folder != null) {
            archiver.useFolder(folder);
        }
        if (bringBack != null) {
            return "%d Procedures are back in the database.".formatted(archiver.bringBack(bringBack));
        }
        if (putAway != null) {
            return "%d Procedures have left the database.".formatted(archiver.putAway(putAway));
        }
        LocalDate day = keepMonths == null
                ? before
                : TradingDay.dateAt(Instant.now()).withDayOfMonth(1).minusMonths(keepMonths);
        if (day == null) {
            return "The archives are now read from " + folder + ".";
        }
        Archiver.Result result = archiver.archiveBefore(day);
        return table(result.written()) + "%d Procedures have left the database.".formatted(result.removed());
    }

    private static void list(DatabaseAddress database, PrintWriter out) {
        try (var session = new BulkSession(database)) {
            List<Archive> all = Archive.all(session);
            out.println(
                    all.isEmpty()
                            ? "Nothing has been archived."
                            : table(all) + "The files are in "
                                    + Archive.folder(session).orElseThrow() + ".");
        }
    }

    private static String table(List<Archive> archives) {
        var lines = new StringBuilder();
        for (Archive one : archives) {
            lines.append("%s  %s to %s  %d Procedures  %d bytes%s%n"
                    .formatted(
                            one.name(),
                            one.firstDay(),
                            one.lastDay(),
                            one.procedures(),
                            one.bytes(),
                            one.broughtBack() ? "  brought back" : ""));
        }
        return lines.toString();
    }
}

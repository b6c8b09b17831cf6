package io.sluice.storage.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A name that a release has stored stays, until a migration retires it. New names need no entry anywhere. */
class StoredNamesTest {
    private static final Path ROOT = Path.of(System.getProperty("sluice.root"));
    private static final Path RELEASES = ROOT.resolve("crm-gateway/src/test/releases");
    private static final String ADVICE = "Users' databases hold these. Keep each name (@JsonProperty does), or rewrite"
            + " the rows in a migration that has the line `-- Retires NAME`";

    private static final Pattern RETIRES = Pattern.compile("(?m)^\\s*-- Retires (.+?)\\s*$");

    /** What follows one of PostgreSQL's JSON operators: a name, or a path in braces. */
    private static final Pattern IN_SQL = Pattern.compile("(?:->>?|#>>?|#-) '\\{?([a-z_,]+)}?'");

    private enum Colour {
        RED,
        GREEN
    }

    private enum FewerColours {
        RED
    }

    private record Before(long paidOut, List<Colour> colours) {}

    private record Renamed(long paid, List<FewerColours> colours) {}

    private record Pinned(@JsonProperty("paid_out") long paid, List<Colour> colours) {}

    private record Grown(
            long paidOut,
            List<Colour> colours,
            int count,
            boolean flag,
            List<String> notes,
            Map<String, String> labels,
            @Nullable List<String> onlyFor,
            @Nullable String remark) {}

    @Test
    void everyNameThatAReleaseStoredIsStillKnown() throws IOException {
        StoredNames today = StoredNames.today();
        List<Path> lists = files(RELEASES, "stored-names.txt");
        assertThat(lists).isNotEmpty();
        for (Path list : lists) {
            assertThat(StoredNames.parse(Files.readAllLines(list)).lostIn(today, retired()))
                    .as(ADVICE)
                    .isEmpty();
        }
    }

    @Test
    void everyTextThatAReleaseBuiltKeysFromIsStillInTheSource() throws IOException {
        String source = source();
        List<String> retired = retired();
        assertThat(Files.readAllLines(RELEASES.resolve("stored-texts.txt")))
                .filteredOn(line -> line.matches("[\"'].*") && !retired.contains(line) && !source.contains(line))
                .as(ADVICE)
                .isEmpty();
    }

    @Test
    void sqlNamesOnlyFieldsThatAreStored() throws IOException {
        // A type that is not yet released need not be in StoredTypes, so any field of the product's will do.
        Set<String> known = new HashSet<>();
        StoredNames.PRODUCT.forEach(type -> type.getFields()
                .forEach(field ->
                        known.add(field.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT))));
        retired().forEach(path -> known.remove(path.substring(path.lastIndexOf('.') + 1)));
        known.addAll(StoredNames.today().fields());

        assertThat(IN_SQL.matcher(source())
                        .results()
                        .flatMap(found -> Stream.of(found.group(1).split(",", -1))))
                .contains("on_suspense", "batch_no")
                .filteredOn(name -> !known.contains(name))
                .as("SQL reads these from JSON, and no stored type has them")
                .isEmpty();
    }

    @Test
    void aRenameOrRemovalIsFoundUnlessItIsPinnedOrRetired() {
        StoredNames before =
                StoredNames.parse(names(Before.class).toString().lines().toList());

        assertThat(before.lostIn(names(Renamed.class), List.of("row.paid")))
                .containsExactly("row.colours[]: GREEN", "row.paid_out: integer");
        assertThat(before.lostIn(names(Renamed.class), List.of("row.paid_out", "row.colours[]: GREEN")))
                .isEmpty();
        assertThat(before.lostIn(names(Pinned.class), List.of())).isEmpty();
        assertThat(before.lostIn(names(Grown.class), List.of())).isEmpty();
    }

    @Test
    void aRowFromBeforeAFieldWasAddedReadsAsNothingThere() {
        String old = StoredJson.write(new Before(5, List.of(Colour.GREEN)));

        assertThat(StoredJson.read(old, Grown.class))
                .isEqualTo(new Grown(5, List.of(Colour.GREEN), 0, false, List.of(), Map.of(), null, null));
    }

    private static StoredNames names(Class<?> type) {
        return new StoredNames().add("row", type);
    }

    private static List<String> retired() throws IOException {
        return RETIRES.matcher(text(ROOT.resolve("migrations/src/main"), ".sql"))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static String source() throws IOException {
        var all = new StringBuilder();
        for (String module : List.of("reactive-core", "schedulers", "crm-gateway")) {
            all.append(text(ROOT.resolve(module + "/src/main/java"), ".java"));
        }
        return all.toString();
    }

    private static String text(Path folder, String ending) throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : files(folder, ending)) {
            texts.add(Files.readString(file));
        }
        return String.join("\n", texts);
    }

    private static List<Path> files(Path folder, String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}

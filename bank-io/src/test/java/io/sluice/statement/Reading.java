package io.sluice.statement;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.channel.ChannelConfig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What came of reading one file. */
record Reading(List<StatementSummary> statements, List<StatementEntry> entries) {
    /** The settings are names and values in turn. */
    static Reading of(Path folder, byte[] bytes, String... settings) throws IOException {
        Map<String, String> given = new HashMap<>(Map.of("kind", "manual"));
        for (int index = 0; index < settings.length; index += 2) {
            given.put("statement-" + settings[index], settings[index + 1]);
        }
        List<StatementEntry> entries = new ArrayList<>();
        var contents = StatementProfile.of(new ChannelConfig("bank", given), null)
                .read(Files.write(folder.resolve("statement"), bytes), (statement, entry) -> entries.add(entry));
        return new Reading(contents.statements(), entries);
    }

    static Reading of(Path folder, String text, String... settings) throws IOException {
        return of(folder, text.getBytes(UTF_8), settings);
    }

    List<String> lines() {
        return entries.stream()
                .map(entry -> entry.date() + " " + entry.anyReference() + " " + entry.amount())
                .toList();
    }
}

package io.sluice.backoffice.statements;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a file holds, read as it would be for a reconciliation. Nothing is stored. */
public record StatementPreview(List<StatementPart> parts, List<StatementEntry> firstEntries) {
    private static final int ENTRIES_SHOWN = 10;

    /** It blocks. */
    public static StatementPreview of(StatementReader reader, Path file) throws IOException {
        List<StatementEntry> first = new ArrayList<>();
        StatementReader.Contents contents = reader.read(file, (part, entry) -> {
            if (first.size() < ENTRIES_SHOWN) {
                first.add(new StatementEntry(
                        entry.date(),
                        entry.time(),
                        entry.amount(),
                        entry.reference(),
                        entry.bankReference(),
                        entry.narrative(),
                        entry.counterparty(),
                        entry.clues(),
                        List.of()));
            }
        });
        return new StatementPreview(contents.parts(), first);
    }
}

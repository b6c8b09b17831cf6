package io.sluice.backoffice.statements;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads one channel's statement files. It blocks. */
public interface StatementReader {
    long MAX_BYTES = 1L << 30;
    long MAX_LINES = 10_000_000;

    /** Takes entries as they are read. If reading then fails, it must forget them all. */
    interface Sink {
        /** The first argument is the place of the entry's part in the result. */
        void accept(int statement, StatementEntry entry) throws IOException;
    }

    /**
     * What a file holds besides its entries.
     *
     * @param everyCurrency it lists the movements of all the channel's currencies, and not only of its statements'
     */
    record Contents(List<StatementPart> parts, boolean everyCurrency) {
        public List<StatementSummary> statements() {
            return parts.stream().map(StatementPart::summary).toList();
        }
    }

    /** Throws a {@link io.sluice.decision.Rejection} that names the place and the cause, if the file is bad. */
    Contents read(Path file, Sink sink) throws IOException;
}

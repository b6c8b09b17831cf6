package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.TableFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up a file's statements while their entries pass by. */
final class Tally {
    private static final int MAX_STATEMENTS = 100_000;
    private static final int MAX_ACCOUNT_LENGTH = 100;

    /** One statement so far. */
    final class Running {
        final Currency ccy;

        @Nullable
        Money opening;

        @Nullable
        Money closing;

        long entries;
        long movement;
        private final int index = statements.size();
        private final String account;

        private Running(String account, Currency ccy) {
            this.account = account.substring(0, Math.min(account.length(), MAX_ACCOUNT_LENGTH));
            this.ccy = ccy;
        }

        void add(StatementEntry entry) throws IOException {
            lines += Math.max(1, entry.details().size());
            TableFile.mustNotBeTooLong(lines);
            entries++;
            movement += entry.amount().ccy().equals(ccy) ? entry.amount().minorUnits() : 0;
            if (Math.abs(movement) > Long.MAX_VALUE / 2) {
                throw BadFile.because("The entries add up to more than any account can hold.");
            }
            sink.accept(index, entry);
        }
    }

    private final StatementReader.Sink sink;
    private final List<Running> statements = new ArrayList<>();
    private long lines;

    Tally(StatementReader.Sink sink) {
        this.sink = sink;
    }

    Running begin(String account, Currency ccy) {
        if (statements.size() == MAX_STATEMENTS) {
            throw BadFile.tooLarge("The file has more than 100,000 statements. Split it.");
        }
        var statement = new Running(account, ccy);
        statements.add(statement);
        return statement;
    }

    List<StatementSummary> summaries() {
        return statements.stream()
                .map(one ->
                        new StatementSummary(one.account, one.ccy, one.opening, one.closing, one.entries, one.movement))
                .toList();
    }

    /** The formats have words for "no reference". */
    static String reference(@Nullable String text) {
        String reference = text == null ? "" : text.strip();
        return reference.equalsIgnoreCase("NONREF") || reference.equalsIgnoreCase("NOTPROVIDED") ? "" : reference;
    }
}

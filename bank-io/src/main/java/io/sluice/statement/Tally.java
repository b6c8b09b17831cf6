package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.TableFile;
import java.io.IOException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Adds up a file's statements while their entries pass by. */
final class Tally {
    private static final int MAX_STATEMENTS = 100_000;
    private static final int MAX_NAME_LENGTH = 100;

    /** One statement, page or report so far. */
    final class Running {
        final Currency ccy;

        @Nullable
        Money opening;

        @Nullable
        Money closing;

        StatementPart.Page page = StatementPart.Page.ONLY;
        StatementPart.Period period = StatementPart.Period.UNSTATED;
        long entries;
        long credits;
        long debits;
        private final StatementFormat format;
        private final String account;
        /** Negative for an account that is left out. */
        private final int index;

        private long digest;
        private @Nullable LocalDate earliest;
        private @Nullable LocalDateTime latest;

        private Running(StatementFormat format, String account, Currency ccy, int index) {
            this.format = format;
            this.account = cut(account);
            this.ccy = ccy;
            this.index = index;
        }

        /** What the bank calls the message. It tells two reports with the same entries from one that is sent again. */
        void named(String name) {
            digest = mix(digest, name);
        }

        void add(StatementEntry entry) throws IOException {
            lines += Math.max(1, entry.details().size());
            TableFile.mustNotBeTooLong(lines);
            entries++;
            long amount = entry.amount().ccy().equals(ccy) ? entry.amount().minorUnits() : 0;
            credits += Math.max(amount, 0);
            debits += Math.max(-amount, 0);
            if (Math.max(credits, debits) > Long.MAX_VALUE / 2) {
                throw BadFile.because("The entries add up to more than any account can hold.");
            }
            LocalDateTime when = entry.date().atTime(Objects.requireNonNullElse(entry.time(), LocalTime.MIDNIGHT));
            earliest = earliest == null || entry.date().isBefore(earliest) ? entry.date() : earliest;
            latest = latest == null || when.isAfter(latest) ? when : latest;
            // A sum, so that the order of the rows does not count.
            long own = mix(mix(amount + mix(when.hashCode()), entry.reference()), entry.bankReference());
            digest += mix(mix(own, entry.narrative()), entry.counterparty());
            if (index >= 0) {
                sink.accept(index, entry);
            }
        }

        private StatementPart part() {
            var summary = new StatementSummary(account, ccy, opening, closing, entries, credits - debits);
            long whole = mix(digest + page.number(), account + ccy + format + opening + closing);
            return new StatementPart(
                    summary, format, whole, page, period, new StatementPart.Entries(earliest, latest, credits, debits));
        }
    }

    private final StatementReader.Sink sink;
    private final OwnAccounts accounts;
    private final List<Running> statements = new ArrayList<>();
    private long begun;
    private long lines;

    Tally(StatementReader.Sink sink, OwnAccounts accounts) {
        this.sink = sink;
        this.accounts = accounts;
    }

    Running begin(StatementFormat format, String account, Currency ccy) {
        if (++begun > MAX_STATEMENTS) {
            throw BadFile.tooLarge("The file has more than 100,000 statements. Split it.");
        }
        if (!accounts.takes(account)) {
            return new Running(format, account, ccy, -1);
        }
        var statement = new Running(format, account, ccy, statements.size());
        statements.add(statement);
        return statement;
    }

    List<StatementPart> parts() {
        if (begun > 0 && statements.isEmpty()) {
            throw BadFile.because("The file has only accounts that this channel is set to leave out.");
        }
        return statements.stream().map(Running::part).toList();
    }

    /** The formats have words for "no reference". */
    static String reference(@Nullable String text) {
        String reference = text == null ? "" : text.strip();
        return reference.equalsIgnoreCase("NONREF") || reference.equalsIgnoreCase("NOTPROVIDED") ? "" : reference;
    }

    static String cut(String name) {
        return name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH));
    }

    /** Spreads a number's bits, as SplitMix64 does. */
    static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }

    private static long mix(long value, String text) {
        long mixed = value;
        for (int index = 0; index < text.length(); index++) {
            mixed = (mixed ^ text.charAt(index)) * 0x100000001b3L;
        }
        return mix(mixed + 1);
    }
}

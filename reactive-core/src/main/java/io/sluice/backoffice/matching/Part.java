package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A statement, page or report as it is stored: a row of {@code statement_part}. */
final class Part {
    static final String SELECT = """
            SELECT part.id, digest, account::text, opening::text, closing::text, part.first_day, part.last_day, ccy, format,
                coalesce(statement, ''), page, first_page, last_page, whole_through::text, state <> 'failed'
            FROM statement_part part JOIN reconciliation ON reconciliation.id = reconciliation_id""";
    private static final int PLACE_BITS = 20;

    final long id;
    final long digest;
    final @Nullable Long account;
    final @Nullable Long opening;
    final @Nullable Long closing;
    final LocalDate firstDay;
    final LocalDate lastDay;
    final String ccy;
    final StatementFormat format;
    final StatementPart.Page page;

    @Nullable
    LocalDate wholeThrough;
    /** Its file has not been retracted. */
    boolean standing = true;
    /** The same for parts that are known to follow one another. */
    long sequence;

    /** The day stands in for those of a part that has none. */
    Part(long id, StatementPart read, @Nullable Long account, LocalDate day) {
        var summary = read.summary();
        this.id = id;
        this.digest = read.digest();
        this.account = account;
        this.opening = summary.opening() == null ? null : summary.opening().minorUnits();
        this.closing = summary.closing() == null ? null : summary.closing().minorUnits();
        this.lastDay = Objects.requireNonNullElse(read.lastDay(), day);
        this.firstDay = Objects.requireNonNullElse(read.firstDay(), lastDay);
        this.ccy = new Money(0, summary.ccy()).asReconciled().ccy().code();
        this.format = read.format();
        this.page = read.page();
        this.sequence = id;
    }

    Part(Cells cells) {
        id = cells.int8();
        digest = cells.int8();
        account = cells.optional(Long::valueOf);
        opening = cells.optional(Long::valueOf);
        closing = cells.optional(Long::valueOf);
        firstDay = cells.value(LocalDate.class);
        lastDay = cells.value(LocalDate.class);
        ccy = cells.text();
        format = Wire.parse(StatementFormat.class, cells.text());
        page = new StatementPart.Page(cells.text(), cells.int4(), cells.bool(), cells.bool());
        wholeThrough = cells.optional(LocalDate::parse);
        standing = cells.bool();
        sequence = id;
    }

    static long id(long reconciliation, int place) {
        return (reconciliation << PLACE_BITS) + place;
    }

    long reconciliation() {
        return id >> PLACE_BITS;
    }

    void write(BulkSession.Copy copy, String channel) {
        copy.row(
                id,
                reconciliation(),
                digest,
                account,
                opening,
                closing,
                firstDay,
                lastDay,
                wholeThrough,
                page.number(),
                page.first(),
                page.last(),
                channel,
                ccy,
                Wire.name(format),
                page.statement());
    }

    /** It lists a day's movements from the first on, though perhaps not to the last. */
    boolean fromStartOfDay() {
        return !format.intraday() && page.only();
    }

    boolean speaksToEndOf(LocalDate day) {
        return wholeThrough != null && !wholeThrough.isBefore(day);
    }

    /** The bank's own statement of all of that day, so every movement of the day is in it or its other pages. */
    boolean closes(LocalDate day) {
        return speaksToEndOf(day)
                && format != StatementFormat.TABLE
                && (!page.only() || (opening != null && closing != null));
    }

    boolean isOfOtherAccount(Part other) {
        return account != null && other.account != null && !account.equals(other.account);
    }

    /** Whether the two are stretches of one account's history that cannot share a movement. */
    boolean isApartFrom(Part other) {
        if (id == other.id || (sequence == other.sequence && digest != other.digest)) {
            return true;
        }
        if (format != other.format || digest == other.digest || format == StatementFormat.TABLE) {
            return false;
        }
        boolean numbered = !page.only() && !other.page.only() && page.number() > 0 && other.page.number() > 0;
        if (numbered && page.statement().equals(other.page.statement()) && !format.intraday()) {
            return page.number() != other.page.number();
        }
        return !Objects.equals(opening, other.opening)
                && !Objects.equals(closing, other.closing)
                && (leadsTo(other) || other.leadsTo(this));
    }

    boolean hasEndsOf(Part other) {
        return format == other.format
                && other.page.only()
                && !isOfOtherAccount(other)
                && firstDay.equals(other.firstDay)
                && lastDay.equals(other.lastDay)
                && Objects.equals(opening, other.opening)
                && Objects.equals(closing, other.closing)
                && !leadsTo(this);
    }

    boolean leadsTo(Part next) {
        return closing != null && closing.equals(next.opening);
    }
}

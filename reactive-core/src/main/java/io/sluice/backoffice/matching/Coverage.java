package io.sluice.backoffice.matching;

import io.sluice.backoffice.matching.FileParts.Ledger;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.storage.sql.BulkSession;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The time for which a file speaks. A movement that it lacks is missing at the bank only within that time, so where a
 * file does not show how far it goes, the shorter time is taken.
 */
final class Coverage {
    /**
     * A statement with all its pages.
     *
     * @param lastDay null if it states no period of its own, so that the uploader's word holds
     * @param madeAt null if nobody says
     */
    private record Whole(
            List<Part> pages,
            @Nullable LocalDate lastDay,
            boolean beginsLate,
            @Nullable Instant madeAt) {
        Part first() {
            return pages.get(0);
        }

        Part last() {
            return pages.get(pages.size() - 1);
        }
    }

    private final Reconciliation.Request request;
    private final FileParts parts;
    private final boolean everyCurrency;
    private final Duration grace;
    private final Instant now;
    private final Map<Ledger, List<Whole>> statements = new LinkedHashMap<>();

    Coverage(
            Reconciliation.Request request,
            StatementReader.Contents contents,
            FileParts parts,
            Duration grace,
            Instant now) {
        this.request = request;
        this.parts = parts;
        this.grace = grace;
        this.now = now;
        parts.own().stream()
                .filter(part -> !part.format.intraday())
                .forEach(part -> statements.put(Ledger.of(part), new ArrayList<>()));
        // A bank that is asked for its statement gives all of it.
        this.everyCurrency = contents.everyCurrency()
                || (request.operator().equals(Actor.SYSTEM.name())
                        && (!statements.isEmpty() || parts.own().isEmpty()));
        for (List<Part> pages : parts.wholeStatements()) {
            Whole whole = whole(pages);
            statements
                    .computeIfAbsent(Ledger.of(whole.first()), ledger -> new ArrayList<>())
                    .add(whole);
            LocalDate through = Collections.min(List.of(
                    Objects.requireNonNullElse(whole.lastDay(), request.lastDay()),
                    TradingDay.dateAt(
                                    whole.madeAt() == null
                                            ? now
                                            : earlier(now, whole.madeAt().plus(grace)))
                            .minusDays(1)));
            pages.forEach(page -> page.wholeThrough = through);
        }
    }

    /** Refuses a file that is of other days than its uploader says. One with no line and no date is of a quiet day. */
    static void mustConcern(Reconciliation.Request request, List<StatementPart> parts) {
        List<StatementPart> dated =
                parts.stream().filter(part -> part.lastDay() != null).toList();
        LocalDate first = LocalDate.MAX;
        LocalDate last = LocalDate.MIN;
        for (StatementPart part : dated) {
            LocalDate until = Objects.requireNonNull(part.lastDay());
            LocalDate from = Objects.requireNonNullElse(part.firstDay(), until);
            if (!from.isAfter(request.lastDay()) && !until.isBefore(request.firstDay())) {
                return;
            }
            first = Collections.min(List.of(first, from));
            last = Collections.max(List.of(last, until));
        }
        if (!dated.isEmpty()) {
            throw Rejection.invalid(
                    "date",
                    "is %s, but the file has no line or balance of then. It is of %s"
                            .formatted(days(request.firstDay(), request.lastDay()), days(first, last)));
        }
    }

    /** Fills {@code statement_day}. The last argument is a moment that the file's lines show to have passed. */
    void store(BulkSession session, long reconciliation, Instant lastLine) {
        Map<String, List<List<Whole>>> byCurrency = new HashMap<>();
        statements.forEach((ledger, wholes) -> byCurrency
                .computeIfAbsent(everyCurrency ? "" : ledger.ccy(), ccy -> new ArrayList<>())
                .add(wholes));
        if (everyCurrency && statements.isEmpty()) {
            byCurrency.put("", List.of(List.of(new Whole(List.of(), null, false, request.asOf()))));
        }
        long[] reliesOn = parts.wholeStatements().stream()
                .flatMap(List::stream)
                .mapToLong(Part::reconciliation)
                .filter(other -> other != reconciliation)
                .distinct()
                .toArray();
        for (LocalDate day :
                request.firstDay().datesUntil(request.lastDay().plusDays(1)).toList()) {
            byCurrency.forEach((ccy, ledgers) -> {
                // A currency is covered only as far as each of its accounts is.
                Instant until = Collections.min(ledgers.stream()
                        .map(wholes -> wholes.stream()
                                .map(whole -> until(whole, day, lastLine))
                                .max(Comparator.naturalOrder())
                                .orElse(Instant.MIN))
                        .toList());
                if (!until.isBefore(DifferenceFinder.startOf(day))) {
                    session.execute(
                            "INSERT INTO statement_day (reconciliation_id, channel, day, ccy, until, relies_on) VALUES (?, ?, ?, ?, ?, ?)",
                            reconciliation,
                            request.channel(),
                            day,
                            ccy,
                            until,
                            reliesOn);
                }
            });
        }
    }

    /** For each account, the balance that its latest whole statement closes on. */
    List<StatementSummary> closings() {
        return statements.entrySet().stream()
                .flatMap(ledger -> latest(ledger.getValue()).stream().map(whole -> {
                    Currency ccy = Currency.of(ledger.getKey().ccy());
                    Money closing = new Money(Objects.requireNonNull(whole.last().closing), ccy);
                    return new StatementSummary(String.valueOf(ledger.getKey().account()), ccy, null, closing, 0, 0);
                }))
                .toList();
    }

    /** Of one day's statements, the last is the one that leads to no other. */
    private static Optional<Whole> latest(List<Whole> wholes) {
        Set<Long> openings = wholes.stream()
                .filter(whole -> !whole.last().leadsTo(whole.first()))
                .map(whole -> whole.first().opening)
                .collect(Collectors.toSet());
        return wholes.stream()
                .filter(whole -> whole.last().closing != null)
                .max(Comparator.comparing((Whole whole) -> whole.last().lastDay)
                        .thenComparing(whole -> !openings.contains(whole.last().closing))
                        .thenComparing(whole -> Objects.requireNonNullElse(whole.madeAt(), Instant.MIN))
                        .thenComparing(whole -> whole.last().id));
    }

    private Whole whole(List<Part> pages) {
        Part last = pages.get(pages.size() - 1);
        StatementPart first = parts.asRead(pages.get(0));
        StatementPart read = parts.asRead(last);
        LocalDate lastDay = read != null ? read.period().lastDay() : last.lastDay;
        Instant stated = pages.stream()
                .map(parts::asRead)
                .filter(Objects::nonNull)
                .map(this::madeAt)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
        Instant given = request.asOf();
        return new Whole(
                pages,
                lastDay,
                first != null && first.period().beginsLate(),
                stated == null || given == null ? (stated == null ? given : stated) : earlier(stated, given));
    }

    /** A time that is still to come, or lies before the statement's own last day, says nothing. */
    private @Nullable Instant madeAt(StatementPart part) {
        Instant stated = part.period().asOf();
        LocalDate lastDay = part.period().lastDay();
        if (stated == null
                || stated.isAfter(now)
                || (lastDay != null && stated.isBefore(DifferenceFinder.startOf(lastDay)))) {
            return null;
        }
        return stated;
    }

    /** {@link Instant#MIN} if it does not speak for that day. */
    private Instant until(Whole whole, LocalDate day, Instant lastLine) {
        if (whole.lastDay() != null && (day.isAfter(whole.lastDay()) || !beginsBy(whole, day))) {
            return Instant.MIN;
        }
        Instant end = DifferenceFinder.startOf(day.plusDays(1));
        Instant madeAt = whole.madeAt();
        if (madeAt != null) {
            // What happens in the last minutes of a day is carried to the next statement anyway.
            return now.isBefore(end) || madeAt.plus(grace).isBefore(end) ? madeAt : end;
        }
        return now.isBefore(end)
                ? Collections.max(List.of(DifferenceFinder.startOf(day), earlier(lastLine, now)))
                : end;
    }

    /** Days before its first one were quiet if it opens on the balance that an earlier statement closed on. */
    private boolean beginsBy(Whole whole, LocalDate day) {
        LocalDate firstDay = whole.first().firstDay;
        if (day.isAfter(firstDay) || (day.equals(firstDay) && !whole.beginsLate())) {
            return true;
        }
        return parts.before(whole.first()).anyMatch(earlier -> earlier.page.last() && !earlier.lastDay.isAfter(day));
    }

    private static Instant earlier(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }

    private static String days(LocalDate first, LocalDate last) {
        return first.equals(last) ? first.toString() : first + " to " + last;
    }
}

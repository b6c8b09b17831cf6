package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.storage.sql.BulkSession;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The parts of the file that is being taken, joined with each other and with stored pages into whole statements. */
final class FileParts {
    /** How far back the statement before this one is looked for. */
    private static final int DAYS_BACK = 40;

    private static final int MOST_CACHED = 50_000;

    /** The statements of one account in one currency. */
    record Ledger(@Nullable Long account, String ccy) {
        static Ledger of(Part part) {
            return new Ledger(part.account, part.ccy);
        }
    }

    /** A ledger with a balance, or with a statement's name and a page number. */
    private record Link(Ledger ledger, Object value) {}

    private final BulkSession session;
    private final List<Part> own = new ArrayList<>();
    private final Map<Long, StatementPart> read = new HashMap<>();
    private final Map<Long, Part> near = new HashMap<>();
    private final Map<Long, Part> cached = new HashMap<>();
    private final Map<Link, List<Part>> endingAt = new HashMap<>();
    private final List<List<Part>> whole = new ArrayList<>();

    FileParts(
            BulkSession session,
            long reconciliation,
            Reconciliation.Request request,
            List<StatementPart> parts,
            LineHashes hashes) {
        this.session = session;
        for (StatementPart part : parts) {
            long id = Part.id(reconciliation, own.size());
            own.add(new Part(id, part, hashes.ofAccount(part.summary().account()), request.lastDay()));
            read.put(id, part);
        }
        List<Part> all = new ArrayList<>(own);
        if (own.stream().anyMatch(part -> !part.format.intraday() && part.format != StatementFormat.TABLE)) {
            all.addAll(session.list(
                    Part.SELECT
                            + " WHERE part.channel = ? AND part.last_day BETWEEN ? AND ? AND state <> 'failed' AND format IN ('mt940', 'camt053') ORDER BY 1 DESC",
                    Part::new,
                    request.channel(),
                    request.firstDay().minusDays(DAYS_BACK),
                    request.lastDay().plusDays(DAYS_BACK)));
        }
        all.forEach(part -> near.put(part.id, part));
        all.removeIf(part -> part.format.intraday());
        all.forEach(this::index);
        joinNeighbours();
        all.stream().filter(part -> part.page.last()).forEach(this::joinPages);
    }

    List<Part> own() {
        return own;
    }

    /** Each as its pages in order. At least one of them is in this file. */
    List<List<Part>> wholeStatements() {
        return whole;
    }

    /** The ids of the parts that this file has made, or helped to make, a bank's statement of whole days. */
    long[] closingDays() {
        return whole.stream()
                .flatMap(List::stream)
                .filter(part -> part.closes(part.firstDay))
                .mapToLong(part -> part.id)
                .toArray();
    }

    /** Null for a part of an earlier file. */
    @Nullable
    StatementPart asRead(Part part) {
        return read.get(part.id);
    }

    Part byId(long id) {
        Part part = near.get(id);
        if (part != null) {
            return part;
        }
        if (cached.size() == MOST_CACHED) {
            cached.clear();
        }
        return cached.computeIfAbsent(id, absent -> session.one(Part.SELECT + " WHERE part.id = ?", Part::new, id));
    }

    /** The parts that close on the balance with which this one opens. */
    Stream<Part> before(Part part) {
        return part.opening == null
                ? Stream.empty()
                : endingAt.getOrDefault(new Link(Ledger.of(part), part.opening), List.of()).stream()
                        .filter(other -> other.digest != part.digest && !other.lastDay.isAfter(part.lastDay));
    }

    /** Whether the file could show one movement twice. */
    boolean mayOverlap() {
        Map<String, Part> reaching = new HashMap<>();
        for (Part part :
                own.stream().sorted(Comparator.comparing(one -> one.firstDay)).toList()) {
            Part last = reaching.get(part.ccy);
            if (last != null && last.sequence != part.sequence && !last.lastDay.isBefore(part.firstDay)) {
                return true;
            }
            reaching.merge(part.ccy, part, (one, other) -> other.lastDay.isBefore(one.lastDay) ? one : other);
        }
        return false;
    }

    void store(String channel) {
        try (BulkSession.Copy copy = session.copyInto("statement_part")) {
            own.forEach(part -> part.write(copy, channel));
        }
        whole.stream()
                .flatMap(List::stream)
                .filter(page -> asRead(page) == null && page.wholeThrough != null)
                .forEach(page -> session.execute(
                        "UPDATE statement_part SET whole_through = ? WHERE id = ?",
                        Objects.requireNonNull(page.wholeThrough),
                        page.id));
    }

    private void index(Part part) {
        Stream.of(part.closing, part.page.number() > 0 ? part.page.statement() + "/" + part.page.number() : null)
                .filter(Objects::nonNull)
                .forEach(value -> endingAt.computeIfAbsent(new Link(Ledger.of(part), value), link -> new ArrayList<>())
                        .add(part));
    }

    /** A bank may send several statements of one day, each opening where the last one closed. */
    private void joinNeighbours() {
        Map<Ledger, Part> latest = new HashMap<>();
        for (Part part : own) {
            Part last = latest.put(Ledger.of(part), part);
            if (last != null && last.leadsTo(part) && last.isApartFrom(part)) {
                part.sequence = last.sequence;
            }
        }
    }

    private void joinPages(Part last) {
        Deque<Part> pages = new ArrayDeque<>(List.of(last));
        Set<Long> used = new HashSet<>(Set.of(last.digest));
        while (!pages.getFirst().page.first()) {
            Part previous = previousPage(pages.getFirst(), used);
            if (previous == null) {
                return;
            }
            used.add(previous.digest);
            pages.addFirst(previous);
        }
        if (pages.stream().anyMatch(page -> asRead(page) != null)) {
            pages.forEach(page -> page.sequence = pages.getFirst().sequence);
            whole.add(List.copyOf(pages));
        }
    }

    /** By its balance. Pages that have none of their own go by their numbers alone. */
    private @Nullable Part previousPage(Part page, Set<Long> used) {
        int number = page.page.number();
        Stream<Part> numbered =
                endingAt
                        .getOrDefault(new Link(Ledger.of(page), page.page.statement() + "/" + (number - 1)), List.of())
                        .stream()
                        .filter(other ->
                                other.closing == null || page.opening == null || page.opening.equals(other.opening));
        return Stream.concat(before(page), numbered)
                .filter(other -> other.format == page.format && !other.page.last() && !used.contains(other.digest))
                .filter(other -> number <= 1 || other.page.number() == 0 || other.page.number() == number - 1)
                .findFirst()
                .orElse(null);
    }
}

package io.sluice.backoffice.matching;

import io.sluice.backoffice.matching.Likeness.Verdict;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.decision.Rejection;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a file's lines of one day and amount with those seen before, one for one and the surest first. Each statement or
 * report of the file takes its turn, as if it had come alone, since a zip may hold a day twice.
 */
final class Pairing {
    /** Lines with nothing to look them up by are compared each with each, and that must end. */
    private static final long MAX_COMPARISONS = 30_000_000;

    /**
     * A line, and the one that it repeats.
     *
     * @param certain no other line could have been meant, so the earlier one may take over what the later one adds
     * @param forPeople they contradict each other, and no statement that is still to come will show the line again
     */
    record Pair(Sighting line, Sighting seen, Verdict verdict, boolean certain, boolean forPeople) {}

    /** Lines of one format that both have an id, or both a time, are the same only if looking that up finds them. */
    private record Shape(@Nullable Object format, boolean hasId, boolean hasReference, boolean hasTime) {
        static Shape of(Sighting line) {
            return new Shape(
                    line.format(),
                    Likeness.identifies(line.bankReference, Set.of()),
                    line.ours || Likeness.identifies(line.reference, Set.of()),
                    line.second >= 0);
        }

        boolean excludes(Shape other) {
            return Objects.equals(format, other.format)
                    && ((hasId && other.hasId) || (hasReference && other.hasReference) || (hasTime && other.hasTime));
        }
    }

    private final Set<String> codes;
    private final Consumer<Pair> sink;
    private final Map<Object, List<Sighting>> byKey = new HashMap<>();
    private final Map<Shape, List<Sighting>> byShape = new LinkedHashMap<>();
    private int seenCount;
    private long comparisons;

    Pairing(Set<String> codes, Consumer<Pair> sink) {
        this.codes = codes;
        this.sink = sink;
    }

    void pair(List<Sighting> bucket) {
        byKey.clear();
        byShape.clear();
        seenCount = 0;
        Map<Long, List<Sighting>> turns = new LinkedHashMap<>();
        for (Sighting line : bucket) {
            if (line.stored) {
                remember(line);
            } else {
                turns.computeIfAbsent(Objects.requireNonNull(line.origin).sequence, sequence -> new ArrayList<>())
                        .add(line);
            }
        }
        turns.values().forEach(lines -> new Turn(lines).run());
    }

    private void remember(Sighting line) {
        seenCount++;
        byKey.computeIfAbsent(line.signature(), key -> new ArrayList<>(1)).add(line);
        keys(line)
                .forEach(key ->
                        byKey.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(line));
        byShape.computeIfAbsent(Shape.of(line), shape -> new ArrayList<>()).add(line);
    }

    /** What two sightings of one movement may share. A key that two kinds of value share only costs a comparison. */
    private static Set<Object> keys(Sighting line) {
        Set<Object> keys = new LinkedHashSet<>();
        keys.add(line.bankReference.toUpperCase(Locale.ROOT));
        keys.add(line.reference.toUpperCase(Locale.ROOT));
        keys.add(line.hasReference() ? line.mark : 0L);
        keys.addAll(
                List.of(line.procedure, line.leader, line.referenceKey, Objects.requireNonNullElse(line.balance, 0L)));
        keys.add(line.second < 0 ? 0L : -1L - line.second / 60);
        keys.removeAll(Set.of("", 0L));
        return keys;
    }

    /** The lines of one statement or report. */
    private final class Turn {
        private final List<Sighting> lines;
        private final Map<Sighting, Sighting> seenOf = new HashMap<>();
        private final Map<Sighting, Sighting> lineOf = new HashMap<>();
        private final Set<Sighting> identified = new HashSet<>();
        /** For each list of candidates, how many at its start are taken. */
        private final IdentityHashMap<List<Sighting>, Integer> takenAtStart = new IdentityHashMap<>();

        Turn(List<Sighting> lines) {
            this.lines = lines;
        }

        void run() {
            takeFree(Verdict.IDENTICAL, Pairing.this::exact, (line, seen) -> true);
            takeFree(Verdict.IDENTICAL, Pairing.this::keyed, (line, seen) -> true);
            identified.addAll(lineOf.keySet());
            takeFree(Verdict.COUNTED, Pairing.this::all, Likeness::showedBefore);
            takeFree(Verdict.UNKNOWN, Pairing.this::exact, (line, seen) -> true);
            takeFree(Verdict.UNKNOWN, Pairing.this::all, Likeness::readAlike);
            takeFree(Verdict.UNKNOWN, Pairing.this::all, (line, seen) -> true);
            makeRoom();
            takeFree(Verdict.DISPUTED, Pairing.this::all, (line, seen) -> true);
            boolean alone = lines.size() - identified.size() == 1 && seenCount - identified.size() == 1;
            List<Pair> pairs = new ArrayList<>();
            for (Sighting line : lines) {
                Sighting seen = seenOf.get(line);
                if (seen != null) {
                    Verdict verdict = verdict(line, seen);
                    Part part = Objects.requireNonNull(line.origin);
                    boolean page = !part.format.intraday() && !part.page.only();
                    boolean forPeople = verdict == Verdict.DISPUTED && (page || Likeness.eitherCloses(line, seen));
                    boolean certain = verdict == Verdict.IDENTICAL
                            || (alone && !page && verdict.compareTo(Verdict.IF_CONTAINED) >= 0);
                    // Its own reference may be no id of the movement, so nothing is taken over from it.
                    boolean advice = line.format() == StatementFormat.MT910;
                    pairs.add(
                            new Pair(line, seen, verdict, certain && !line.isSum && !seen.isSum && !advice, forPeople));
                }
            }
            for (Pair pair : pairs) {
                sink.accept(pair);
                pair.seen().shownBy.addAll(pair.line().shownBy);
                if (pair.certain()) {
                    Set<Object> before = keys(pair.seen());
                    pair.seen().learn(pair.line());
                    keys(pair.seen()).stream()
                            .filter(key -> !before.contains(key))
                            .forEach(key -> byKey.computeIfAbsent(key, absent -> new ArrayList<>(1))
                                    .add(pair.seen()));
                }
            }
            lines.stream().filter(line -> !seenOf.containsKey(line)).forEach(Pairing.this::remember);
        }

        private void takeFree(
                Verdict least,
                Function<Sighting, List<List<Sighting>>> candidates,
                BiPredicate<Sighting, Sighting> wanted) {
            for (Sighting line : lines) {
                if (lineOf.size() == seenCount) {
                    return;
                }
                if (!seenOf.containsKey(line)) {
                    candidates.apply(line).stream()
                            .map(list -> firstFree(
                                    list,
                                    seen -> wanted.test(line, seen)
                                            && verdict(line, seen).compareTo(least) >= 0))
                            .filter(Objects::nonNull)
                            .findFirst()
                            .ifPresent(seen -> join(line, seen));
                }
            }
        }

        private @Nullable Sighting firstFree(List<Sighting> list, Predicate<Sighting> fits) {
            int start = takenAtStart.getOrDefault(list, 0);
            while (start < list.size() && lineOf.containsKey(list.get(start))) {
                takenAtStart.put(list, ++start);
            }
            for (Sighting seen : list.subList(start, list.size())) {
                count();
                if (!lineOf.containsKey(seen) && fits.test(seen)) {
                    return seen;
                }
            }
            return null;
        }

        /**
         * A line that says little may have taken the only partner of one that says more. This looks for a chain of
         * such lines that can each move on to another, as in Kuhn's algorithm.
         */
        private void makeRoom() {
            Map<Sighting, Sighting> reachedBy = new HashMap<>();
            for (Sighting line : lines) {
                Sighting free =
                        seenOf.containsKey(line) || lineOf.size() == seenCount || lineOf.size() == identified.size()
                                ? null
                                : reachFree(line, reachedBy);
                if (free != null) {
                    for (Sighting seen = free; seen != null; ) {
                        seen = join(Objects.requireNonNull(reachedBy.get(seen)), seen);
                    }
                    reachedBy.clear();
                }
            }
        }

        private @Nullable Sighting reachFree(Sighting start, Map<Sighting, Sighting> reachedBy) {
            Deque<Sighting> waiting = new ArrayDeque<>(List.of(start));
            for (Sighting line = waiting.poll(); line != null; line = waiting.poll()) {
                for (List<Sighting> list : all(line)) {
                    for (Sighting seen : list) {
                        count();
                        if (identified.contains(seen)
                                || reachedBy.containsKey(seen)
                                || verdict(line, seen).compareTo(Verdict.UNKNOWN) < 0) {
                            continue;
                        }
                        reachedBy.put(seen, line);
                        if (!lineOf.containsKey(seen)) {
                            return seen;
                        }
                        waiting.add(lineOf.get(seen));
                    }
                }
            }
            return null;
        }

        /** Returns the partner that the line gives up. */
        private @Nullable Sighting join(Sighting line, Sighting seen) {
            lineOf.put(seen, line);
            return seenOf.put(line, seen);
        }
    }

    private List<List<Sighting>> exact(Sighting line) {
        return List.of(byKey.getOrDefault(line.signature(), List.of()));
    }

    private List<List<Sighting>> keyed(Sighting line) {
        return keys(line).stream().map(byKey::get).filter(Objects::nonNull).toList();
    }

    private List<List<Sighting>> all(Sighting line) {
        List<List<Sighting>> lists = new ArrayList<>(keyed(line));
        Shape own = Shape.of(line);
        byShape.forEach((shape, lines) -> {
            if (!shape.excludes(own)) {
                lists.add(lines);
            }
        });
        return lists;
    }

    private Verdict verdict(Sighting line, Sighting seen) {
        return Likeness.of(line, seen, codes);
    }

    private void count() {
        if (++comparisons > MAX_COMPARISONS) {
            throw tooAlike();
        }
    }

    static Rejection tooAlike() {
        return new Rejection(
                Rejection.Code.TOO_LARGE,
                "file",
                "Too many lines of one day and amount would have to be compared with those seen before. Export the statement with the bank's references.");
    }
}

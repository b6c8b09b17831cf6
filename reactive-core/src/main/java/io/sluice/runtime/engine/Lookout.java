package io.sluice.runtime.engine;

import io.sluice.storage.sql.Cells;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import reactor.core.Disposable;

/**
 * Finds out what there is to do, for the whole node and with no statement of its own. Each part leaves a question here,
 * and all of them are added to the statement that checks, at least twice a second, that the database is whole. Every
 * look asks every question afresh, so work that one look misses is found by the next.
 *
 * <p>A question is SQL with no parameters, which must read only a few index entries however large the database is.
 * Listeners are called on an event loop. Disposing of a question withdraws it.
 */
public final class Lookout {
    private final List<Question> questions = new CopyOnWriteArrayList<>();

    /** An answer of null arrives as the empty text. */
    private record Question(String sql, Consumer<String> answered, Runnable unanswered) {}

    /** After each look that finds a time, the listener is given it. The query gives one time, or none. */
    public Disposable whenDue(String timeQuery, Consumer<Instant> listener) {
        return add(new Question(
                "SELECT (extract(epoch FROM (" + timeQuery + ")) * 1000000)::int8",
                micros -> {
                    if (!micros.isEmpty()) {
                        listener.accept(Instant.EPOCH.plus(Long.parseLong(micros), ChronoUnit.MICROS));
                    }
                },
                () -> listener.accept(Instant.EPOCH)));
    }

    /** Calls the listener after each look at which the query has a row. */
    public Disposable whenAny(String rowsQuery, Runnable listener) {
        return whenDue(dueIfAny(rowsQuery), time -> listener.run());
    }

    /** Calls the listener after the first look, and whenever the query's one value differs from the last. */
    public Disposable whenChanged(String valueQuery, Runnable listener) {
        var last = new AtomicReference<String>();
        return add(new Question(
                valueQuery,
                value -> {
                    if (!value.equals(last.getAndSet(value))) {
                        listener.run();
                    }
                },
                listener));
    }

    /** Gives the listener the query's one value, as text, after each look that has read it. */
    public Disposable whenRead(String valueQuery, Consumer<String> listener) {
        return add(new Question(valueQuery, listener, () -> {}));
    }

    /** A query that gives a time long past if this one has a row, and otherwise nothing. */
    public static String dueIfAny(String rowsQuery) {
        return "SELECT timestamptz 'epoch' WHERE EXISTS (" + rowsQuery + ")";
    }

    /** The questions as they are now. */
    public Look nextLook() {
        return new Look(List.copyOf(questions));
    }

    private Disposable add(Question question) {
        questions.add(question);
        return () -> questions.remove(question);
    }

    /** The questions of one look. */
    public static final class Look {
        public static final Look NONE = new Look(List.of());

        private final List<Question> asked;

        private Look(List<Question> asked) {
            this.asked = asked;
        }

        /** For the end of a select list. Each column begins with its comma. */
        public String columns() {
            return asked.stream()
                    .map(question -> ", coalesce((" + question.sql() + ")::text, '')")
                    .collect(Collectors.joining());
        }

        /** Reads those columns, and calls the listeners. */
        public void answer(Cells cells) {
            asked.forEach(question -> question.answered().accept(cells.text()));
        }

        /** The questions could not be asked, so every part has to look for itself. */
        public void fail() {
            asked.forEach(question -> question.unanswered().run());
        }
    }
}

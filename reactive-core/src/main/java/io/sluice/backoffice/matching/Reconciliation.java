package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.money.Money;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One statement file, held against the books.
 *
 * @param result null until it is done
 * @param speaksUntil up to when it proves that what it lacks did not happen; null if it proves nothing
 */
public record Reconciliation(
        long id,
        Request request,
        Instant startedAt,
        Stage state,
        @Nullable String failure,
        @Nullable Result result,
        @Nullable Instant speaksUntil,
        long openQuestions,
        long openDifferences) {

    /** A run that fails by itself has no result. */
    public boolean retracted() {
        return state == Stage.FAILED && result != null;
    }

    /** How far it has come. */
    public enum Stage {
        RUNNING,
        DONE,
        FAILED
    }

    /**
     * The days that a file is of, and who brought it.
     *
     * @param asOf when it was downloaded, if they say
     * @param trusted no person brought it, so what it gives back needs no approval
     * @param fileName what the file was called, if they say
     */
    public record Request(
            String channel,
            LocalDate firstDay,
            LocalDate lastDay,
            String operator,
            @Nullable Instant asOf,
            boolean trusted,
            @Nullable String fileName) {

        public Request(
                String channel,
                LocalDate firstDay,
                LocalDate lastDay,
                String operator,
                @Nullable Instant asOf,
                boolean trusted) {
            this(channel, firstDay, lastDay, operator, asOf, trusted, null);
        }

        public Request(String channel, LocalDate firstDay, LocalDate lastDay, String operator, @Nullable Instant asOf) {
            this(channel, firstDay, lastDay, operator, asOf, false);
        }

        public Request(String channel, LocalDate firstDay, LocalDate lastDay, String operator) {
            this(channel, firstDay, lastDay, operator, null);
        }
    }

    /**
     * What came of it.
     *
     * @param newLines those that no earlier statement had
     * @param matched the lines that agree with a Procedure
     * @param statements with their account numbers masked; the unbalanced ones first
     */
    public record Result(
            long lines,
            long newLines,
            long matched,
            long differences,
            List<StatementSummary> statements,
            List<HouseBalance> balances) {}

    /** A bank's house account against its closing balance, in one currency. */
    public record HouseBalance(Money closing, Money house, Money inBetween) {
        public Money unexplained() {
            return new Money(closing.minorUnits() - house.minorUnits() - inBetween.minorUnits(), closing.ccy());
        }
    }
}

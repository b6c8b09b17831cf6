package io.sluice.rules.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a bank and the books disagree. Amounts are signed as on a statement.
 *
 * @param day the day that it is reported for
 * @param bank the sum of the bank's lines
 * @param book what the Procedure has moved on the bank's house account
 */
public record Difference(
        Kind kind,
        String channel,
        LocalDate day,
        String reference,
        @Nullable Money bank,
        @Nullable Money book,
        @Nullable Ours ours,
        @Nullable Theirs theirs) {

    /** The five of them. */
    public enum Kind {
        BANK_ONLY,
        BOOK_ONLY,
        AMOUNT_MISMATCH,
        STATUS_MISMATCH,
        DUPLICATE
    }

    /**
     * The Procedure, for every kind but {@code bank_only}.
     *
     * @param corrected whether {@code book} counts adjustments that have made up for the whole of it
     */
    public record Ours(
            ProcedureId id,
            int version,
            State state,
            @Nullable AccountId accountId,
            Money amount,
            boolean corrected) {}

    /** The line, for {@code bank_only}. */
    public record Theirs(
            long id,
            LocalDate day,
            @Nullable String bankReference,
            @Nullable String narrative,
            @Nullable String counterparty) {}

    public CaseId caseId() {
        return CaseId.of(
                CaseKind.RECONCILIATION,
                kind + ":"
                        + (ours != null
                                ? ours.id().value()
                                : requireNonNull(theirs).id()));
    }

    /** A line that contradicts an end state means that money may be lost. */
    Priority priority() {
        boolean contradiction = kind != Kind.BOOK_ONLY
                && ours != null
                && (kind != Kind.STATUS_MISMATCH || ours.state().end());
        return contradiction ? Priority.P0 : Priority.P1;
    }

    /** The bank has paid the customer, and Sluice has given them the money back. */
    boolean customerHasItTwice() {
        return kind == Kind.STATUS_MISMATCH
                && ours != null
                && ours.state().end()
                && minorUnits(bank) < 0
                && minorUnits(book) == 0;
    }

    /** The Procedure's or the line's, unsigned, and under the name for the currency that an adjustment must use. */
    Money amount() {
        Money signed = ours != null ? ours.amount() : requireNonNull(bank);
        return new Money(Math.abs(signed.minorUnits()), signed.ccy());
    }

    /** What adjustments may settle, in minor units. An open Procedure is settled by its own actions instead. */
    long gap() {
        if (ours != null && !ours.state().end()) {
            return 0;
        }
        boolean comparable = bank != null && (book == null || bank.ccy().equals(book.ccy()));
        return Math.abs((comparable ? minorUnits(bank) : 0) - minorUnits(book));
    }

    public String summary() {
        String what = switch (kind) {
            case BANK_ONLY -> "The bank has %s, and Sluice has no such transfer.".formatted(bank);
            case BOOK_ONLY -> "Sluice has booked %s, and the statement does not have it.".formatted(book);
            case AMOUNT_MISMATCH ->
                "The bank has %s, and the Procedure is for %s."
                        .formatted(bank, requireNonNull(ours).amount());
            case STATUS_MISMATCH ->
                "The bank's lines come to %s, and the Procedure is in %s."
                        .formatted(bank, requireNonNull(ours).state().label());
            case DUPLICATE ->
                "The bank moved it more than once: %s in all, against %s in the books.".formatted(bank, book);
        };
        // A payer may have put an account's number in an unknown reference, and a summary goes into events and alerts.
        String shown = ours == null ? Digits.masked(reference) : reference;
        return "%s on %s, %s%s: %s".formatted(Wire.name(kind), channel, day, shown.isEmpty() ? "" : ", " + shown, what);
    }

    private static long minorUnits(@Nullable Money amount) {
        return amount == null ? 0 : amount.minorUnits();
    }
}

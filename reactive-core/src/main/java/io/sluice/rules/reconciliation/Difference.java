package io.sluice.rules.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a bank and the books disagree. It only describes: its exposure has the money, and the case. Amounts are
 * signed as on a statement.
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

    /** The Procedure, for every kind but {@code bank_only}. */
    public record Ours(
            ProcedureId id,
            int version,
            State state,
            @Nullable AccountId accountId,
            Money amount) {}

    /** The line, for {@code bank_only}. */
    public record Theirs(
            long id,
            LocalDate day,
            @Nullable String bankReference,
            @Nullable String narrative,
            @Nullable String counterparty) {}

    /** The exposure that holds its money. */
    public Exposure.Id exposure() {
        return ours != null
                ? Exposure.Id.of(ours.id())
                : Exposure.Id.ofLine(requireNonNull(theirs).id());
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
}

package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNullElse;

import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.Conflict;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;

/**
 * Names a payment's debits that only people's uploads show, and that nobody has matched by hand. A file can be forged,
 * so one that came from someone who had a hand in the payment does not close its case, and opens one if another's statement lacks it.
 */
public record OwnUploads(ProcedureId id) implements Key<List<OwnUploads.Debit>> {

    /**
     * One line.
     *
     * @param upload the first reconciliation that showed it
     * @param at when that began
     * @param uploaders of every file that shows it
     * @param contradicted someone else's statement speaks for its time, and lacks it
     */
    public record Debit(long upload, Instant at, List<String> uploaders, boolean contradicted) {}

    /**
     * Keeps the case of a payment open until someone else's file shows it too, or a supervisor closes it.
     *
     * @param clearedByLines the books have it as paid, and agree with its lines
     */
    static void doubt(Draft draft, Exposure exposure, boolean clearedByLines) {
        Decision decision = draft.decision();
        BankLeg leg = BankProgress.of(draft).bank;
        Conflict.Raised open = leg.openConflict();
        Case known = decision.find(exposure.caseId());
        if (open == null ? !clearedByLines : open.kind() != Conflict.OWN_UPLOAD) {
            return;
        }

        var hands = new Hands(draft.id());
        Debit own = requireNonNullElse(decision.find(new OwnUploads(draft.id())), List.<Debit>of()).stream()
                .filter(debit -> (debit.contradicted || (known != null && debit.at.isAfter(known.firstSeenAt())))
                        && debit.uploaders.stream().allMatch(person -> hands.include(decision, person)))
                .max(Comparator.comparingLong(Debit::upload))
                .orElse(null);
        if (own != null) {
            Conflict.OWN_UPLOAD.raise(draft, own.upload);
        } else if (open != null) {
            leg.closeConflict();
        }
    }
}

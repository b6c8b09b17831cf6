package io.sluice.rules.exposure;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A correction moves what is open towards 0 and never past it, counting those that wait for approval. */
public final class Corrections {
    private Corrections() {}

    /** Checks a new correction, and lets it wait. */
    public static void claim(Decision decision, Exposure.Id id, Correction correction) {
        change(decision, id, all -> all.add(correction));
        mustFit(decision.get(id), correction);
    }

    /** Checks it again, as the evidence now stands, and counts it as booked. Its caller posts it. */
    public static void book(Decision decision, Exposure.Id id, ProcedureId adjustment) {
        Exposures.reassess(decision, decision.get(id));
        Exposure exposure = decision.get(id);
        Correction waiting = exposure.inputs()
                .waiting()
                .filter(one -> one.id().equals(adjustment))
                .findFirst()
                .orElseThrow();
        mustFit(exposure, waiting);
        LineKeys.reserve(decision, waiting.reserves(), adjustment);
        var booked = new Correction(adjustment, waiting.from(), waiting.to(), waiting.amount(), true, List.of());
        change(decision, id, all -> all.set(all.indexOf(waiting), booked));
        if (id.procedure() != 0
                && decision.get(id).assessment().even()
                && decision.get(id).assessment().conflict()) {
            // Two people have booked all that was open, and so have said which source they believe.
            Draft subject = Draft.of(decision, decision.get(new ProcedureId(id.procedure())));
            BankProgress.of(subject).bank.closeConflict();
            subject.save();
        }
    }

    public static void drop(Decision decision, Exposure.Id id, ProcedureId adjustment) {
        change(decision, id, all -> all.removeIf(one -> one.id().equals(adjustment)));
    }

    /** A reversal undoes the whole amount, so it would repeat whatever part of that has been corrected. */
    static void mustBeNone(@Nullable Exposure exposure) {
        if (exposure == null) {
            return;
        }
        long corrected = exposure.inputs()
                .booked()
                .mapToLong(one -> one.change(exposure.bank()))
                .sum();
        if (corrected != 0 || exposure.inputs().waiting().findAny().isPresent()) {
            throw Rejection.illegal("Some of this money has been corrected in case " + exposure.caseId()
                    + ", or waits to be, so it cannot be reversed as well.");
        }
    }

    private static void change(Decision decision, Exposure.Id id, Consumer<List<Correction>> change) {
        Exposure exposure = decision.getOrReject(
                id,
                () -> Rejection.illegal(
                        "Nothing from the bank says that the books are wrong about this money. Upload its statement first."));
        List<Correction> all = new ArrayList<>(exposure.inputs().corrections());
        change.accept(all);
        decision.put(id, exposure.with(exposure.inputs().withCorrections(all)));
        Exposures.reassess(decision, exposure);
    }

    /** The correction is among those that wait. */
    private static void mustFit(Exposure exposure, Correction correction) {
        Assessment now = exposure.assessment();
        if (now.even()) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS, "case_id", "case_id names a case in which nothing is open");
        }
        Case.Offer offer = now.offer();
        if (offer == null) {
            throw Rejection.illegal(
                    "Procedure " + exposure.id().procedure() + " has not ended. Settle it by its own actions first.");
        }
        if (now.open(correction.amount().ccy()) == 0) {
            throw Rejection.invalid(
                    "ccy", "must be the case's currency, " + offer.amount().ccy());
        }
        if (now.gaps().isEmpty()) {
            if (correction.from().book().atBank() && correction.to().book().atBank()) {
                throw Rejection.invalid(
                        "to",
                        "must not be a second bank. Book each bank's line in its own case, against a clearing account");
            }
            mustNarrow(
                    exposure,
                    correction,
                    exposure.bank(),
                    -now.open(correction.amount().ccy()),
                    offer);
            Side other = correction.from().equals(exposure.bank()) ? correction.to() : correction.from();
            boolean firms = other.accountId() == null && !other.book().equals(Book.SUSPENSE);
            // A line may be anyone's. Once it has gone, its money can only go back to where it came from.
            Side owner = (now.counterpart() != null || now.shown().bank() != 0)
                    ? now.counterpart()
                    : offer.from().equals(exposure.bank()) ? offer.to() : offer.from();
            if (owner != null
                    && !firms
                    && !List.of(owner, offer.from(), offer.to()).contains(other)) {
                throw Rejection.invalid(
                        other.equals(correction.to()) ? "to" : "from",
                        "must be " + owner + ", whose money this is, or one of the firm's own accounts");
            }
            return;
        }
        mustNarrow(exposure, correction, correction.to(), Assessment.of(now.gaps(), correction.to()), offer);
        // The firm may advance what a participant cannot give back. The participant then owes it to the firm.
        if (!correction.from().book().equals(Book.FEES)) {
            mustNarrow(exposure, correction, correction.from(), Assessment.of(now.gaps(), correction.from()), offer);
        }
    }

    /** Holds a correction to what one side lacks, which is negative if that side has too much. */
    private static void mustNarrow(Exposure exposure, Correction correction, Side side, long lacks, Case.Offer offer) {
        if (lacks == 0 || Long.signum(correction.change(side)) != Long.signum(lacks)) {
            throw Rejection.invalid(
                    "from",
                    "and to must narrow what is open, as %s from %s to %s would"
                            .formatted(offer.amount(), offer.from(), offer.to()));
        }
        Currency ccy = correction.amount().ccy();
        long claimed = exposure.inputs()
                .waiting()
                .filter(one -> one.in(ccy))
                .mapToLong(one -> Math.max(0, one.change(side) * Long.signum(lacks)))
                .sum();
        long left = Math.abs(lacks) - (claimed - correction.amount().minorUnits());
        if (correction.amount().minorUnits() > left) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS,
                    "amount",
                    "amount is more than the " + ccy.format(Math.max(0, left)) + " that is open and not yet claimed");
        }
    }
}

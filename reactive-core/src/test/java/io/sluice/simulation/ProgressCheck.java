package io.sluice.simulation;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.review.Review;
import java.util.EnumSet;

/** Invariant 6: something will always move an unfinished Procedure on, and in the end everything has finished. */
final class ProgressCheck implements Check {
    private final Store store;

    ProgressCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        change.written(Procedure.class).forEach(this::looksAfter);
        for (Review review : change.written(Review.class)) {
            ProcedureId id = review.question().procedureId() == null
                    ? null
                    : ProcedureId.of(review.question().procedureId());
            if (id != null) {
                Progress progress = store.get(id).progress();
                boolean named =
                        review.id().equals(progress.confirmation) || review.id().equals(progress.actionReview);
                Violation.unless(
                        named == review.standing().state().open(), "A Procedure knows its open reviews", review);
            }
        }
        for (Case found : change.written(Case.class)) {
            if (found.finding().procedureId() != null) {
                flagsMatchCases(store.get(ProcedureId.of(found.finding().procedureId())));
            }
        }
    }

    @Override
    public void atEnd() {
        store.unfinished.forEach(id -> Violation.unless(false, "Every Procedure finishes", store.get(id)));
        store.openCases.forEach(id -> Violation.unless(false, "Every case can be closed", store.get(id)));
        store.unsettled.forEach(id -> Violation.unless(false, "Every exposure can be settled", store.get(id)));
        Violation.unless(store.jobs.subjects().isEmpty(), "Every job finishes", store.jobs.subjects());
    }

    private void looksAfter(Procedure procedure) {
        Job job = store.jobs.of(Job.Kind.PROCEDURE, procedure.id());
        Violation.unless(
                job == null || job.revision() == procedure.revision(), "A job is of its record's revision", job);
        boolean due = job != null && (job.wakeAt() != null || job.callAt() != null);
        boolean flagged = procedure.attention() != null && procedure.attention() != Attention.CALENDAR_MISSING;
        boolean lookedAfter = switch (procedure.state()) {
            case MANUAL_CONFIRM -> store.openReviews.contains(procedure.progress().confirmation);
            case TRANSFER_MANUAL -> true;
            case DEDUCT_DONE, RETURN, SUBMITTING -> due || flagged;
            case WAITING -> due || (flagged && procedure.terms().bizType() == BizType.REFUND);
            case HELD, ACCEPTED, MOVE_NEXT, WAITING_TRADE, TRANSFER_AUTO -> due;
            case FREEZE, NEW, PENDING, TRANSFER_REJECT -> due && procedure.progress().outside != null;
            default -> procedure.state().end();
        };
        Violation.unless(
                lookedAfter, "An unfinished Procedure has a job, a review, a case or an operator", procedure, job);
        if (flagged) {
            flagsMatchCases(procedure);
        }
    }

    private void flagsMatchCases(Procedure procedure) {
        for (Attention flag : EnumSet.complementOf(EnumSet.of(Attention.CALENDAR_MISSING))) {
            Case found = store.get(
                    flag == Attention.BANK_CONTRADICTION
                            ? Exposure.Id.of(procedure.id()).newCaseId()
                            : CaseId.of(
                                    CaseKind.valueOf(flag.name()),
                                    procedure.id().toString()));
            Violation.unless(
                    procedure.progress().flags.contains(flag)
                            == (found != null
                                    && found.isOpen()
                                    && found.finding().kind().name().equals(flag.name())),
                    "A Procedure asks for attention exactly while its case is open",
                    flag,
                    procedure,
                    found);
        }
    }
}

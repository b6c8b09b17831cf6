package io.sluice.rules.exposure;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;

/** An operator takes a case, comments on it, or resolves it. */
public record WorkCase(CaseId id, Action action, Actor actor, String remark) implements Command<Case> {
    /** What can be done to a case. */
    public enum Action {
        CLAIM,
        COMMENT,
        RESOLVE
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Case decide(Decision decision) {
        actor.mustBe(Role.OPERATOR);
        Case found = decision.getOrReject(id, () -> Rejection.notFound("case"));
        if (!found.isOpen() && action != Action.COMMENT) {
            throw Rejection.illegal("This case is closed.");
        }
        return switch (action) {
            case CLAIM -> Cases.save(decision, found.ownedBy(actor.name()), "claimed", actor, remark);
            case COMMENT -> Cases.save(decision, found.ownedBy(found.owner()), "commented", actor, remark);
            case RESOLVE -> resolve(decision, found);
        };
    }

    private Case resolve(Decision decision, Case found) {
        Case.Finding finding = found.finding();
        Case.Item item = found.item();
        if (finding.kind().closesItself()) {
            throw Rejection.illegal("This case closes itself once its cause is gone. Deal with the cause.");
        }
        if (item != null && item.onSuspense()) {
            throw Rejection.illegal("This case has %s on the suspense account. It closes itself once that is settled."
                    .formatted(item.open()));
        }
        if (finding.priority() == Priority.P0) {
            actor.mustBe(Role.SUPERVISOR);
        }
        ProcedureRef subject = finding.procedureId();
        if (subject != null) {
            new Hands(ProcedureId.of(subject)).mustNotInclude(decision, actor);
        }
        return found.exposure() == null
                ? Cases.close(decision, found, actor, remark)
                : accept(decision, found, Exposure.Id.parse(found.exposure()));
    }

    /** What is open stays listed, and can still be booked. */
    private Case accept(Decision decision, Case found, Exposure.Id subject) {
        actor.mustBe(Role.SUPERVISOR);
        Exposure exposure = decision.get(subject);
        Draft draft =
                subject.line() != 0 ? null : Draft.of(decision, decision.get(new ProcedureId(subject.procedure())));
        if (draft != null) {

            BankProgress.of(draft).bank.closeConflict();
        }
        Cases.close(decision, found, actor, remark);
        decision.put(
                subject,
                exposure.with(
                        exposure.inputs().withAccepted(exposure.assessment().figures())));
        if (draft != null) {
            draft.save();
        } else {
            Exposures.reassess(decision, exposure);
        }
        return decision.get(id);
    }
}

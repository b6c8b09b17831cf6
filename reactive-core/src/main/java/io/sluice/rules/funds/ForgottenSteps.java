package io.sluice.rules.funds;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * A restored database has forgotten steps that the asset system has carried out. A deposit that is reported again would
 * be credited twice, and a lost withdrawal's freeze would stay for good. So nothing is sent until a supervisor has said,
 * by resolving one case, that those steps are undone.
 */
public record ForgottenSteps() implements Command.Internal<Boolean> {
    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Boolean decide(Decision decision) {
        return holdBack(decision);
    }

    /** A channel's lost time stays open meanwhile, or a bank would pay a withdrawal that a forgotten step has given back. */
    public static void mustBeUndone(Decision decision, LostTime lost) {
        Case found = decision.find(caseOf(lost.nextId()));
        if (found != null && found.isOpen()) {
            throw Rejection.illegal(
                    "The asset system may have carried out steps that the database has lost. Resolve case " + found.id()
                            + " first.");
        }
    }

    private static CaseId caseOf(long restore) {
        return CaseId.of(CaseKind.FUNDS_RESTORED, Long.toString(restore));
    }

    /** Whether steps must wait. It opens the latest restore's case if there is none, and loads nothing if there was no restore. */
    public static boolean holdBack(Decision decision) {
        List<LostTime> times = Settings.of(decision).lostTimes();
        if (times.isEmpty()) {
            return false;
        }
        List<Long> restores =
                times.stream().map(LostTime::nextId).distinct().sorted().toList();
        List<CaseId> cases = restores.stream().map(ForgottenSteps::caseOf).toList();
        decision.need(cases);
        CaseId latest = cases.get(cases.size() - 1);
        if (decision.find(latest) == null) {
            Instant since = Collections.min(times.stream()
                    .filter(lost -> lost.nextId() == restores.get(restores.size() - 1))
                    .map(LostTime::from)
                    .toList());
            CaseKind kind = CaseKind.FUNDS_RESTORED;
            Cases.open(
                    decision,
                    latest,
                    new Case.Finding(
                            kind,
                            kind.priority(),
                            FundsTrouble.STEPS_FORGOTTEN.with(Times.format(since)),
                            null,
                            null,
                            null));
        }
        return cases.stream().map(decision::find).anyMatch(found -> found != null && found.isOpen());
    }
}

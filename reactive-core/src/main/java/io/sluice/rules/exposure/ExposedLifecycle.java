package io.sluice.rules.exposure;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.bank.BankLifecycle;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;

/** The rules of a kind of Procedure about which a bank, or a provider, can disagree with the books. */
public abstract class ExposedLifecycle extends BankLifecycle {
    protected ExposedLifecycle(State initial, List<Transition> table) {
        super(initial, table);
    }

    /** Whether the answers that the Procedure remembers agree with its postings. It loads nothing. */
    protected abstract boolean agreesWithAnswer(Draft draft);

    /** Works out its exposure, and what its case would say. */
    protected abstract Exposures.Finding assess(Draft draft, Exposure exposure);

    @Override
    protected final void compareWithBank(Draft draft) {
        BankProgress progress = BankProgress.of(draft);
        if (progress.exposed || progress.bank.openConflict() != null || !agreesWithAnswer(draft)) {
            Exposures.reassess(draft);
        }
    }
}

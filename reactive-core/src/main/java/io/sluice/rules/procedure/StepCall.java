package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.ledger.AccountId;
import java.time.Duration;

/**
 * A call to the asset system, to make once the batch that records it is committed. A step is safe to repeat, so it takes
 * no permit, and a call that is never made is simply made later.
 *
 * @param attempt counts the calls about this step from 1
 * @param procedure as it was committed with this call
 */
public record StepCall(Step step, int attempt, Procedure procedure) implements Effect {
    /** How long a call may take. */
    public static final Duration TIMEOUT = Duration.ofSeconds(5);

    public long procedureId() {
        return procedure.id().value();
    }

    public AccountId accountId() {
        return requireNonNull(procedure.terms().accountId());
    }
}

package io.sluice.rules.funds;

import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import java.time.Duration;
import java.util.List;

/**
 * A call to make once the batch that records it is committed. A step is safe to repeat, so it takes no permit, and a
 * call that is never made is simply made later.
 *
 * @param attempt counts the calls about this step from 1
 * @param needs the facts that its answer is decided on
 */
public record StepCall(
        Step step,
        int attempt,
        long procedureId,
        String bizType,
        AccountId accountId,
        String userId,
        Account.Identity identity,
        List<Key<?>> needs)
        implements Effect {
    /** How long a call may take. */
    public static final Duration TIMEOUT = Duration.ofSeconds(5);
}

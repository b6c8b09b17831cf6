package io.sluice.rules.funds;

import io.sluice.money.Currency;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.ledger.AccountId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One line in the record of steps: that one was asked for, or how it was answered. */
public record StepLine(
        long procedureId,
        AccountId accountId,
        Currency ccy,
        Step step,
        StepAnswer.Outcome outcome,
        @Nullable String reason,
        Instant createdAt)
        implements Effect {}

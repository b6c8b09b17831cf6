package io.sluice.rules.funds;

import io.sluice.bank.BankAnswer;
import org.jspecify.annotations.Nullable;

/**
 * What came of one call about a step.
 *
 * @param lacksFunds it was refused because the customer has too little
 * @param reason why it was refused, or why there is no answer
 */
public record StepAnswer(
        Outcome outcome, boolean lacksFunds, @Nullable String reason) {
    public static final StepAnswer DONE = new StepAnswer(Outcome.DONE, false, null);
    private static final int MAX_REASON_LENGTH = 500;

    /** How a step stands. */
    public enum Outcome {
        /** It has no answer, so it may or may not have been done. */
        PENDING,
        DONE,
        REFUSED
    }

    public StepAnswer {
        reason = BankAnswer.storable(reason, MAX_REASON_LENGTH);
    }

    public static StepAnswer refused(boolean lacksFunds, @Nullable String reason) {
        return new StepAnswer(Outcome.REFUSED, lacksFunds, reason);
    }

    public static StepAnswer none(String why) {
        return new StepAnswer(Outcome.PENDING, false, why);
    }
}

package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Phrase;

/** Why someone may not act on a review. */
public enum ReviewRefusal implements Phrase {
    OWN_REQUEST("Nobody decides what they requested."),
    HAD_A_HAND("{1} had a hand in this, so someone else must decide it."),
    APPROVED_ALREADY("Nobody counts twice, and {1} has already approved this."),
    FOR_SUPERVISORS("Only a supervisor may take this review."),
    NOT_A_REVIEWER("Only operators and supervisors review, and services never do."),
    WITH_ANOTHER("This review is with {1}. Only a supervisor may take it over."),
    POLICY_MOVED_ON("The policy has changed since this was proposed. Reject it, and propose anew.");

    private final String template;

    ReviewRefusal(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }

    /** The caller is given the message's code and arguments as well as its English. */
    static Rejection rejection(Rejection.Code code, Message why) {
        return new Rejection(code, why.text(), why.code(), why.arguments());
    }
}

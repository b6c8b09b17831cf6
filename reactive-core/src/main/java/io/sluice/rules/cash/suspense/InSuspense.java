package io.sluice.rules.cash.suspense;

import io.sluice.rules.kernel.Phrase;

/** Why money lies in suspense, or is owed to it. */
public enum InSuspense implements Phrase {
    DEPOSIT_TURNED_DOWN("A review turned this deposit down."),
    DEPOSIT_UNMATCHED("Money has arrived for an account that is not registered."),
    DEPOSIT_FOR_CLOSED_ACCOUNT("Money has arrived for an account that is closed."),
    FROM_THIRD_PARTY("This money is not from the holder, and the policy is to return it."),
    PULL_CAME_LATE("A pull that was given up came after all."),
    DEPOSIT_REVERSED("This deposit was reversed."),
    DEPOSIT_SPENT("The bank took back a deposit that the customer had already used."),
    TAKEN_BACK("The bank took the money back."),
    PASSED_ON("The bank took back money that has also been passed on from suspense."),
    CLAIM_UNCOVERED(
            "The bank took back money that a return or an allocation has claimed. Do not pay that: cancel it, or use transfer_failed."),
    RETURN_LEFT_OUT(
            "This return was left out of a payment file, for want of a usable {1}. Pay it by hand, or cancel it."),
    CORRECTED_INTO_SUSPENSE("A correction has put this money into suspense.");

    private final String template;

    InSuspense(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

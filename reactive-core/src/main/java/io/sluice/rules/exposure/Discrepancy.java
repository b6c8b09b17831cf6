package io.sluice.rules.exposure;

import io.sluice.rules.kernel.Phrase;

/** What an exposure's case says. Amounts are signed as on a statement. */
public enum Discrepancy implements Phrase {
    LINE_ONLY("The statement of {1} for {2} has {3} ({4}), and Sluice has no such transfer."),
    LINE_GONE("A line at {1} has been retracted, or has found its Procedure. Its corrections of {2} must be undone."),
    NOT_ON_STATEMENT("{1} at {2}: Sluice has booked {4}, and the statement does not have it."),
    FIGURES_DIFFER("{1} at {2}: the bank has moved {3}, and the books have {4}."),
    CUSTOMER_OVERPAID(
            "{1} at {2}: the bank has moved {3}, and the books have {4}. A customer holds more than their due, so the account was suspended."),
    UNKNOWN_ORDER("{1} at {2}: the provider has done it, with the lines {3}, and Sluice does not know it."),
    PROVIDER_DIFFERS("{1} at {2}: the provider's lines and the books differ by {3}.");

    private final String template;

    Discrepancy(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

package io.sluice.rules.reconciliation;

import io.sluice.rules.kernel.Phrase;

/** What the cases about a channel's statements as a whole say. */
public enum StatementTrouble implements Phrase {
    STATEMENT_MISSING("The statement of {1} for {2} has not come: {3}"),
    LINES_IN_DOUBT("Lines of {1} for {2} cannot be told from stored ones, and wait for an answer: {3}."),
    BALANCE_UNEXPLAINED("The closing balance at {1} differs from its house account by {2} that no item explains.");

    private final String template;

    StatementTrouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

package io.sluice.rules.cases;

import io.sluice.rules.kernel.Phrase;

/** What the cases about the firm's own duties say. */
public enum FinanceTrouble implements Phrase {
    CLIENT_MONEY_SHORT(
            "At the end of {1}, the segregated bank accounts lacked {2}: they held {3}, and had to hold {4}. Move the firm's own money into them.");

    private final String template;

    FinanceTrouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

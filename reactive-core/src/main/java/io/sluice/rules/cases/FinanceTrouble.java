package io.sluice.rules.cases;

import io.sluice.rules.kernel.Phrase;

/** What the cases about client money and retired bank accounts say. */
public enum FinanceTrouble implements Phrase {
    CLIENT_MONEY_SHORT(
            "At the end of {1}, the segregated bank accounts lacked {2}: they held {3}, and had to hold {4}. Move the firm's own money into them."),
    RETIRED_WHILE_PAYING(
            "The bank account has been retired. Do not pay this. If it has been paid, record that; if not, ask for it to be given back.");

    private final String template;

    FinanceTrouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

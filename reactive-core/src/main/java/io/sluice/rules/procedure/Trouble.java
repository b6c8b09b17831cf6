package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Phrase;

/** What a Procedure's own cases say. */
public enum Trouble implements Phrase {
    OUTCOME_UNKNOWN("The bank has not said what became of {1}. The money stays put, and polling goes on."),
    BANK_OUT_OF_REACH("The bank has been out of reach since {1}."),
    REFUND_UNCONFIRMED("The bank has still not confirmed the refund."),
    PAYER_NOT_REFUNDED("The bank has still not refunded the payer."),
    CUT_OFF_MISSED("The cut-off has passed, and it is still unpaid."),
    SUSPENDED_WHILE_PAYING(
            "The account has been suspended. Do not pay this. If it has been paid, record that; if not, ask for it to be given back."),
    PAYEE_INCOMPLETE(
            "It was left out of a payment file, for want of a usable {1}. Complete bank account {2}, or give the money back."),
    NO_CALENDAR("No calendar covers its transaction date."),
    PROVIDER_PAUSED("The provider's channel is paused."),
    SPLIT_UNCONFIRMED("The split that it refunds has still not been confirmed."),
    PAYEE_BLACKLISTED(
            "The user of account {1} is on the blacklist. The refund goes ahead by itself once nothing is in its way."),
    PAYEE_SUSPENDED("Account {1} is suspended. The refund goes ahead by itself once nothing is in its way."),
    PAYEE_SHORT("Account {1} cannot cover its part. The refund goes ahead by itself once nothing is in its way."),
    ACCOUNT_OVERDRAWN(
            "A forced debit has overdrawn account {1}. Its user can withdraw nothing until that is made good."),
    SPLIT_STOPPED("{1} The first split has been stopped."),
    SPLIT_REPEATED("{1} The first split is in {2}.");

    private final String template;

    Trouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

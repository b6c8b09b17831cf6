package io.sluice.rules.cash.paymentfile;

import io.sluice.rules.kernel.Phrase;

/** What the cases about payment files and banks' files say. */
public enum FileTrouble implements Phrase {
    FILE_NOT_ON_STATEMENT("Payment file {1} has payments that the statement of {2} does not show: {3}."),
    FILE_STATEMENT_OVERDUE("Payment file {1} has payments that wait for the statement of {2}, which is overdue: {3}."),
    EXCHANGE_FAILING("Files have not been exchanged with {1} since {2}: {3}"),
    BANK_FILE_UNUSED("The file {2} from {1} was not used: {3}"),
    REPORT_UNMATCHED("A status report from {1} names what Sluice does not know: {2}. Of the whole file it says: {3}");

    private final String template;

    FileTrouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

package io.sluice.rules.funds;

import io.sluice.rules.kernel.Phrase;

/** What the cases about the asset system say. */
public enum FundsTrouble implements Phrase {
    STEP_UNANSWERED(
            "The asset system has not answered the {1} of {2}, step {3}. Sluice goes on asking. The last call: {4}"),
    DEBIT_REFUSED(
            "The asset system refused to take {1} from the customer, so suspense bears it and the account was suspended. It said: {2}"),
    STEPS_FORGOTTEN(
            "The database has lost the time since {1}, so the asset system is sent nothing. Have it undo each step since then that Sluice's export lacks, and then resolve this case.");

    private final String template;

    FundsTrouble(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

package io.sluice.rules.cases;

/** What has gone wrong. */
public enum CaseKind {
    /** The bank says something that contradicts the books. */
    BANK_CONTRADICTION(Priority.P0, false),
    /** The bank took back more than the customer had, and suspense bore the rest. */
    SHORTFALL(Priority.P0, false),
    INVARIANT_FAILED(Priority.P0, false),
    /** A day ended with less in the segregated bank accounts than customers were owed. */
    CLIENT_MONEY_SHORTFALL(Priority.P0, false),
    OUTCOME_UNKNOWN(Priority.P1, true),
    REFUND_OVERDUE(Priority.P1, true),
    /** Someone who was paid cannot give back their part of a refund. */
    REFUND_UNCOVERED(Priority.P1, true),
    /** A forced debit has taken an account past its credit limit. */
    OVERDRAFT(Priority.P1, true),
    NOT_SENT(Priority.P1, true),
    /** An account was suspended while one of its withdrawals may have been paid by hand. */
    ACCOUNT_SUSPENDED(Priority.P1, true),
    /** A bank account was retired while a withdrawal to it may have been paid by hand. */
    PAYEE_RETIRED(Priority.P1, true),
    /** A withdrawal was left out of a payment file, because its bank account lacks something. */
    PAYEE_INCOMPLETE(Priority.P1, true),
    /** A payment file's day has passed, and the bank has not said what became of some of its payments. */
    PAYMENT_FILE(Priority.P1, true),
    /** A file that was fetched from a bank cannot be read, or is badly signed. */
    BANK_FILE(Priority.P1, false),
    /** The asset system has not answered a step. */
    FUNDS_UNANSWERED(Priority.P1, true),
    /** The asset system may have carried out steps that a restored database has forgotten. */
    FUNDS_RESTORED(Priority.P0, false),
    /** A Procedure has stayed in one state past that state's time limit. */
    STUCK(Priority.P1, true),
    /** The bank reported on a transfer that Sluice does not know. */
    UNMATCHED_REPORT(Priority.P1, false),
    CALENDAR_ENDING(Priority.P1, true),
    /** A statement and the books disagree about one transfer. */
    RECONCILIATION(Priority.P1, false),
    STATEMENT_MISSING(Priority.P1, false),
    /** A statement's line cannot be told from one that is stored. */
    STATEMENT_QUESTION(Priority.P1, true),
    /** A bank's closing balance is not its house account plus the items in between. */
    BALANCE_MISMATCH(Priority.P1, false),
    /** One order and batch was asked for twice, with different money. */
    SPLIT_CONFLICT(Priority.P1, false),
    /** A provider's lines and a split's snapshot disagree. */
    SPLIT_MISMATCH(Priority.P1, false),
    /** What was due to a merchant has not been paid out. */
    SETTLEMENT_UNPAID(Priority.P1, false),
    /** A request from Kafka could not be read, or was refused. */
    DEAD_LETTER(Priority.P1, false),
    SUSPENSE(Priority.P2, false);

    private final Priority priority;
    private final boolean closesItself;

    CaseKind(Priority priority, boolean closesItself) {
        this.priority = priority;
        this.closesItself = closesItself;
    }

    public Priority priority() {
        return priority;
    }

    /** Sluice can see when its cause has gone, so nobody may close it sooner. */
    public boolean closesItself() {
        return closesItself;
    }
}

package io.sluice.rules.procedure;

import io.sluice.rules.cases.CaseKind;
import org.jspecify.annotations.Nullable;

/** Why a person must look at a Procedure, the most urgent first. */
public enum Attention {
    /** First, because the actions that settle it depend on it. */
    OUTCOME_UNKNOWN(CaseKind.OUTCOME_UNKNOWN),
    /** The case for this is its exposure's. */
    BANK_CONTRADICTION(null),
    FUNDS_UNANSWERED(CaseKind.FUNDS_UNANSWERED),
    REFUND_OVERDUE(CaseKind.REFUND_OVERDUE),
    REFUND_UNCOVERED(CaseKind.REFUND_UNCOVERED),
    ACCOUNT_SUSPENDED(CaseKind.ACCOUNT_SUSPENDED),
    PAYEE_RETIRED(CaseKind.PAYEE_RETIRED),
    NOT_SENT(CaseKind.NOT_SENT),
    PAYEE_INCOMPLETE(CaseKind.PAYEE_INCOMPLETE),
    STUCK(CaseKind.STUCK),
    /** The case for this is the market's, not the Procedure's. */
    CALENDAR_MISSING(null);

    private final @Nullable CaseKind caseKind;

    Attention(@Nullable CaseKind caseKind) {
        this.caseKind = caseKind;
    }

    @Nullable
    CaseKind caseKind() {
        return caseKind;
    }

    /** Whether its cause is gone once the Procedure changes state. */
    boolean endsWithState() {
        return this != BANK_CONTRADICTION && this != FUNDS_UNANSWERED;
    }
}

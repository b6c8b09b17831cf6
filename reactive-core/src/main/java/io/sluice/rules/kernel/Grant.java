package io.sluice.rules.kernel;

import java.util.Set;

/** What a service may do besides reading. The deployment lists these, so a token cannot claim one. */
public enum Grant {
    /** Register accounts and bank accounts, open and close mandates, and lower a credit limit. */
    ACCOUNTS,
    DEPOSITS,
    WITHDRAWALS,
    /** Transfers, splits, refunds, authorisations and merchants' settlements. */
    PAYMENTS,
    /** Send a bank's statements. */
    STATEMENTS,
    /** Set or raise a credit limit, which lets an account pay out money that it does not have. */
    CREDIT,
    /** Change a holder's name or aliases, which decide whether a payee counts as a stranger. */
    NAMES;

    /** What each service has while the deployment lists none. */
    public static final Set<Grant> USUAL = Set.of(ACCOUNTS, DEPOSITS, WITHDRAWALS, PAYMENTS);

    public static final Set<Grant> ALL = Set.of(values());
}

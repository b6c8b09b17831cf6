package io.sluice.demo;

/** Something to watch or to work on, which the sandbox can set going. */
enum Scenario {
    WITHDRAWAL,
    REVIEW,
    TWO_SUPERVISORS,
    PAYER_NOT_HOLDER,
    MANUAL_TRANSFER,
    UNKNOWN_OUTCOME,
    LOST_ANSWER,
    BANK_REFUSES,
    BANK_RETURNS,
    BANK_TAKES_AND_FAILS,
    UNMATCHED_DEPOSIT,
    STATEMENT_DIFFERENCE,
    PROVIDER_SPLIT,
    SPLIT_REFUND,
    MERCHANT_SETTLEMENT,
    TRADING_DAY,
    OVERDRAFT,
    HOLD
}

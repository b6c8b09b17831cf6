package io.sluice.bank;

/** Whether the bank lets Sluice move money to and from a bank account by itself. */
public enum Mandate {
    NONE,
    PENDING,
    OPEN,
    CLOSED,
    REJECTED
}

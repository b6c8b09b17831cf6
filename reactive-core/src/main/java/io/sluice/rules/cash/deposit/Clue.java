package io.sluice.rules.cash.deposit;

/** Something that links a credit to an account. The first four can book it with no person, and the others only suggest. */
public enum Clue {
    /** The payer's account is a registered bank account of the user. */
    ACCOUNT(100),
    NAME(40),
    /** The line quotes the trading account, or a waiting notice's reference. */
    REFERENCE(90),
    /** A waiting notice is for this amount, or for a bank's fee more. */
    NOTICE(20),
    /** The line quotes a notice that has been used, cancelled or has expired. */
    OLD_REFERENCE(80),
    /** The payer's account is one that the user has retired. */
    OLD_ACCOUNT(75),
    /** The number of a registered bank account stands in the line's free text, where anyone can type it. */
    ACCOUNT_IN_TEXT(70),
    NAME_IN_TEXT(35),
    MASKED_NAME(30),
    SIMILAR_NAME(25),
    /** The payer, or whoever holds the bank account that paid, is somebody else. */
    OTHER_NAME(-10);

    private final int weight;

    Clue(int weight) {
        this.weight = weight;
    }

    /** For ordering suggestions, and for nothing else. */
    public int weight() {
        return weight;
    }
}

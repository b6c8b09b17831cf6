package io.sluice.bankwire;

import io.sluice.bank.BankResult;

/** A call that brought no answer that can be believed. Its message holds nothing of the request or the answer. */
public final class NoAnswer extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final BankResult result;

    private NoAnswer(BankResult result, String why) {
        super(why, null, false, false);
        this.result = result;
    }

    /** Only where no byte of the request can have left. */
    public static NoAnswer notSent(String why) {
        return new NoAnswer(BankResult.NOT_SENT, why);
    }

    public static NoAnswer unknown(String why) {
        return new NoAnswer(BankResult.UNKNOWN, why);
    }

    public BankResult result() {
        return result;
    }
}

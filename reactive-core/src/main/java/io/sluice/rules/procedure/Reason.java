package io.sluice.rules.procedure;

/** Why a Procedure was rejected, cancelled or reversed. */
public record Reason(Code code, String text) {
    public static final Reason NOT_SETTLED = new Reason(
            Code.INSUFFICIENT_FUNDS,
            "Some of this money has not settled, and cannot be withdrawn or sent to another user yet.");

    /** The stable names that callers see. */
    public enum Code {
        INSUFFICIENT_FUNDS("The account's available funds do not cover the amount and fee."),
        FUNDS_REFUSED("The asset system refused it."),
        ACCOUNT_SUSPENDED("The account is suspended."),
        ACCOUNT_CLOSED("The account is closed."),
        OVERDRAWN("One of the user's accounts is overdrawn, and that must be made good first."),
        MANDATE_CLOSED("The bank account's mandate is not open."),
        BANK_ACCOUNT_ALTERED("The bank account's record was altered in the database."),
        BANK_ACCOUNT_RETIRED("The bank account has been retired."),
        BLACKLISTED("The user or the bank account is on the blacklist."),
        REVIEW_REJECTED("A review turned it down."),
        REJECTED_BY_OPERATOR("An operator rejected it."),
        CANCELLED("It was cancelled."),
        BANK_REFUSED("The bank refused it."),
        BANK_TOOK_AND_FAILED("The bank took the money and failed to pay it."),
        BANK_RETURNED("The bank sent the money back."),
        BANK_UNREACHABLE("The bank could not be reached before the cut-off."),
        TRANSFER_FAILED("An operator found that the transfer had failed."),
        ROLLED_BACK("A supervisor rolled it back."),
        REVERSED_BY_OPERATOR("A supervisor reversed it."),
        NO_MATCHING_ACCOUNT("The bank named an account or a bank account that is not registered."),
        THIRD_PARTY("The payer is not the holder, and the policy is to return such money."),
        ALREADY_CREDITED("A report of the same money has already been credited."),
        AUTHORISATION_ENDED("The customer's authorisation was revoked, or has expired."),
        OVER_AUTHORISED_LIMIT("It is more than the customer's authorisation has left."),
        VOIDED("The hold was voided."),
        HOLD_EXPIRED("The hold expired before it was captured."),
        CONFLICTING_REQUEST("The same order and batch was asked for again, with other content."),
        PROVIDER_REFUSED("The provider refused it."),
        ORIGINAL_FAILED("The split that it refunds did not go ahead.");

        private final String usualText;

        Code(String usualText) {
            this.usualText = usualText;
        }
    }

    /** The same without what a person wrote, if a person ended the Procedure. */
    public Reason withoutRemark() {
        return switch (code) {
            case REVIEW_REJECTED,
                    REJECTED_BY_OPERATOR,
                    CANCELLED,
                    TRANSFER_FAILED,
                    ROLLED_BACK,
                    REVERSED_BY_OPERATOR,
                    VOIDED -> of(code);
            default -> this;
        };
    }

    public static Reason of(Code code) {
        return new Reason(code, code.usualText);
    }
}

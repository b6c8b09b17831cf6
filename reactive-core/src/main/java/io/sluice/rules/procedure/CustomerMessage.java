package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Phrase;

/** Where a Procedure's money is, in words fit for the customer. */
public enum CustomerMessage implements Phrase {
    ASKING_BANK("We are asking the bank whether it has paid. The money is set aside until we know."),
    AWAITING_CALENDAR("The money is set aside in your account until we have confirmed the next trading day."),
    WITHDRAWAL_IN_REVIEW("The money is set aside in your account while we check this withdrawal."),
    WITHDRAWAL_SENT("The money is on its way to your bank, and is due on {1}."),
    WITHDRAWAL_PAID("The money has been paid to your bank."),
    WITHDRAWAL_AWAITS_REFUND("The payment failed. The money returns to your account once the bank has refunded it."),
    WITHDRAWAL_REJECTED("This withdrawal did not go ahead. The money is in your account."),
    WITHDRAWAL_CANCELLED("This withdrawal was cancelled. The money is in your account."),
    WITHDRAWAL_REVERSED("This payment was undone. The money is back in your account."),
    WITHDRAWAL_DUE("The money is set aside in your account, and is due to be paid on {1}."),
    DEPOSIT_HELD("The money is in your account, and is on hold."),
    DEPOSIT_CREDITED("The money is in your account."),
    DEPOSIT_IN_SUSPENSE("We received the money and cannot credit it to this account. Our staff are dealing with it."),
    DEPOSIT_BOOKED_ELSEWHERE("This money has been booked under another deposit."),
    DEPOSIT_FAILED("This deposit did not go through, and the money is not with us."),
    DEPOSIT_IN_REVIEW("We have received the money, and are checking it before we credit your account."),
    PULL_AWAITS_REFUND("Your bank took the money and failed to pass it on. We have asked it to refund you."),
    PULL_ASKED("We have asked your bank for the money, and are waiting for its answer."),
    PULL_DUE("We are collecting the money from your bank. It is due by {1}, or at some banks a trading day later."),
    BOOKED("The money has been booked."),
    RETURN_PAID("The money has been sent back to the payer."),
    RETURN_UNDER_WAY("The money is being sent back to the payer."),
    BOOKING_REJECTED("This did not go ahead, and no money moved."),
    BOOKING_IN_REVIEW("This is waiting for approval. No money has moved yet."),
    OPENING_HELD("The money was carried over from our former system, and is on hold."),
    OPENING_BOOKED("This was carried over from our former system."),
    TRANSFER_DONE("The money has been transferred."),
    TRANSFER_HELD("The money is on hold in your account, until it is collected or released."),
    TRANSFER_REJECTED("This transfer did not go ahead. The money is in your account."),
    TRANSFER_IN_REVIEW("The money is set aside in your account while we check this transfer."),
    SPLIT_DONE("The money has been divided among the participants."),
    SPLIT_AT_PROVIDER("The money is set aside until the provider confirms the split."),
    SPLIT_REJECTED("This split did not go ahead. The money is in the paying account."),
    SPLIT_IN_REVIEW("The money is set aside while we check this split."),
    REFUND_DONE("The money has been refunded to your account."),
    REFUND_AT_PROVIDER("The refund is on its way, and waits for the provider to confirm it."),
    REFUND_REJECTED("This refund did not go ahead, and no money moved."),
    REFUND_BEING_COLLECTED("We are collecting this refund from those who were paid."),
    REFUND_AWAITS_ORIGINAL("This refund is paid as soon as the payment itself is confirmed.");

    private final String template;

    CustomerMessage(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}

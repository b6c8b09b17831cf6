package io.sluice.bank;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import org.jspecify.annotations.Nullable;

/**
 * What a bank said about a transfer, asked or unasked.
 *
 * @param transferRef the bank's own reference for the transfer
 * @param requestId the bank's id for this request
 * @param amount as the bank states it, if it does; it is checked against ours
 * @param accountMasked the customer's bank account as the bank states it, {@linkplain SealedNumber#mask masked}
 * @param detail the bank's code and words, for people
 * @param sent the request, with secrets and account numbers masked
 * @param received the answer, likewise
 */
public record BankAnswer(
        BankResult result,
        @Nullable String transferRef,
        @Nullable String requestId,
        @Nullable Money amount,
        @Nullable String accountMasked,
        @Nullable String detail,
        @Nullable String sent,
        @Nullable String received) {

    private static final int MAX_REFERENCE_LENGTH = 255;
    private static final int MAX_DETAIL_LENGTH = 500;
    private static final int MAX_MESSAGE_LENGTH = 8192;

    /** Whatever a bank sends, its answer must be storable: otherwise a payment could never be recorded. */
    public BankAnswer {
        transferRef = storable(transferRef, MAX_REFERENCE_LENGTH);
        requestId = storable(requestId, MAX_REFERENCE_LENGTH);
        detail = storable(detail, MAX_DETAIL_LENGTH);
        sent = storable(sent, MAX_MESSAGE_LENGTH);
        received = storable(received, MAX_MESSAGE_LENGTH);
    }

    public static BankAnswer of(BankResult result, @Nullable String detail) {
        return new BankAnswer(result, null, null, null, null, detail, null, null);
    }

    /** Text from a bank as the database can hold it, or null if there is none. */
    public static @Nullable String storable(@Nullable String text, int maxLength) {
        if (text == null || text.isEmpty()) {
            return null;
        }
        String cut = text.substring(0, Math.min(text.length(), maxLength)).replace('\0', '?');
        // The round trip replaces half of a surrogate pair.
        return new String(cut.getBytes(UTF_8), UTF_8);
    }
}

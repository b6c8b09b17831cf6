package io.sluice.bankwire;

import io.sluice.bank.BankResult;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a bank can say about a transfer. */
public enum StatusCode {
    PAID(BankResult.PAID),
    PROCESSING(BankResult.ACCEPTED),
    REFUSED(BankResult.REFUSED),
    DEBITED_NOT_PAID(BankResult.TAKEN_NOT_PAID),
    RETURNED(BankResult.RETURNED),
    REFUNDED(BankResult.RETURNED),
    BUSY(BankResult.TRY_AGAIN),
    NOT_FOUND(BankResult.NO_SUCH_TRANSFER),
    BAD_REQUEST(BankResult.TURNED_AWAY),
    TIMEOUT(BankResult.UNKNOWN);

    private static final Map<String, BankResult> RESULTS =
            Arrays.stream(values()).collect(Collectors.toMap(StatusCode::name, code -> code.result));

    private final BankResult result;

    StatusCode(BankResult result) {
        this.result = result;
    }

    static BankResult classify(@Nullable String code) {
        return RESULTS.getOrDefault(code, BankResult.UNKNOWN);
    }
}

package io.sluice.rules.procedure.bank;

import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Effect;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One exchange with a bank, as it is kept on its Procedure.
 *
 * @param revision the Procedure's revision that recorded it
 * @param kind a {@link TransferCall.Kind}, or {@code report} when the bank spoke unasked
 */
public record BankMessage(
        long procedureId,
        int revision,
        Instant createdAt,
        String kind,
        BankResult result,
        @Nullable String sent,
        @Nullable String received)
        implements Effect {}

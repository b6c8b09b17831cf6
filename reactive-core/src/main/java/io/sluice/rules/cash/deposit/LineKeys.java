package io.sluice.rules.cash.deposit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.Locale;
import java.util.UUID;

/** The keys of a deposit that a person booked from a statement's line. */
public final class LineKeys {
    private LineKeys() {}

    public static ProcedureKey line(String channel, long lineId) {
        return new ProcedureKey("line-" + lineId, "line:" + channel);
    }

    /**
     * An id that the line carries. A payer may quote one id again and again, so it counts only for the same amount. It
     * is hashed, because it may be an account's number.
     */
    public static ProcedureKey carried(String channel, String id, Money amount) {
        String both = amount.minorUnits() + ":" + id.toUpperCase(Locale.ROOT);
        return new ProcedureKey(UUID.nameUUIDFromBytes(both.getBytes(UTF_8)).toString(), "line:" + channel);
    }
}

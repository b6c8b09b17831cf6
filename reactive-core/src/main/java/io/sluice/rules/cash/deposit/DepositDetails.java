package io.sluice.rules.cash.deposit;

import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A deposit's own terms.
 *
 * @param expectedAmount in minor units
 * @param transferMethod the caller's own code
 */
public record DepositDetails(
        Type type,
        @Nullable HoldType holdType,
        @Nullable String applyId,
        @Nullable String payerName,
        @Nullable Long expectedAmount,
        @Nullable LocalDate valueDate,
        @Nullable String transferMethod)
        implements Terms.Details {

    public static final DepositDetails PLAIN = new DepositDetails(Type.NORMAL, null, null, null, null, null, null);

    /** Something that brokers' systems know by a number as well as by name. */
    public interface Coded {
        int code();
    }

    /** How the caller classes the deposit. */
    public enum Type implements Coded {
        NORMAL(1),
        PRE_APPROVAL(2),
        ABNORMAL(3),
        TRANS_AUTO(4),
        HIGH_RISK(5),
        NORMAL_HOLD(11);

        private final int code;

        Type(int code) {
            this.code = code;
        }

        @Override
        public int code() {
            return code;
        }

        boolean reviewed() {
            return this == PRE_APPROVAL || this == ABNORMAL || this == HIGH_RISK;
        }
    }

    /** What a held deposit is kept for. */
    public enum HoldType implements Coded {
        EXCHANGE(1),
        CASH_OUT(2),
        CASH_IN(17);

        private final int code;

        HoldType(int code) {
            this.code = code;
        }

        @Override
        public int code() {
            return code;
        }
    }

    @Override
    public Lifecycle lifecycle() {
        return Deposit.LIFECYCLE;
    }
}

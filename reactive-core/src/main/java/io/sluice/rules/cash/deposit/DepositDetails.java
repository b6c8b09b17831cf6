package io.sluice.rules.cash.deposit;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A deposit's own terms.
 *
 * @param expectedAmount in minor units
 * @param transferMethod the caller's own code
 * @param payerAccount where a return would go
 * @param matched null unless Sluice booked it from a line by itself
 */
public record DepositDetails(
        Type type,
        @Nullable HoldType holdType,
        @Nullable String applyId,
        @Nullable String payerName,
        @Nullable Long expectedAmount,
        @Nullable LocalDate valueDate,
        @Nullable String transferMethod,
        @Nullable PayerAccount payerAccount,
        @Nullable Matched matched)
        implements Terms.Details, LinePayer.Known {
    /** The statement's line that Sluice found to be this deposit, and what it went by. */
    public record Matched(
            long lineId, List<Clue> clues, @Nullable String noticeId) {}

    /** As a service states them. */
    public DepositDetails(
            Type type,
            @Nullable HoldType holdType,
            @Nullable String applyId,
            @Nullable String payerName,
            @Nullable Long expectedAmount,
            @Nullable LocalDate valueDate,
            @Nullable String transferMethod) {
        this(type, holdType, applyId, payerName, expectedAmount, valueDate, transferMethod, null, null);
    }

    /** For money that the bank itself tells of. */
    public static DepositDetails paidBy(
            Type type,
            @Nullable String payerName,
            @Nullable PayerAccount account,
            @Nullable LocalDate valueDate,
            @Nullable Matched matched) {
        return new DepositDetails(type, null, null, payerName, null, valueDate, null, account, matched);
    }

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

    /** The keys that a line of this money has taken if it was credited. A report may come long after its value date. */
    List<ProcedureKey> likeCredits(AccountId account, Money amount, Instant now) {
        return Stream.concat(Stream.of(TradingDay.dateAt(now)), Stream.ofNullable(valueDate))
                .distinct()
                .map(day -> LineKeys.credited(account, amount, day))
                .toList();
    }

    @Override
    public Lifecycle lifecycle() {
        return Deposit.LIFECYCLE;
    }
}

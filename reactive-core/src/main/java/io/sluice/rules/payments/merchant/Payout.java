package io.sluice.rules.payments.merchant;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.document.Document;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run's withdrawal, and the lines that it covers. It is named after that withdrawal.
 *
 * @param carriedInto the later payout that covers its lines, after its own withdrawal failed or was reversed
 * @param paidAnyway its withdrawal has failed in the books, and yet the merchant got the money
 * @param disputed what it leaves out of its lines because their provider says otherwise; negative if that adds to them
 * @param exposureSeen the revision of its withdrawal's exposure at which a run last took it into account
 * @param charges what banks have kept out of the returned payouts whose lines it covers, or that were covered before
 * @param passedOn once it is carried: how much of what it has cost the merchant later payouts have taken off
 */
public record Payout(
        ProcedureId withdrawal,
        int revision,
        AccountId accountId,
        Currency ccy,
        Instant startsAt,
        Lines sales,
        Lines refunds,
        Instant createdAt,
        @Nullable ProcedureId carriedInto,
        boolean paidAnyway,
        long disputed,
        int exposureSeen,
        long charges,
        @Nullable Long passedOn)
        implements Document {

    /** The account's commits after one, up to and with another. */
    public record Span(long after, long through) {}

    /** Some of an account's sales, or of its refunds, and what they come to. */
    public record Lines(List<Span> spans, long count, long minorUnits) {
        public static final Lines NONE = new Lines(List.of(), 0, 0);

        /** Spans that touch become one, so a payout that fails again and again does not grow. */
        Lines and(Lines more) {
            List<Span> joined = new ArrayList<>();
            Stream.concat(spans.stream(), more.spans.stream())
                    .sorted(Comparator.comparingLong(Span::after))
                    .forEachOrdered(span -> {
                        boolean touches = !joined.isEmpty()
                                && joined.get(joined.size() - 1).through() == span.after();
                        joined.add(
                                touches
                                        ? new Span(
                                                joined.remove(joined.size() - 1).after(), span.through())
                                        : span);
                    });
            return new Lines(joined, count + more.count, minorUnits + more.minorUnits);
        }

        /** The last commit that they reach, or the given one if there are none. */
        public long through(long otherwise) {
            return spans.isEmpty() ? otherwise : spans.get(spans.size() - 1).through();
        }
    }

    public static Id<Payout> key(ProcedureId withdrawal) {
        return new Id<>(Payout.class, withdrawal.toString());
    }

    /** Names the case for money that was due to a merchant and has not been paid. */
    public static CaseId unpaid(AccountId account) {
        return CaseId.of(CaseKind.SETTLEMENT_UNPAID, account.toString());
    }

    /** Opens that case. */
    public static OpenCase unpaid(AccountId account, String summary) {
        CaseKind kind = CaseKind.SETTLEMENT_UNPAID;
        return new OpenCase(unpaid(account), new Case.Finding(kind, kind.priority(), summary, null, account, null));
    }

    @Override
    public Id<Payout> key() {
        return key(withdrawal);
    }

    public Money amount() {
        return new Money(sales.minorUnits() - refunds.minorUnits() - disputed - charges, ccy);
    }

    Payout carried(ProcedureId into, long cost, int exposureRevision) {
        return new Payout(
                withdrawal,
                revision + 1,
                accountId,
                ccy,
                startsAt,
                sales,
                refunds,
                createdAt,
                into,
                false,
                disputed,
                exposureRevision,
                charges,
                cost);
    }

    /** The merchant has the money, whether or not the books have its withdrawal as failed. */
    Payout paid(boolean failedInBooks, int exposureRevision) {
        return new Payout(
                withdrawal,
                revision + 1,
                accountId,
                ccy,
                startsAt,
                sales,
                refunds,
                createdAt,
                null,
                failedInBooks,
                disputed,
                exposureRevision,
                charges,
                null);
    }
}

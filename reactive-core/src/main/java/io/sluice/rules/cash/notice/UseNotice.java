package io.sluice.rules.cash.notice;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import java.time.Duration;
import java.util.List;

/**
 * A notice's money has been credited without it: the notice came afterwards, a service reported the deposit, or people
 * booked it. Left waiting, the notice could draw a namesake's credit to this account.
 */
public record UseNotice(String id, ProcedureId deposit, long tolerance) implements Command.Internal<Boolean> {
    /** A deposit that is older than this when the notice comes is taken for an earlier transfer. */
    public static final Duration LATEST = Duration.ofDays(1);

    @Override
    public List<Key<?>> needs() {
        return List.of(DepositNotice.key(id), deposit, DepositNotice.usedBy(deposit));
    }

    /** Returns whether it was used. */
    @Override
    public Boolean decide(Decision decision) {
        DepositNotice notice = decision.get(DepositNotice.key(id));
        Voucher voucher = decision.get(deposit).voucher();
        Terms terms = voucher.terms();
        boolean same = notice.waitsAt(decision.now())
                && decision.find(DepositNotice.usedBy(deposit)) == null
                && notice.accountId().equals(terms.accountId())
                && !voucher.createdAt().plus(LATEST).isBefore(notice.createdAt())
                && notice.announces(
                        terms.amount(),
                        requireNonNull(terms.channel()),
                        TradingDay.dateAt(voucher.createdAt()),
                        tolerance);
        if (same) {
            notice.matchTo(decision, deposit);
        }
        return same;
    }
}

package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Policy;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Day totals add up, and money passes a review only with as many people as the policy asks for. */
final class TierCheck implements Check {
    private static final int NOBODY = 0;
    private static final int OPERATOR = 1;
    private static final int SUPERVISOR = 2;
    private static final int TWO_SUPERVISORS = 3;

    private record Day(AccountId account, LocalDate date) {}

    private final Store store;
    private final PeopleCheck people;
    private final Map<Day, Long> totals = new HashMap<>();
    /** The day's total when each withdrawal joined it. */
    private final Map<ProcedureId, Long> weighed = new HashMap<>();

    private final Map<ProcedureId, Integer> asked = new HashMap<>();
    private final Map<ProcedureId, Integer> granted = new HashMap<>();

    TierCheck(Store store, PeopleCheck people) {
        this.store = store;
        this.people = people;
    }

    @Override
    public void after(Change change) {
        for (Procedure procedure : change.written(Procedure.class)) {
            if (procedure.terms().accountId() == null && procedure.voucher().source() == Voucher.Source.BANK) {
                continue;
            }
            long weight = procedure.terms().bizType() == BizType.CASH_WITHDRAW
                    ? count(change, procedure)
                    : procedure.terms().amount().minorUnits();
            for (Flow flow : change.effects(Flow.class)) {
                if (flow.procedureId() == procedure.id().value() && flow.from() != flow.to()) {
                    passed(procedure, flow, weight);
                }
            }
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            if (procedure.terms().bizType() == BizType.CASH_WITHDRAW
                    && procedure.terms().accountId() != null) {
                addsUp(change, procedure);
            }
        }
    }

    private void addsUp(Change change, Procedure procedure) {
        Procedure before = change.before(procedure.id());
        for (Procedure either : before == null ? List.of(procedure) : List.of(before, procedure)) {
            Day day = day(either);
            Violation.unless(
                    day.date().isBefore(TradingDay.dateAt(change.now()))
                            || store.get(day.account()).withdrawn().on(day.date()) == totals.getOrDefault(day, 0L),
                    "A day's total is its withdrawals less those that failed",
                    day,
                    totals.get(day),
                    store.get(day.account()));
        }
    }

    /** Returns the least that the withdrawal has weighed during this command. */
    private long count(Change change, Procedure procedure) {
        Procedure before = change.before(procedure.id());
        long amount = procedure.terms().amount().minorUnits();
        long earlier = weighed.getOrDefault(procedure.id(), Long.MAX_VALUE);
        if (counts(before)) {
            totals.merge(day(before), -amount, Long::sum);
        }
        if (counts(procedure)) {
            long total = totals.merge(day(procedure), amount, Long::sum);
            if (before == null || !day(before).equals(day(procedure))) {
                weighed.put(procedure.id(), total);
            }
        }
        return counts(procedure) ? Math.min(earlier, weighed.get(procedure.id())) : amount;
    }

    private void passed(Procedure procedure, Flow flow, long weight) {
        ProcedureId id = procedure.id();
        if (flow.to() == State.MANUAL_CONFIRM) {
            asked.put(id, Math.max(OPERATOR, needed(procedure, weight)));
        } else if (flow.from() == State.MANUAL_CONFIRM && flow.reasonCode() == null) {
            List<Actor> approvers = people.approvers(flow.reviewId());
            long supervisors = approvers.stream()
                    .filter(actor -> actor.is(Role.SUPERVISOR))
                    .count();
            int level = approvers.isEmpty() ? NOBODY : OPERATOR + (int) supervisors;
            Violation.unless(level >= asked.get(id), "A review has the approvals of its tier", flow, approvers);
            granted.merge(id, level, Math::max);
        } else if (flow.from() == State.WAITING && flow.reasonCode() == null && flow.to() != State.UNFREEZE) {
            Violation.unless(
                    granted.getOrDefault(id, NOBODY) >= needed(procedure, weight),
                    "No reason for review is skipped",
                    flow,
                    weight);
        }
    }

    private int needed(Procedure procedure, long weight) {
        Terms terms = procedure.terms();
        if (terms.details() instanceof CaseBookingDetails) {
            return SUPERVISOR;
        }
        boolean payment = terms.bizType() == BizType.TRANSFER || terms.bizType() == BizType.SPLIT;
        if (terms.bizType() == BizType.REFUND
                || (terms.bizType() == BizType.TRANSFER && terms.accounts().size() < 2)) {
            return NOBODY;
        }
        Policy.Thresholds limits =
                store.settings().policy().currencies().get(terms.amount().ccy().code());
        if (limits == null) {
            return SUPERVISOR;
        }
        BankAccount other = terms.bankAccountId() == null ? null : store.get(terms.bankAccountId());
        boolean stranger = other != null && other.holderName().equals(Customers.STRANGER);
        boolean grave = store.settings()
                        .blacklisted(
                                BlacklistEntry.Kind.USER,
                                procedure.voucher().holder().userId())
                || (other != null
                        && store.settings()
                                .blacklisted(
                                        BlacklistEntry.Kind.BANK_ACCOUNT,
                                        other.number().digest()));
        boolean reason;
        if (terms.details() instanceof DepositDetails deposit) {
            reason = weight > limits.depositReviewAbove()
                    || stranger
                    || Customers.STRANGER.equals(deposit.payerName())
                    || deposit.type() == DepositDetails.Type.HIGH_RISK
                    || (deposit.expectedAmount() != null && deposit.expectedAmount() != weight);
        } else if (payment) {
            reason = weight > limits.withdrawalReviewAbove();
        } else {
            grave |= stranger;
            reason = weight > limits.withdrawalReviewAbove() || ((WithdrawalDetails) terms.details()).review();
        }
        if (!reason && !grave) {
            return NOBODY;
        }
        return weight > limits.twoSupervisorsAbove()
                ? TWO_SUPERVISORS
                : grave || weight >= limits.operatorBelow() ? SUPERVISOR : OPERATOR;
    }

    private static boolean counts(Procedure procedure) {
        return procedure != null && (!procedure.state().end() || procedure.state() == State.TRANSFER_DONE);
    }

    private static Day day(Procedure procedure) {
        return new Day(procedure.terms().accountId(), procedure.transactionDate());
    }
}

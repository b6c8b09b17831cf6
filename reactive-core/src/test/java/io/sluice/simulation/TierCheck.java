package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.payments.journal.Journal;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.split.Formula;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.BookTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.payments.transfer.TransferProgress;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Policy;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Day totals add up, and money passes a review only with as many people as the policy asks for. */
final class TierCheck implements Check {
    private static final int NOBODY = 0;
    private static final int OPERATOR = 1;
    private static final int SUPERVISOR = 2;
    private static final int TWO_SUPERVISORS = 3;

    private record Day(String user, DayTotals.Direction direction, LocalDate date) {}

    private final Store store;
    private final PeopleCheck people;
    /** By currency. */
    private final Map<Day, Map<String, Long>> totals = new HashMap<>();
    /** The day's totals when each Procedure joined them. */
    private final Map<ProcedureId, Map<String, Long>> weighed = new HashMap<>();

    private final Map<ProcedureId, Day> journalDays = new HashMap<>();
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
            boolean journal = procedure.terms().bizType() == BizType.JOURNAL;
            List<Map<String, Long>> weights =
                    journal ? List.of(countJournal(change, procedure)) : count(change, procedure);
            if (change.command() instanceof Act act && act.action() == Action.INCREASE && moves(procedure) > 0) {
                Violation.unless(
                        needed(procedure, totals.get(day(procedure))) == NOBODY,
                        "A hold grows only as far as needs no review",
                        procedure);
            }
            reviewedAgain(change, procedure);
            for (Flow flow : change.effects(Flow.class)) {
                if (flow.procedureId() == procedure.id().value() && flow.from() != flow.to()) {
                    passed(
                            procedure,
                            flow,
                            weights.stream()
                                    .mapToInt(weight -> needed(procedure, weight))
                                    .min()
                                    .orElseThrow());
                }
            }
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            if (procedure.terms().accountId() != null) {
                addsUp(change, procedure);
            }
        }
    }

    private void addsUp(Change change, Procedure procedure) {
        Procedure before = change.before(procedure.id());
        for (Procedure either : before == null ? List.of(procedure) : List.of(before, procedure)) {
            Day day = day(either);
            String ccy = either.terms().amount().ccy().code();
            DayTotals kept =
                    store.get(store.get(new Account.FirstOf(day.user()))).dayTotals();
            long stored = kept.on(new DayTotals.Day(day.direction(), ccy, day.date()));
            Violation.unless(
                    day.date().isBefore(TradingDay.dateAt(change.now()))
                            || stored == totals.getOrDefault(day, Map.of()).getOrDefault(ccy, 0L),
                    "A day's total is what its user has moved, less what failed",
                    day,
                    totals.get(day),
                    kept);
        }
    }

    /** A journal that debits one user and credits another, or fees, counts for the first. Returns its weight, which is empty otherwise. */
    private Map<String, Long> countJournal(Change change, Procedure procedure) {
        List<Leg> legs = Journal.details(procedure.terms()).legs();
        Leg last = legs.get(legs.size() - 1);
        boolean toFees = last.to().book().equals(Book.FEES) && !last.force();
        Leg debit = toFees ? last : legs.get(0);
        AccountId payer = debit.from().accountId();
        AccountId payee = last.to().accountId();
        if (payer == null || (!toFees && (payee == null || user(payer).equals(user(payee))))) {
            return Map.of();
        }
        Money amount = debit.amount();
        Market market = store.get(payer).profile().identity().market();
        Day day = journalDays.computeIfAbsent(
                procedure.id(),
                id -> new Day(
                        user(payer),
                        toFees ? DayTotals.Direction.FEES : DayTotals.Direction.OUT,
                        store.settings()
                                .calendar()
                                .transactionDay(market, change.now(), null)
                                .date()));
        Map<String, Long> total = totals.computeIfAbsent(day, first -> new HashMap<>());
        if (change.before(procedure.id()) == null) {
            total.merge(amount.ccy().code(), amount.minorUnits(), Long::sum);
            weighed.put(procedure.id(), Map.copyOf(total));
        }
        if (procedure.reason() != null) {
            total.merge(amount.ccy().code(), -amount.minorUnits(), Long::sum);
        }
        return weighed.get(procedure.id());
    }

    private int neededForJournal(Procedure journal, Map<String, Long> weight) {
        boolean listed = journal.terms().accounts().stream()
                .anyMatch(id -> store.settings().blacklisted(BlacklistEntry.Kind.USER, user(id)));
        if (weight.isEmpty()) {
            return listed ? SUPERVISOR : NOBODY;
        }
        String user = journalDays.get(journal.id()).user();
        return thresholds(user, journal.terms().amount().ccy().code()) == null
                ? SUPERVISOR
                : level(user, weight, share(user, weight, Policy.Thresholds::withdrawalReviewAbove) > 0, listed);
    }

    /** Returns each weight that the Procedure has had during this command. */
    private List<Map<String, Long>> count(Change change, Procedure procedure) {
        Procedure before = change.before(procedure.id());
        String ccy = procedure.terms().amount().ccy().code();
        Map<String, Long> earlier = weighed.get(procedure.id());
        if (moves(before) > 0) {
            totals.get(day(before)).merge(ccy, -moves(before), Long::sum);
        }
        if (moves(procedure) == 0) {
            return List.of(Map.of(ccy, procedure.terms().amount().minorUnits()));
        }
        Map<String, Long> day = totals.computeIfAbsent(day(procedure), first -> new HashMap<>());
        day.merge(ccy, moves(procedure), Long::sum);
        if (before == null || !day(before).equals(day(procedure))) {
            weighed.put(procedure.id(), Map.copyOf(day));
        }
        return earlier == null ? List.of(weighed.get(procedure.id())) : List.of(earlier, weighed.get(procedure.id()));
    }

    private void passed(Procedure procedure, Flow flow, int needed) {
        ProcedureId id = procedure.id();
        if (flow.to() == State.MANUAL_CONFIRM) {
            asked.put(id, Math.max(OPERATOR, needed));
        } else if (flow.from() == State.MANUAL_CONFIRM && flow.reasonCode() == null) {
            approved(id, flow.reviewId());
        } else if (flow.from() == State.WAITING && flow.reasonCode() == null && flow.to() != State.UNFREEZE) {
            Violation.unless(
                    granted.getOrDefault(id, NOBODY) >= needed,
                    "No reason for review is skipped",
                    flow,
                    weighed.get(id));
        }
    }

    /** Someone was blacklisted during a review. That one has been approved, and a supervisor must look once more. */
    private void reviewedAgain(Change change, Procedure procedure) {
        Procedure before = change.before(procedure.id());
        if (before != null
                && before.state() == State.MANUAL_CONFIRM
                && procedure.state() == State.MANUAL_CONFIRM
                && !before.progress().confirmation.equals(procedure.progress().confirmation)
                && change.effects(Flow.class).stream()
                        .noneMatch(flow -> flow.procedureId() == procedure.id().value() && flow.from() != flow.to())) {
            approved(procedure.id(), before.progress().confirmation);
            asked.put(procedure.id(), SUPERVISOR);
        }
    }

    private void approved(ProcedureId id, ReviewId review) {
        List<Actor> approvers = people.approvers(review);
        long supervisors =
                approvers.stream().filter(actor -> actor.is(Role.SUPERVISOR)).count();
        int level = approvers.isEmpty() ? NOBODY : OPERATOR + (int) supervisors;
        Violation.unless(level >= asked.get(id), "A review has the approvals of its tier", store.get(id), approvers);
        granted.merge(id, level, Math::max);
    }

    private int needed(Procedure procedure, Map<String, Long> weight) {
        Terms terms = procedure.terms();
        if (terms.details() instanceof CaseBookingDetails || terms.bizType() == BizType.BANK_MOVE) {
            String whose = terms.accountId() == null || leaves(procedure) == 0 ? null : user(terms.accountId());
            return whose == null || thresholds(whose, terms.amount().ccy().code()) == null
                    ? SUPERVISOR
                    : level(whose, weight, true, true);
        }
        if (terms.bizType() == BizType.JOURNAL) {
            return neededForJournal(procedure, weight);
        }
        boolean payment = terms.bizType() == BizType.TRANSFER || terms.bizType() == BizType.SPLIT;
        if (terms.bizType() == BizType.REFUND || terms.accountId() == null) {
            return NOBODY;
        }
        String user = procedure.voucher().holder().userId();
        boolean weighs = !payment || leaves(procedure) > 0;
        if (thresholds(user, terms.amount().ccy().code()) == null && weighs) {
            return SUPERVISOR;
        }
        BankAccount other = terms.bankAccountId() == null ? null : store.get(terms.bankAccountId());
        boolean stranger = other != null && other.holderName().equals(Customers.STRANGER);
        boolean grave = terms.accounts().stream()
                        .anyMatch(id -> store.settings().blacklisted(BlacklistEntry.Kind.USER, user(id)))
                || (other != null
                        && store.settings()
                                .blacklisted(
                                        BlacklistEntry.Kind.BANK_ACCOUNT,
                                        other.number().digest()));
        boolean reason;
        if (terms.details() instanceof DepositDetails deposit) {
            grave |= stranger || Customers.STRANGER.equals(deposit.payerName());
            reason = share(user, weight, Policy.Thresholds::depositReviewAbove) > 0
                    || deposit.type() == DepositDetails.Type.HIGH_RISK
                    || (deposit.expectedAmount() != null
                            && deposit.expectedAmount() != terms.amount().minorUnits());
        } else if (payment) {
            reason = weighs && share(user, weight, Policy.Thresholds::withdrawalReviewAbove) > 0;
        } else {
            grave |= stranger;
            reason = share(user, weight, Policy.Thresholds::withdrawalReviewAbove) > 0
                    || ((WithdrawalDetails) terms.details()).review();
        }
        return level(user, weight, reason, grave);
    }

    private int level(String user, Map<String, Long> weight, boolean reason, boolean grave) {
        if (!reason && !grave) {
            return NOBODY;
        }
        return share(user, weight, Policy.Thresholds::twoSupervisorsAbove) > 0
                ? TWO_SUPERVISORS
                : grave || share(user, weight, Policy.Thresholds::operatorBelow) >= 0 ? SUPERVISOR : OPERATOR;
    }

    /** Whether the currencies' shares of one kind of threshold come to less than, exactly, or more than the whole. */
    private int share(String user, Map<String, Long> weight, ToLongFunction<Policy.Thresholds> kind) {
        BigDecimal sum = BigDecimal.ZERO;
        for (Map.Entry<String, Long> part : weight.entrySet()) {
            Policy.Thresholds limits = thresholds(user, part.getKey());
            if (limits != null && part.getValue() > 0) {
                if (kind.applyAsLong(limits) == 0) {
                    return 1;
                }
                sum = sum.add(BigDecimal.valueOf(part.getValue())
                        .divide(BigDecimal.valueOf(kind.applyAsLong(limits)), MathContext.DECIMAL128));
            }
        }
        return sum.setScale(30, RoundingMode.HALF_UP).compareTo(BigDecimal.ONE);
    }

    private Policy.Thresholds thresholds(String user, String ccy) {
        Policy policy = store.settings().policy();
        return policy.users()
                .getOrDefault(user, Map.of())
                .getOrDefault(ccy, policy.currencies().get(ccy));
    }

    /** What it has taken from its user or brought them, or is about to. */
    private long moves(Procedure procedure) {
        boolean failed = procedure == null || (procedure.state().end() && procedure.reason() != null);
        return failed || procedure.terms().accountId() == null ? 0 : leaves(procedure);
    }

    private long leaves(Procedure procedure) {
        Terms terms = procedure.terms();
        String user = user(terms.accountId());
        if (terms.details() instanceof TransferDetails transfer) {
            boolean toAnother = terms.accounts().size() == 2
                    && !user(transfer.to().accountId()).equals(user);
            long whole = terms.amount().minorUnits() + TransferProgress.of(procedure).increased;
            boolean toFees =
                    transfer.to().book().equals(Book.FEES) && transfer.from().accountId() != null && !transfer.force();
            return !toAnother && !toFees ? 0 : procedure.state().end() ? BookTransfer.moved(procedure) : whole;
        }
        if (terms.details() instanceof SplitDetails split) {
            return terms.amount().minorUnits()
                    - split.calculation().lines().stream()
                            .filter(line -> user(line.accountId()).equals(user))
                            .mapToLong(Formula.Line::net)
                            .sum();
        }
        boolean cash = terms.bizType() == BizType.CASH_WITHDRAW || terms.bizType() == BizType.CASH_DEPOSIT;
        return cash || terms.details() instanceof CaseBookingDetails
                ? terms.amount().minorUnits() + terms.fee()
                : 0;
    }

    private String user(AccountId account) {
        return store.get(account).profile().userId();
    }

    private Day day(Procedure procedure) {
        Terms terms = procedure.terms();
        boolean in = terms.bizType() == BizType.CASH_DEPOSIT
                || (terms.details() instanceof CaseBookingDetails booking
                        && booking.from().accountId() == null);
        boolean fees = terms.details() instanceof TransferDetails transfer
                && transfer.to().book().equals(Book.FEES);
        return new Day(
                user(terms.accountId()),
                in ? DayTotals.Direction.IN : fees ? DayTotals.Direction.FEES : DayTotals.Direction.OUT,
                procedure.transactionDate());
    }
}

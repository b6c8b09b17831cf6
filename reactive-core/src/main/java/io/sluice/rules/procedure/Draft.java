package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Ledger;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A Procedure while one decision changes it. It holds its accounts' locks. */
public final class Draft {
    private final Decision decision;
    private final ProcedureId id;
    private final Voucher voucher;
    private final Lifecycle lifecycle;
    private final Progress progress;
    private final int revision;
    private State state;

    /** The state of its last Flow. It is behind {@code state} only as {@link OutsideFunds} says. */
    private State shown;

    private int version;
    private Instant updatedAt;
    private LocalDate transactionDate;
    private @Nullable Reason reason;
    private @Nullable String transferRef;
    private Cause cause = Cause.SYSTEM;
    private @Nullable ReviewId openedReview;
    private boolean inPassing;
    private Portion portion = Portion.ALL;

    /** Who sets off the next Flow, and why. */
    public record Cause(
            String operator,
            @Nullable String remark,
            @Nullable ReviewId reviewId) {
        public static final Cause SYSTEM = new Cause(Actor.SYSTEM.name(), null, null);

        public static Cause system(@Nullable String remark) {
            return new Cause(Actor.SYSTEM.name(), remark, null);
        }
    }

    Draft(Decision decision, Procedure procedure) {
        this.decision = decision;
        this.id = procedure.id();
        this.voucher = procedure.voucher();
        this.lifecycle = procedure.terms().lifecycle();
        this.progress = procedure.progress().copy();
        this.revision = procedure.revision() + 1;
        this.state = procedure.decided();
        this.shown = procedure.state();
        this.version = procedure.version();
        this.updatedAt = procedure.updatedAt();
        this.transactionDate = procedure.transactionDate();
        this.reason = procedure.reason();
        this.transferRef = procedure.transferRef();
    }

    public static Draft of(Decision decision, Procedure procedure) {
        decision.need(procedure.terms().accounts());
        return new Draft(decision, procedure);
    }

    public Decision decision() {
        return decision;
    }

    public Instant now() {
        return decision.now();
    }

    public Settings settings() {
        return Settings.of(decision);
    }

    public ProcedureId id() {
        return id;
    }

    public Voucher voucher() {
        return voucher;
    }

    public Terms terms() {
        return voucher.terms();
    }

    public State state() {
        return state;
    }

    public Progress progress() {
        return progress;
    }

    public Cause cause() {
        return cause;
    }

    /** What the action that is being taken is about. */
    public Portion portion() {
        return portion;
    }

    void limitTo(Portion asked) {
        portion = asked;
    }

    public @Nullable Reason reason() {
        return reason;
    }

    public Instant stateSince() {
        return Objects.requireNonNullElse(progress.stateSince, updatedAt);
    }

    public LocalDate transactionDate() {
        return transactionDate;
    }

    public Market market() {
        return voucher.holder() == null ? Market.HK : voucher.holder().market();
    }

    /** The cut-off of its present {@code transaction_date}. */
    public Instant cutOff() {
        return settings().calendar().cutOff(market(), transactionDate);
    }

    public Account account() {
        return decision.get(requireNonNull(terms().accountId()));
    }

    public BankAccount bankAccount() {
        return decision.get(requireNonNull(terms().bankAccountId()));
    }

    /** Names its own case of this kind, whether or not it has one. */
    public CaseId caseId(CaseKind kind) {
        return CaseId.of(kind, id.toString());
    }

    public ChannelRules channel() {
        return settings().channel(requireNonNull(terms().channel()));
    }

    /** Posts on behalf of the Flow that is about to be written. */
    public Ledger ledger() {
        OutsideLeg leg = progress.outside;
        return new Ledger(decision, id.value(), version + 1, leg == null ? null : leg::pass);
    }

    public void post(Book from, Book to, long minorUnits) {
        ledger().post(
                        terms().accountId(),
                        from,
                        to,
                        new Money(minorUnits, terms().amount().ccy()));
    }

    public void setTransactionDate(LocalDate date) {
        transactionDate = date;
    }

    public void fail(Reason why) {
        reason = why;
    }

    /** Fails it in the words of whoever set off this step, if they gave any. */
    public void fail(Reason.Code code) {
        reason = cause.remark() == null ? Reason.of(code) : new Reason(code, cause.remark());
    }

    public @Nullable String transferRef() {
        return transferRef;
    }

    /** Notes the bank's reference, under a key that finds this Procedure. The first reference stays. */
    public void knownAs(ProcedureKey key) {
        if (transferRef == null) {
            transferRef = key.key();
            decision.put(key, id);
        }
    }

    /** Lets a search for this reference find it. Other Procedures may have the same one. */
    public void foundBy(String reference) {
        decision.put(ProcedureKey.shared(id, reference), id);
    }

    /** An operator may have typed one reference and the bank given another. Either finds it. */
    public void paidUnder(String reference) {
        if (reference.equals(transferRef)) {
            return;
        }
        ProcedureKey key = ProcedureKey.payment(id, reference);
        if (transferRef == null) {
            knownAs(key);
        } else if (decision.find(key) == null) {
            decision.put(key, id);
        }
    }

    void opened(ReviewId review) {
        openedReview = review;
    }

    public Lifecycle lifecycle() {
        return lifecycle;
    }

    int version() {
        return version;
    }

    public int revision() {
        return revision;
    }

    /** Takes the row for this trigger, if the table has one, and every step that then needs nobody. */
    public boolean fire(Trigger trigger, Cause by) {
        Transition row = lifecycle.row(this, trigger);
        boolean fired = row != null;
        if (fired) {
            lifecycle.mustBeSafe(this, trigger);
        }
        while (row != null) {
            take(row, by);
            row = trigger.carriesOn() ? lifecycle.row(this, trigger) : null;
        }
        if (fired) {
            runOn();
        }
        return fired;
    }

    public void runOn() {
        for (Transition row = lifecycle.row(this, Trigger.AT_ONCE);
                row != null;
                row = lifecycle.row(this, Trigger.AT_ONCE)) {
            take(row, Cause.SYSTEM);
        }
    }

    private void take(Transition row, Cause by) {
        State from = state;
        cause = by;
        if (row.to() != from) {
            Flags.leaveState(this, row.to());
            Confirmation.leaveState(this, row.to());
        }
        row.effect().accept(this);
        lifecycle.entering(this, row.to());
        state = row.to();
        append(from, by);
    }

    /** Records a change that leaves the state as it is. */
    public void note(Cause by) {
        append(state, by);
    }

    void append(@Nullable State from, Cause by) {
        ActionRequest.withdraw(this, "The Procedure has changed since this was requested.");
        progress.stateSince = from == state ? stateSince() : null;
        updatedAt = now();
        if (from == null || progress.outside == null) {
            addFlow(from, state, by);
            return;
        }
        List<State> reached = OutsideFunds.show(progress.outside, from, state);
        if (reached.isEmpty()) {
            addFlow(shown, shown, by);
        }
        reached.forEach(next -> addFlow(shown, next, by));
    }

    private void addFlow(@Nullable State from, State to, Cause by) {
        shown = to;
        version++;
        decision.add(new Flow(
                id.value(),
                version,
                from,
                to,
                by.operator(),
                by.remark(),
                openedReview != null ? openedReview : by.reviewId(),
                reason == null ? null : reason.code(),
                attention(),
                updatedAt));
        openedReview = null;
        cause = Cause.SYSTEM;
    }

    /** Runs every step that needs nobody, calls the bank if that is due, and writes the Procedure with its job. */
    public Procedure save() {
        return save(false);
    }

    /** For a decision that will save it again, and may undo it: the asset system is asked for nothing until then. */
    public Procedure saveInPassing() {
        inPassing = true;
        return save();
    }

    Procedure save(boolean waited) {
        runOn();
        Procedure written = lifecycle.write(this, waited);
        Overdrafts.endIfMadeGood(decision, terms().accounts());
        return lifecycle.saved(decision, written);
    }

    /** Writes the Procedure as it stands. Only its lifecycle calls this: everyone else saves it. */
    public Procedure write() {
        OutsideLeg leg = progress.outside;
        Step called = leg == null || inPassing ? null : OutsideFunds.advance(this, leg);
        var procedure = new Procedure(
                id,
                voucher,
                shown,
                version,
                revision,
                updatedAt,
                transactionDate,
                attention(),
                reason,
                transferRef,
                progress);
        decision.put(id, procedure);
        if (leg != null && called != null) {
            decision.add(new StepCall(called, leg.calls, procedure));
        }
        return procedure;
    }

    /** Replaces its job. The arguments are {@link Job}'s. */
    public void schedule(@Nullable Instant wakeAt, @Nullable Instant callAt, boolean leased, boolean followsSettings) {
        var subject = new Job.Subject(Job.Kind.PROCEDURE, id.toString());
        AccountId account = terms().accountId();
        decision.put(
                subject,
                new Job(
                        subject,
                        revision,
                        account == null ? 0 : account.value(),
                        progress.outside == null ? wakeAt : Times.earlier(wakeAt, progress.outside.nextCallAt),
                        terms().channel(),
                        callAt,
                        leased,
                        followsSettings));
    }

    private @Nullable Attention attention() {
        return progress.flags.isEmpty() ? null : Collections.min(progress.flags);
    }
}

package io.sluice.rules.procedure;

import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules of one kind of Procedure: its table of states, and what the table cannot say. */
public abstract class Lifecycle {
    private final State initial;
    private final List<Transition> table;
    private final Map<State, List<Transition>> byState = new EnumMap<>(State.class);

    /** Of the rows that fit, the first is taken. */
    protected Lifecycle(State initial, List<Transition> table) {
        this.initial = initial;
        this.table = table;
        for (Transition row : table) {
            row.from()
                    .forEach(state -> byState.computeIfAbsent(state, s -> new ArrayList<>())
                            .add(row));
        }
    }

    public final State initial() {
        return initial;
    }

    public final List<Transition> table() {
        return table;
    }

    public final boolean reaches(State state) {
        return state == initial || table.stream().anyMatch(row -> row.to() == state);
    }

    /** Whether some row leads from one state to the other. */
    public final boolean connects(State from, State to) {
        return byState.getOrDefault(from, List.of()).stream().anyMatch(row -> row.to() == to);
    }

    final @Nullable Transition row(Draft draft, Trigger trigger) {
        for (Transition row : byState.getOrDefault(draft.state(), List.of())) {
            if (row.on().contains(trigger) && row.guard().test(draft)) {
                return row;
            }
        }
        return null;
    }

    /** The record that holds its {@linkplain Terms#details own terms}. */
    public abstract Class<? extends Terms.Details> detailsType();

    /** Whether the action takes effect only once a second person approves it. */
    public boolean needsSecondPerson(Action action) {
        return action.risky();
    }

    /** The same, for a Procedure whose past may have made the action riskier. */
    protected boolean needsSecondPerson(Draft draft, Action action) {
        return needsSecondPerson(action);
    }

    /** The people who have started paying it by hand, and so know best whether giving it back would pay it twice. */
    protected List<String> mayHavePaid(Draft draft) {
        return List.of();
    }

    /** Which of the people and bank accounts in it are on the blacklist. The set may be added to. */
    public Set<Concern> blacklistHits(Draft draft) {
        Terms terms = draft.terms();
        Set<Concern> hits = Concern.ofParties(
                draft.settings(),
                terms.accounts().stream().map(draft.decision()::get).toList());
        if (terms.bankAccountId() != null) {
            BankAccount other = draft.bankAccount();
            hits.addAll(Concern.ofPayer(
                    draft.settings(), other.holderName(), other.number().digest()));
        }
        return hits;
    }

    /** Adds what only this kind can tell a reviewer. */
    protected void describe(Draft draft, Map<String, String> facts) {}

    /** Whether it may be on an account whose funds are outside. If so, that is the only account that it posts to. */
    protected boolean servesOutsideFunds(Terms terms) {
        return false;
    }

    /** The step that the asset system must confirm before it can go on, if there is one. */
    protected Step.@Nullable Kind stepAwaited(Draft draft, OutsideLeg leg) {
        return null;
    }

    /** The asset system has answered its debit. Returns whether a case already holds the amount, should that be a refusal. */
    protected boolean debitAnswered(Draft draft, boolean refused) {
        return false;
    }

    /** Whether its money moves on its approval, with no later look at the blacklist. */
    protected boolean movesOnApproval() {
        return false;
    }

    /** How much of a new one counts towards its user's day from the start. */
    protected long countsAtOnce(Draft draft) {
        return 0;
    }

    /** Which of that day's totals it counts towards. */
    protected DayTotals.Direction countsAs(Terms terms) {
        return terms.bizType() == BizType.CASH_DEPOSIT ? DayTotals.Direction.IN : DayTotals.Direction.OUT;
    }

    /** Its account has been suspended or reactivated. Returns whether it must be saved. */
    protected boolean followSuspension(Draft draft) {
        return false;
    }

    /** The role in which the caller that created a Procedure may cancel it or release its hold. */
    public Role creatorRole() {
        return Role.SERVICE;
    }

    /** What it remembers before its first step. */
    public abstract Progress newProgress();

    /** Refuses a person whom the action's role does not rule out. It reads only the Procedure and the settings. */
    protected void mustBeAllowed(Draft draft, Action action, Actor actor) {}

    /** Refuses a trigger that the table has a row for, whoever sets it off. It reads only the Procedure. */
    protected void mustBeSafe(Draft draft, Trigger trigger) {}

    /** Loads what an action depends on and rejects one that is bound to fail, when it is asked for and when it is approved. */
    protected void prepare(Draft draft, Action action) {}

    /** Takes a person's action, with the bank's reference if they gave one. Returns whether the table had a row for it. */
    protected boolean perform(Draft draft, Action action, @Nullable String transferRef, Draft.Cause cause) {
        return draft.fire(action.trigger(), cause);
    }

    /** Its job has come due. */
    protected void woken(Draft draft) {}

    /**
     * Writes a Procedure that has come to rest, with its job.
     *
     * @param waited its work has already waited in line for a bank
     */
    protected Procedure write(Draft draft, boolean waited) {
        Instant wakeAt = nextWakeUp(draft);
        Procedure procedure = draft.write();
        draft.schedule(wakeAt, null, false, followsSettings(draft));
        return procedure;
    }

    /** Runs after each transition's own effect, before its Flow is written. */
    protected void entering(Draft draft, State next) {}

    /** Looks after a Procedure that has come to rest in a state, and returns when time alone will next matter to it. */
    protected abstract @Nullable Instant nextWakeUp(Draft draft);

    /** Runs once a Procedure is written, for what its change means to others. Returns it as it then is. */
    protected Procedure saved(Decision decision, Procedure procedure) {
        return procedure;
    }

    /** Whether a change of calendar or a resumed channel can move it on. */
    protected boolean followsSettings(Draft draft) {
        return false;
    }

    /** Whether a Procedure's postings so far add up to what its state says. Auditing uses this. */
    public abstract boolean fits(Terms terms, State state, Position position);

    /** Where the money is, in words fit for the customer. */
    public abstract Message whereabouts(Procedure procedure);

    /** Whether its money is expected on its {@code transaction_date}, as long as nothing goes wrong. */
    protected boolean dueOnItsDate(Procedure procedure) {
        return false;
    }

    public final @Nullable LocalDate expectedDate(Procedure procedure) {
        boolean underWay = !procedure.state().end() && procedure.reason() == null && procedure.attention() == null;
        return underWay && dueOnItsDate(procedure) ? dueOn(procedure) : null;
    }

    /** That date, or a later one if its bank is closed then. */
    protected LocalDate dueOn(Procedure procedure) {
        return procedure.transactionDate();
    }
}

package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.funds.ForgottenSteps;
import io.sluice.rules.funds.FundsTrouble;
import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.funds.StepLine;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Ledger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the asset system in step with a Procedure on an account whose funds are outside.
 *
 * <p>The rules post on such an account as on any other, and its {@code available} is only a passage. Whatever a
 * Procedure leaves there, by any route, becomes a release, a credit or a debit, and {@link StepAnswered} empties the
 * passage into the house account {@code outside}. Only a withdrawal asks before it posts, for its freeze and its deduction.
 *
 * <p>The rules go on to the Procedure's end at once, so that a bank's next word finds it where it belongs. The Flow that
 * shows that end waits for the last step.
 */
public final class OutsideFunds {
    /** A call whose answer is never recorded, because its node has died, is made again after this. */
    private static final Duration CALL_ENDS = StepCall.TIMEOUT.plusSeconds(2);

    private static final Duration LOOK_AGAIN = Duration.ofSeconds(10);

    private OutsideFunds() {}

    /** For a new Procedure. Refuses a kind that cannot be carried out there, and returns null if its funds are all here. */
    static @Nullable OutsideLeg begin(Decision decision, Terms terms) {
        for (AccountId id : terms.accounts()) {
            Account account = decision.find(id);
            if (account != null && account.profile().outsideFunds()) {
                if (!terms.lifecycle().servesOutsideFunds(terms)) {
                    throw Ledger.notWithOutsideFunds(id);
                }
                return new OutsideLeg();
            }
        }
        return null;
    }

    /** Records the step that is due, and returns it if a call about it is due too. */
    static @Nullable Step advance(Draft draft, OutsideLeg leg) {
        if (leg.open == null) {
            recordNextStep(draft, leg);
        }
        Step step = leg.open;
        if (step == null || (leg.nextCallAt != null && leg.nextCallAt.isAfter(draft.now()))) {
            return null;
        }
        if (ForgottenSteps.holdBack(draft.decision()) || wouldOvertakeDebit(draft, step)) {
            leg.nextCallAt = draft.now().plus(LOOK_AGAIN);
            return null;
        }
        if (leg.calls > 0) {
            Flags.raiseAt(
                    draft,
                    step.askedAt().plus(draft.settings().timings().unsentCase()),
                    Attention.FUNDS_UNANSWERED,
                    FundsTrouble.STEP_UNANSWERED.with(
                            Wire.name(step.kind()),
                            amount(draft, step),
                            step.id(),
                            Objects.requireNonNullElse(leg.silence, "-")));
        }
        leg.nextCallAt = draft.now().plus(CALL_ENDS);
        leg.calls++;
        return step;
    }

    /** A withdrawal must not take the money that an unanswered debit is about to ask for, as after an outage it could. */
    private static boolean wouldOvertakeDebit(Draft draft, Step step) {
        return (step.kind() == Step.Kind.FREEZE || step.kind() == Step.Kind.DEDUCT)
                && draft.account().balance().available() < 0;
    }

    /** The states that the next Flows show, now that the rules have gone from one state to another. None if it must wait. */
    static List<State> show(OutsideLeg leg, State from, State to) {
        List<String> ahead = new ArrayList<>(Objects.requireNonNullElse(leg.ahead, List.of()));
        if (from != to) {
            ahead.add(to.label());
        }
        boolean waits = to.end() && !leg.settled() && !ahead.isEmpty();
        leg.ahead = waits ? List.copyOf(ahead) : null;
        return waits ? List.of() : ahead.stream().map(State::of).toList();
    }

    /** What to tell the customer while a step's answer is all that makes its state's own words true. Otherwise null. */
    public static @Nullable CustomerMessage awaited(Procedure procedure) {
        OutsideLeg leg = procedure.progress().outside;
        if (leg == null || leg.open == null) {
            return null;
        }
        return switch (procedure.decided()) {
            case FREEZE -> CustomerMessage.AWAITING_FREEZE;
            case REJECTED, CANCELLED -> CustomerMessage.AWAITING_RELEASE;
            case DEPOSIT_REVERSED -> CustomerMessage.AWAITING_DEBIT;
            default ->
                leg.passing > 0
                        ? CustomerMessage.AWAITING_CREDIT
                        : leg.passing < 0 ? CustomerMessage.AWAITING_DEBIT : null;
        };
    }

    /** People act on what they are shown, and that is behind. */
    static void mustNotBeEnding(Draft draft) {
        OutsideLeg leg = draft.progress().outside;
        if (leg != null && leg.ahead != null) {
            throw Rejection.illegal("Its outcome is decided, and waits for the asset system to confirm its last step.");
        }
    }

    /** Refuses to pass on money that a reversal has put into suspense, while the customer may still have it. */
    public static void mustBeRecovered(Decision decision, Procedure deposit) {
        OutsideLeg leg = deposit.progress().outside;
        if (leg != null && !leg.settled()) {
            throw Rejection.illegal("The asset system has yet to confirm that this money has left the customer.");
        }
        if (leg != null && leg.shortfall != null && decision.get(leg.shortfall).isOpen()) {
            throw Rejection.illegal("The asset system refused to take this money from the customer. Settle case "
                    + leg.shortfall + " first.");
        }
    }

    /** For the auditor, who leaves the house account {@code outside} out: whether postings fit a state, or an end that waits behind it. */
    public static boolean fits(Terms terms, State shown, Position position) {
        Lifecycle lifecycle = terms.lifecycle();
        boolean mayWait = shown == State.PENDING || shown == State.TRANSFER_REJECT || shown.end();
        return lifecycle.fits(terms, shown, position)
                || (mayWait
                        && Stream.of(State.values())
                                .anyMatch(next -> next != shown
                                        && next.end()
                                        && lifecycle.connects(shown, next)
                                        && fits(terms, next, position)));
    }

    static Money amount(Draft draft, Step step) {
        return new Money(step.minorUnits(), draft.terms().amount().ccy());
    }

    static void write(Draft draft, Step step, StepAnswer.Outcome outcome, @Nullable String reason) {
        draft.decision()
                .add(new StepLine(
                        draft.id().value(),
                        requireNonNull(draft.terms().accountId()),
                        draft.terms().amount().ccy(),
                        step,
                        outcome,
                        reason,
                        draft.now()));
    }

    private static void recordNextStep(Draft draft, OutsideLeg leg) {
        Step.Kind kind = leg.passing > 0
                ? (leg.frozen() ? Step.Kind.RELEASE : Step.Kind.CREDIT)
                : leg.passing < 0 ? Step.Kind.DEBIT : draft.lifecycle().stepAwaited(draft, leg);
        if (kind == null) {
            return;
        }
        boolean passes = kind == Step.Kind.CREDIT || kind == Step.Kind.DEBIT;
        long minorUnits = passes
                ? Math.abs(leg.passing)
                : draft.terms().amount().minorUnits() + draft.terms().fee();
        leg.open = new Step(draft.decision().newUuid(), ++leg.steps, kind, minorUnits, leg.freezeId, draft.now());
        write(draft, leg.open, StepAnswer.Outcome.PENDING, null);
    }
}

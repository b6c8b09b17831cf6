package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.funds.FundsTrouble;
import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Book;
import java.util.List;
import java.util.Objects;

/** A call to the asset system has come back, with an answer or without. It may come twice, or late. */
public record StepAnswered(StepCall call, StepAnswer answer) implements Command.Internal<Boolean>, CallAnswered {
    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final int MOST_DOUBLINGS = 5;

    @Override
    public List<Key<?>> needs() {
        return List.of(call.accountId(), call.procedure().id());
    }

    @Override
    public Procedure procedure() {
        return call.procedure();
    }

    /** Returns whether it has settled its step. */
    @Override
    public Boolean decide(Decision decision) {
        Step step = call.step();
        Draft draft = Draft.of(decision, decision.get(call.procedure().id()));
        OutsideLeg leg = requireNonNull(draft.progress().outside);
        if (leg.open == null || !leg.open.id().equals(step.id())) {
            return false;
        }
        boolean refused = answer.outcome() == StepAnswer.Outcome.REFUSED;
        if (answer.outcome() == StepAnswer.Outcome.PENDING
                || (refused && !step.kind().refusable())) {
            if (call.attempt() == leg.calls) {
                askAgain(draft, leg, refused ? "It refused, which it may not. " + said() : said());
            }
            return false;
        }
        int version = draft.version();
        leg.open = null;
        leg.calls = 0;
        leg.nextCallAt = null;
        leg.silence = null;
        OutsideFunds.write(draft, step, answer.outcome(), refused ? answer.reason() : null);
        Flags.clear(draft, Attention.FUNDS_UNANSWERED, "The asset system has answered.");
        boolean inCase = step.kind() == Step.Kind.DEBIT && draft.lifecycle().debitAnswered(draft, refused);
        if (refused) {
            takeRefusal(draft, leg, step, inCase);
        } else {
            book(draft, leg, step);
        }
        draft.runOn();
        if (draft.version() == version) {
            draft.note(Draft.Cause.system("The asset system has %s the %s."
                    .formatted(refused ? "refused" : "confirmed", Wire.name(step.kind()))));
        }
        draft.save();
        return true;
    }

    /** A quarter of a second, doubling up to eight. The id spreads out Procedures that failed together. */
    private static void askAgain(Draft draft, OutsideLeg leg, String why) {
        long millis = FIRST_PAUSE_MILLIS << Math.min(leg.calls - 1, MOST_DOUBLINGS);
        leg.nextCallAt = draft.now().plusMillis(millis - millis * (draft.id().value() % 16) / 64);
        leg.silence = why;
        draft.save();
    }

    private static void book(Draft draft, OutsideLeg leg, Step step) {
        switch (step.kind()) {
            case FREEZE, DEBIT -> draft.post(Book.OUTSIDE, Book.AVAILABLE, step.minorUnits());
            case RELEASE, CREDIT -> draft.post(Book.AVAILABLE, Book.OUTSIDE, step.minorUnits());
            case DEDUCT -> leg.deducted = true;
        }
        leg.freezeId = step.kind() == Step.Kind.FREEZE ? step.id() : null;
    }

    private void takeRefusal(Draft draft, OutsideLeg leg, Step step, boolean inCase) {
        if (step.kind() != Step.Kind.DEBIT) {
            Reason.Code code = answer.lacksFunds() ? Reason.Code.INSUFFICIENT_FUNDS : Reason.Code.FUNDS_REFUSED;
            leg.refusal = answer.reason() == null ? Reason.of(code) : new Reason(code, answer.reason());
            return;
        }
        // Suspense stands in for the asset system, so `outside` ends where it was.
        Money amount = OutsideFunds.amount(draft, step);
        draft.post(Book.SUSPENSE, Book.OUTSIDE, step.minorUnits());
        draft.post(Book.OUTSIDE, Book.AVAILABLE, step.minorUnits());
        Message summary = FundsTrouble.DEBIT_REFUSED.with(amount, said());
        if (!inCase) {
            leg.shortfall = CaseId.of(CaseKind.SHORTFALL, "step:" + draft.id() + ":" + step.number());
            Cases.open(
                    draft.decision(),
                    leg.shortfall,
                    Flags.finding(draft, CaseKind.SHORTFALL, summary),
                    new Case.Item(true, new Money(-step.minorUnits(), amount.ccy()), 0));
        }
        Suspension.set(
                draft.decision(),
                draft.account(),
                true,
                Actor.SYSTEM,
                "Procedure " + draft.id() + ": " + summary.text());
    }

    private String said() {
        return Objects.requireNonNullElse(answer.reason(), "-");
    }
}

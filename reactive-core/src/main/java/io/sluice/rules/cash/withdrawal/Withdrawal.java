package io.sluice.rules.cash.withdrawal;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.CONFIRMED;
import static io.sluice.rules.procedure.State.DEDUCT_DONE;
import static io.sluice.rules.procedure.State.FREEZE;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.MOVE_NEXT;
import static io.sluice.rules.procedure.State.NEW;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.RETURN;
import static io.sluice.rules.procedure.State.TRANSFER_AUTO;
import static io.sluice.rules.procedure.State.TRANSFER_DONE;
import static io.sluice.rules.procedure.State.TRANSFER_MANUAL;
import static io.sluice.rules.procedure.State.TRANSFER_REJECT;
import static io.sluice.rules.procedure.State.TRANSFER_REVERSED;
import static io.sluice.rules.procedure.State.UNFREEZE;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.State.WAITING_TRADE;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.OutsideLeg;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.BankLifecycle;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.restore.LostPayments;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The life of a withdrawal. */
public final class Withdrawal extends CashLifecycle {
    public static final Withdrawal LIFECYCLE = new Withdrawal();

    private static final String DOUBTFUL = "outcome unknown";
    private static final String UNSENT = "certainly unsent";

    private Withdrawal() {
        super(FREEZE, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            // Freeze, review, deduct.
            leaving(FREEZE).when("asked for at the bank, with no matching account", Checks::unmatched).to(TRANSFER_REJECT)
                .doing(because(Code.NO_MATCHING_ACCOUNT)),
            leaving(FREEZE).when("still frozen from an earlier day", Funds::frozen).to(WAITING),
            leaving(FREEZE).when("funds suffice", Checks::canFreeze).to(WAITING)
                .moving("available → frozen", Funds::freeze),
            leaving(FREEZE).when("funds are short, or the account is suspended or closed", draft -> !AtAssetSystem.freezeInDoubt(draft)).to(TRANSFER_REJECT)
                .doing(draft -> draft.fail(Checks.whyNotFrozen(draft))),
            leaving(WAITING).when("a reason for review is not yet approved", Checks::needsReview).to(MANUAL_CONFIRM)
                .doing(Checks::askForReview),
            leaving(WAITING).when("automatic channel, or 60 s have passed", Dates::waitedEnough).to(NEW)
                .doing(Checks::weighed),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(CONFIRMED),
            leaving(CONFIRMED).to(NEW),
            leaving(NEW).when("account suspended, user overdrawn, bank account retired or mandate closed, and certainly unsent; or the asset system refuses to deduct", draft -> Checks.notDeductible(draft) != null).to(UNFREEZE)
                .doing(draft -> draft.fail(requireNonNull(Checks.notDeductible(draft)))),
            leaving(NEW).when("with outside funds, the asset system has deducted it", AtAssetSystem::deducted).to(DEDUCT_DONE)
                .moving("frozen → in_transit", Funds::deduct),

            // Stopped before it is deducted.
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(UNFREEZE)
                .doing(because(Code.REVIEW_REJECTED)),
            leaving(FREEZE).on(Trigger.REJECT).to(TRANSFER_REJECT)
                .doing(because(Code.REJECTED_BY_OPERATOR)),
            leaving(FREEZE).on(Trigger.CANCEL).to(TRANSFER_REJECT)
                .doing(because(Code.CANCELLED)),
            leaving(FREEZE).on(Trigger.ROLLBACK).to(TRANSFER_REJECT)
                .doing(because(Code.ROLLED_BACK)),
            notDeducted().on(Trigger.REJECT).to(UNFREEZE)
                .doing(because(Code.REJECTED_BY_OPERATOR)),
            notDeducted().on(Trigger.CANCEL).to(UNFREEZE)
                .doing(because(Code.CANCELLED)),
            notDeducted().on(Trigger.ROLLBACK).to(UNFREEZE)
                .doing(because(Code.ROLLED_BACK)),
            leaving(WAITING, MANUAL_CONFIRM, MOVE_NEXT).on(Trigger.STOPPED).when("account suspended or bank account retired, and " + UNSENT, unsent()).to(UNFREEZE),
            leaving(UNFREEZE).to(TRANSFER_REJECT)
                .moving("frozen → available", Funds::giveBack),

            // Sent today, or moved to a later day.
            leaving(DEDUCT_DONE)
                .when("automatic channel, outside hours; or it has taken a new date, whose total needs review",
                      unattended().and(Dates::outOfHours).or(Withdrawal::goesBackForReview))
                .to(MOVE_NEXT)
                .moving("in_transit → frozen", Funds::refreeze),
            leaving(DEDUCT_DONE).when("automatic channel, not paused", automatic().and(draft -> !BankLifecycle.paused(draft)))
                .to(TRANSFER_AUTO),
            leaving(DEDUCT_DONE).on(Trigger.START_TRANSFER)
                .when("paused automatic channel, within hours", automatic().and(draft -> !Dates.outOfHours(draft)))
                .to(TRANSFER_AUTO)
                .doing(LostPayments::mustBeChecked).doing(draft -> BankProgress.of(draft).released = true),
            leaving(DEDUCT_DONE).on(Trigger.START_TRANSFER).when("manual channel", automatic().negate()).to(TRANSFER_MANUAL)
                .doing(ByHand::start),
            leaving(DEDUCT_DONE, TRANSFER_MANUAL).on(Trigger.MOVE_NEXT)
                .when("it is in no payment file", draft -> WithdrawalProgress.of(draft).paymentFile == null).to(MOVE_NEXT)
                .moving("in_transit → frozen", Funds::refreeze).doing(Dates::postpone),
            leaving(TRANSFER_AUTO).on(Trigger.MOVE_NEXT).when(UNSENT, unsent()).to(MOVE_NEXT)
                .moving("in_transit → frozen", Funds::refreeze).doing(Dates::postpone),
            leaving(TRANSFER_AUTO).when(UNSENT + ", and the cut-off passes", unsent().and(Dates::outOfHours)).to(MOVE_NEXT)
                .moving("in_transit → frozen", Funds::refreeze),
            leaving(MOVE_NEXT).when("its transaction date begins", Dates::mayResume).to(FREEZE),

            // Paid. A return implies a payment, so it comes this way too.
            paid(withBank().on(Trigger.PAID, Trigger.RETURNED), "", draft -> true, TRANSFER_DONE),
            paid(withBank().on(Trigger.PAID, Trigger.RETURNED), "", draft -> true, WAITING_TRADE),
            paid(byHand(TRANSFER_AUTO), DOUBTFUL + ", and ", BankLifecycle::outcomeUnknown, TRANSFER_DONE),
            paid(byHand(TRANSFER_AUTO), DOUBTFUL + ", and ", BankLifecycle::outcomeUnknown, WAITING_TRADE),
            paid(byHand(TRANSFER_MANUAL), "", draft -> true, TRANSFER_DONE),
            paid(byHand(TRANSFER_MANUAL), "", draft -> true, WAITING_TRADE),
            leaving(DEDUCT_DONE, MOVE_NEXT).on(Trigger.TRANSFER_DONE).when("a statement shows it paid", Withdrawal::shownPaid).to(TRANSFER_DONE)
                    .moving("frozen or in_transit → bank", Funds::pay),
            leaving(WAITING_TRADE).when("its transaction date begins", Dates::begun).to(TRANSFER_DONE),
            leaving(WAITING_TRADE).on(Trigger.RETURNED, Trigger.COMPLETE).to(TRANSFER_DONE),

            // Not paid.
            withBank().on(Trigger.REFUSED).to(RETURN)
                .doing(because(Code.BANK_REFUSED)),
            withBank().on(Trigger.TAKEN_NOT_PAID).to(RETURN)
                .doing(because(Code.BANK_TOOK_AND_FAILED)),
            leaving(TRANSFER_AUTO).on(Trigger.TRANSFER_FAILED).when(DOUBTFUL, BankLifecycle::outcomeUnknown).to(RETURN)
                .doing(because(Code.TRANSFER_FAILED)),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_FAILED).to(RETURN)
                .doing(because(Code.TRANSFER_FAILED)),
            leaving(TRANSFER_AUTO).on(Trigger.ROLLBACK).when(UNSENT + ", or " + DOUBTFUL, unsent().or(BankLifecycle::outcomeUnknown))
                .to(RETURN)
                .doing(because(Code.ROLLED_BACK)),
            leaving(DEDUCT_DONE, TRANSFER_MANUAL).on(Trigger.ROLLBACK).to(RETURN)
                .doing(because(Code.ROLLED_BACK)),
            leaving(DEDUCT_DONE).on(Trigger.CANCEL).when("manual channel, and " + UNSENT, ByHand::awaitsStart).to(RETURN)
                .doing(because(Code.CANCELLED)),
            leaving(DEDUCT_DONE, TRANSFER_AUTO).on(Trigger.STOPPED).when(UNSENT, unsent()).to(RETURN),
            leaving(RETURN).when("the bank does not hold the money", draft -> !awaitsRefund(draft)).to(TRANSFER_REJECT)
                .moving("in_transit → available", Funds::giveBack),
            leaving(RETURN).on(Trigger.ROLLBACK).to(TRANSFER_REJECT)
                .moving("in_transit → available", Funds::giveBack),
            leaving(TRANSFER_REJECT).when("it was cancelled", Withdrawal::cancelled).to(CANCELLED),
            leaving(TRANSFER_REJECT).to(REJECTED),

            // Paid, and undone.
            leaving(TRANSFER_DONE).on(Trigger.RETURNED).to(TRANSFER_REVERSED)
                .moving("bank → available", Funds::reverse).doing(because(Code.BANK_RETURNED)),
            leaving(TRANSFER_DONE).on(Trigger.REVERSE).to(TRANSFER_REVERSED)
                .moving("bank → available", Funds::reverse).doing(because(Code.REVERSED_BY_OPERATOR)));
    }
    // spotless:on

    private static Transition notDeducted() {
        return leaving(WAITING, MANUAL_CONFIRM, CONFIRMED, NEW, MOVE_NEXT);
    }

    private static Transition withBank() {
        return leaving(TRANSFER_AUTO, TRANSFER_MANUAL);
    }

    private static Transition byHand(State state) {
        return leaving(state).on(Trigger.TRANSFER_DONE, Trigger.COMPLETE);
    }

    /** A payment ends the withdrawal if its transaction date has begun, and otherwise leaves it waiting for that. */
    private static Transition paid(Transition row, String words, Predicate<Draft> condition, State to) {
        boolean begun = to == TRANSFER_DONE;
        return row.when(
                        words + (begun ? "its date has begun" : "its date has not begun"),
                        condition.and(draft -> Dates.begun(draft) == begun))
                .to(to)
                .moving("in_transit → bank", Funds::pay);
    }

    /** Whether starting its transfer now would skip a review: of a new day's total, or of a payment that it may repeat. */
    public static boolean wouldSkipReview(Draft draft) {
        return Checks.newTotalNeedsReview(draft) || LostPayments.awaitsCheck(draft);
    }

    public static boolean failsLastCheck(Draft draft) {
        return Checks.last(draft) != null;
    }

    /** Whether it fails the last check, and cannot be rejected for that because it may have been paid. */
    public static boolean heldBack(Draft draft) {
        return Checks.mayHaveBeenPaid(draft) && failsLastCheck(draft);
    }

    /** One that has missed its cut-off keeps its date until an operator acts. */
    private static boolean goesBackForReview(Draft draft) {
        return wouldSkipReview(draft) && !Dates.missedCutOff(draft);
    }

    private static Predicate<Draft> automatic() {
        return draft -> draft.channel().automatic();
    }

    private static Predicate<Draft> unattended() {
        return draft -> draft.channel().unattended();
    }

    private static Predicate<Draft> unsent() {
        return draft -> BankProgress.of(draft).bank.certainlyUnsent();
    }

    private static boolean shownPaid(Draft draft) {
        return BankProgress.of(draft).bank.shownPaid();
    }

    private static boolean awaitsRefund(Draft draft) {
        return BankProgress.of(draft).bank.finalWord() == BankResult.TAKEN_NOT_PAID;
    }

    private static boolean cancelled(Draft draft) {
        return requireNonNull(draft.reason()).code() == Code.CANCELLED;
    }

    private static Consumer<Draft> because(Code code) {
        return draft -> draft.fail(code);
    }

    @Override
    public Progress newProgress() {
        return new WithdrawalProgress();
    }

    @Override
    public Class<WithdrawalDetails> detailsType() {
        return WithdrawalDetails.class;
    }

    @Override
    protected void entering(Draft draft, State next) {
        switch (next) {
            case FREEZE, WAITING, MANUAL_CONFIRM, CONFIRMED, NEW, DEDUCT_DONE, TRANSFER_AUTO, TRANSFER_MANUAL ->
                Dates.workOutAgain(draft);
            case MOVE_NEXT -> Dates.waitForDate(draft);
            case UNFREEZE, RETURN, TRANSFER_REJECT ->
                WithdrawalProgress.of(draft).failureKind = BankProgress.of(draft)
                                        .bank
                                        .refundSince()
                                != null
                        ? WithdrawalProgress.FailureKind.REFUND
                        : WithdrawalProgress.FailureKind.CANCELLATION;
            default -> {}
        }
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        Suspended.keepFlag(draft);
        BankDays.keep(draft);
        return switch (draft.state()) {
            case WAITING -> Dates.manualWaitEnds(draft);
            case MOVE_NEXT -> Dates.followCalendar(draft);
            case WAITING_TRADE -> Dates.followCalendarOncePaid(draft);
            case TRANSFER_AUTO -> unsent().test(draft) ? draft.cutOff() : null;
            case DEDUCT_DONE -> {
                Dates.followCalendarUntilCutOff(draft);
                yield watchCutOff(draft);
            }
            // A filed one waits for its day's statement, and if that does not end it, its file gets the case.
            case TRANSFER_MANUAL -> WithdrawalProgress.of(draft).paymentFile == null ? watchCutOff(draft) : null;
            case RETURN ->
                Flags.raiseAt(
                        draft,
                        draft.stateSince().plus(draft.settings().timings().refundCase()),
                        Attention.REFUND_OVERDUE,
                        Trouble.REFUND_UNCONFIRMED.with());
            default -> null;
        };
    }

    private static @Nullable Instant watchCutOff(Draft draft) {
        if (draft.now().isBefore(draft.cutOff())) {
            Flags.lower(draft, Attention.STUCK, "The calendar has changed, and the cut-off is ahead again.");
        }
        return Flags.raiseAt(draft, draft.cutOff(), Attention.STUCK, Trouble.CUT_OFF_MISSED.with());
    }

    @Override
    protected boolean followsSettings(Draft draft) {
        return switch (draft.state()) {
            case MOVE_NEXT, WAITING_TRADE, DEDUCT_DONE, TRANSFER_MANUAL -> true;
            case TRANSFER_AUTO -> unsent().test(draft);
            default -> false;
        };
    }

    @Override
    protected boolean needsSecondPerson(Draft draft, Action action) {
        return needsSecondPerson(action)
                || ((action == Action.REJECT || action == Action.CANCEL) && Checks.mayHaveBeenPaid(draft));
    }

    @Override
    protected List<String> mayHavePaid(Draft draft) {
        return WithdrawalProgress.of(draft).startedBy;
    }

    @Override
    protected boolean followSuspension(Draft draft) {
        return Suspended.follow(draft);
    }

    @Override
    protected void mustBeSafe(Draft draft, Trigger trigger) {
        super.mustBeSafe(draft, trigger);
        if (trigger == Trigger.STOPPED && Checks.mayHaveBeenPaid(draft)) {
            throw Rejection.illegal(requireNonNull(draft.reason()).text()
                    + " This was started by hand before, so only two people can give it back.");
        }
    }

    @Override
    protected boolean servesOutsideFunds(Terms terms) {
        return true;
    }

    @Override
    protected Step.@Nullable Kind stepAwaited(Draft draft, OutsideLeg leg) {
        return AtAssetSystem.stepAwaited(draft, leg);
    }

    @Override
    protected BankRole bankRole() {
        return WithdrawalAtBank.ROLE;
    }

    @Override
    protected void mustBeAllowed(Draft draft, Action action, Actor actor) {
        ByHand.mustBeAllowed(draft, action, actor);
    }

    @Override
    protected long posted(Draft draft) {
        return draft.state() == TRANSFER_DONE || draft.state() == WAITING_TRADE ? expected(draft) : 0;
    }

    /** What the bank took and did not pay never reached the customer, so that is the firm's to bear or to chase. */
    @Override
    protected Side counterpart(Draft draft) {
        AccountId account = draft.terms().accountId();
        boolean lostAtBank = posted(draft) == 0 && BankProgress.of(draft).bank.lastWord() == BankResult.TAKEN_NOT_PAID;
        return account == null || lostAtBank ? Side.house(Book.FEES) : Side.customer(account);
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        return Funds.fit(terms, state, position);
    }

    @Override
    protected LocalDate dueOn(Procedure procedure) {
        return BankDays.dueOn(procedure);
    }

    @Override
    protected boolean dueOnItsDate(Procedure procedure) {
        return true;
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return Whereabouts.of(procedure);
    }
}

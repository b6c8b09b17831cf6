package io.sluice.rules.cash.suspense;

import static io.sluice.rules.procedure.State.BOOKED;
import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.TRANSFER_DONE;
import static io.sluice.rules.procedure.State.TRANSFER_MANUAL;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The life of an {@code allocate}, a {@code return_to_payer} or an {@code adjustment}. */
public final class CaseBooking extends Lifecycle {
    public static final CaseBooking LIFECYCLE = new CaseBooking();

    private CaseBooking() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).to(MANUAL_CONFIRM)
                .doing(draft -> Confirmation.ask(draft, Set.of(Concern.SECOND_PERSON), draft.terms().amount())),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED)
                .when("return_to_payer", draft -> draft.terms().bizType() == BizType.RETURN_TO_PAYER).to(TRANSFER_MANUAL)
                .doing(CaseBooking::mustStillHold),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(BOOKED)
                .doing(CaseBooking::mustStillHold).moving("from → to", CaseBooking::post),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_DONE).to(TRANSFER_DONE)
                .moving("suspense → bank", CaseBooking::post),
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED)
                .doing(dropClaim(Code.REVIEW_REJECTED)),
            leaving(MANUAL_CONFIRM).on(Trigger.CANCEL).to(CANCELLED)
                .doing(dropClaim(Code.CANCELLED)),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_FAILED).to(REJECTED)
                .doing(dropClaim(Code.TRANSFER_FAILED)));
    }
    // spotless:on

    /** Money in suspense must leave it, money owed to suspense must enter it, and any other case must leave it alone. */
    static boolean goesTheRightWay(CaseBookingDetails details, Case.Item item) {
        return suspenseChange(details)
                == (item.onSuspense() ? -Long.signum(item.open().minorUnits()) : 0);
    }

    private static int suspenseChange(CaseBookingDetails details) {
        return details.to().book().equals(Book.SUSPENSE)
                ? 1
                : details.from().book().equals(Book.SUSPENSE) ? -1 : 0;
    }

    /** The bank may have taken the money back, or the customer spent it, while the review was open. */
    private static void mustStillHold(Draft draft) {
        CaseBookingDetails details = details(draft.terms());
        Case found = draft.decision().get(details.caseId());
        Case.Item item = requireNonNull(found.item());
        long amount = draft.terms().amount().minorUnits();
        if (!found.isOpen()
                || !goesTheRightWay(details, item)
                || Math.abs(item.open().minorUnits()) < item.reserved()) {
            throw new Rejection(Rejection.Code.INSUFFICIENT_FUNDS, null, "The case no longer holds this money.");
        }
        CaseOrigin.mustAllow(draft.decision(), found, details, draft.terms().bizType());
        AccountId payer = details.from().accountId();
        if (payer != null && !draft.decision().get(payer).canPay(amount)) {
            throw new Rejection(Rejection.Code.INSUFFICIENT_FUNDS, null, "Account " + payer + " cannot cover this.");
        }
    }

    private static void post(Draft draft) {
        CaseBookingDetails details = details(draft.terms());
        Money amount = draft.terms().amount();
        long settled = suspenseChange(details) > 0 ? amount.minorUnits() : -amount.minorUnits();
        // First, because they may write another Procedure's Flow, and none may come between a Flow and its postings.
        CaseOrigin.noteWriteOff(draft.decision(), details, draft.terms().bizType(), amount);
        endClaim(draft, settled, "Procedure " + draft.id() + " has settled " + amount + ".");
        InternalPayment.of(details.from(), details.to(), amount.minorUnits()).pay(draft);
    }

    private static Consumer<Draft> dropClaim(Code code) {
        return draft -> {
            draft.fail(code);
            endClaim(draft, 0, "Procedure " + draft.id() + " did not go ahead.");
        };
    }

    private static void endClaim(Draft draft, long openChange, String why) {
        Case found = draft.decision().get(details(draft.terms()).caseId());
        Suspense.change(
                draft.decision(),
                found.settling(Math.abs(openChange)),
                openChange,
                -draft.terms().amount().minorUnits(),
                why);
    }

    private static CaseBookingDetails details(Terms terms) {
        return (CaseBookingDetails) terms.details();
    }

    @Override
    public Class<CaseBookingDetails> detailsType() {
        return CaseBookingDetails.class;
    }

    @Override
    public Role creatorRole() {
        return Role.OPERATOR;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        // Its case stays open for as long as it does.
        return null;
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        CaseBookingDetails details = details(terms);
        return (state == BOOKED || state == TRANSFER_DONE)
                ? position.is(details.from(), details.to(), terms.amount().minorUnits())
                : position.isEmpty();
    }

    @Override
    public String whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case BOOKED -> "The money has been booked.";
            case TRANSFER_DONE -> "The money has been sent back to the payer.";
            case TRANSFER_MANUAL -> "The money is being sent back to the payer.";
            case REJECTED, CANCELLED -> "This did not go ahead, and no money moved.";
            default -> "This is waiting for approval. No money has moved yet.";
        };
    }
}

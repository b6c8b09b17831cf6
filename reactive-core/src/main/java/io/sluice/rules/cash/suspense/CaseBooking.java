package io.sluice.rules.cash.suspense;

import static io.sluice.rules.procedure.State.BOOKED;
import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.DEDUCT_DONE;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.PENDING;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.TRANSFER_DONE;
import static io.sluice.rules.procedure.State.TRANSFER_MANUAL;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;

import io.sluice.rules.cash.withdrawal.ByHand;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.restore.LostPayments;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ThirdParties;
import io.sluice.rules.settings.LostTime;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The life of an {@code allocate}, a {@code return_to_payer} or an {@code adjustment}. */
public final class CaseBooking extends CashLifecycle {
    public static final CaseBooking LIFECYCLE = new CaseBooking();

    private CaseBooking() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).to(MANUAL_CONFIRM)
                .doing(CaseBooking::askForReview),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED)
                .when("return_to_payer, to a known account", draft -> Returns.payee(draft.terms()) != null).to(DEDUCT_DONE)
                .doing(CaseBooking::mustStillHold).doing(LostPayments::mustBeChecked),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).when("any other return_to_payer", Returns::is).to(TRANSFER_MANUAL)
                .doing(CaseBooking::mustStillHold).doing(LostPayments::mustBeChecked),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).when("outside funds", draft -> draft.progress().outside != null).to(PENDING)
                .doing(CaseBooking::mustBeWelcome),
            leaving(PENDING).to(BOOKED)
                .doing(CaseBooking::mustStillHold).moving("from → to", CaseBooking::post),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(BOOKED)
                .doing(CaseBooking::mustStillHold).doing(CaseBooking::mustBeWelcome).moving("from → to", CaseBooking::post),
            leaving(DEDUCT_DONE).on(Trigger.START_TRANSFER).to(TRANSFER_MANUAL)
                .doing(Returns::start),
            leaving(TRANSFER_MANUAL).on(Trigger.START_TRANSFER)
                .when("it has no owner", draft -> BookingProgress.of(draft).owner == null).to(TRANSFER_MANUAL)
                .doing(Returns::start),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_DONE, Trigger.PAID).to(TRANSFER_DONE)
                .moving("suspense → bank", CaseBooking::post),
            leaving(DEDUCT_DONE).on(Trigger.TRANSFER_DONE)
                .when("a statement shows it paid", draft -> BookingProgress.of(draft).bank.shownPaid()).to(TRANSFER_DONE)
                .moving("suspense → bank", CaseBooking::post),
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED)
                .doing(dropClaim(Code.REVIEW_REJECTED)),
            leaving(MANUAL_CONFIRM, DEDUCT_DONE).on(Trigger.CANCEL).to(CANCELLED)
                .doing(dropClaim(Code.CANCELLED)),
            leaving(TRANSFER_MANUAL).on(Trigger.REFUSED).to(REJECTED)
                .doing(dropClaim(Code.BANK_REFUSED)),
            leaving(TRANSFER_MANUAL).on(Trigger.RETURNED).to(REJECTED)
                .doing(dropClaim(Code.BANK_RETURNED)),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_FAILED).to(REJECTED)
                .doing(dropClaim(Code.TRANSFER_FAILED)));
    }
    // spotless:on

    private static void askForReview(Draft draft) {
        Set<Concern> concerns = LIFECYCLE.blacklistHits(draft);
        concerns.add(Concern.SECOND_PERSON);
        String payer = BookingProgress.of(draft).payerName;
        AccountId recipient = details(draft.terms()).to().accountId();
        if (payer != null
                && recipient != null
                && !draft.decision().get(recipient).profile().heldBy(payer)) {
            concerns.add(Concern.PAYER_NOT_HOLDER);
        }
        if (draft.terms().bizType() == BizType.RETURN_TO_PAYER) {
            // It has only this one review, so the lost payments must be known by now.
            LostTime.mustBeClosed(
                    draft.settings(), Objects.requireNonNull(draft.terms().channel()));
            if (LostPayments.awaitsCheck(draft)) {
                concerns.add(Concern.LOST_PAYMENT);
            }
        }
        Confirmation.ask(draft, concerns, DayCount.weight(draft));
    }

    private static void mustStillHold(Draft draft) {
        new CaseMoney(draft.decision(), draft.terms()).mustStillHold();
    }

    private static void mustBeWelcome(Draft draft) {
        AccountId recipient = details(draft.terms()).to().accountId();
        if (recipient != null
                && !CasePayer.hasOwnerAlready(
                        draft.decision(), details(draft.terms()).caseId())) {
            ThirdParties.mustBeWelcome(
                    draft.decision(), draft.decision().get(recipient), BookingProgress.of(draft).payerName);
        }
    }

    private static void post(Draft draft) {
        CaseBookingDetails details = details(draft.terms());
        new CaseMoney(draft.decision(), draft.terms()).book(draft.id());
        InternalPayment.of(details.from(), details.to(), draft.terms().amount().minorUnits())
                .pay(draft);
    }

    private static Consumer<Draft> dropClaim(Code code) {
        return draft -> {
            draft.fail(code);
            DayCount.set(draft, 0);
            new CaseMoney(draft.decision(), draft.terms()).drop(draft.id());
        };
    }

    private static CaseBookingDetails details(Terms terms) {
        return (CaseBookingDetails) terms.details();
    }

    @Override
    public Progress newProgress() {
        return new BookingProgress();
    }

    @Override
    protected long countsAtOnce(Draft draft) {
        return draft.terms().accountId() == null ? 0 : draft.terms().amount().minorUnits();
    }

    @Override
    protected DayTotals.Direction countsAs(Terms terms) {
        return details(terms).from().accountId() == null ? DayTotals.Direction.IN : DayTotals.Direction.OUT;
    }

    @Override
    protected boolean movesOnApproval() {
        return true;
    }

    /** The accounts that it books on, and whoever the money in its case came from or went to. */
    @Override
    public Set<Concern> blacklistHits(Draft draft) {
        Decision decision = draft.decision();
        BookingProgress progress = BookingProgress.of(draft);
        Set<Concern> hits = Concern.ofPayer(draft.settings(), progress.payerName, progress.payerDigest);
        hits.addAll(super.blacklistHits(draft));
        ProcedureRef subject =
                decision.get(details(draft.terms()).caseId()).finding().procedureId();
        if (subject != null && !draft.settings().blacklist().isEmpty()) {
            Draft about = Draft.of(decision, decision.get(ProcedureId.of(subject)));
            hits.addAll(about.lifecycle().blacklistHits(about));
        }
        return hits;
    }

    @Override
    public Class<CaseBookingDetails> detailsType() {
        return CaseBookingDetails.class;
    }

    /** Only a return to a payer goes to a bank. */
    @Override
    protected long posted(Draft draft) {
        return draft.state() == TRANSFER_DONE ? expected(draft) : 0;
    }

    @Override
    protected Side counterpart(Draft draft) {
        return Side.house(Book.SUSPENSE);
    }

    @Override
    protected boolean servesOutsideFunds(Terms terms) {
        return terms.details().otherAccounts().isEmpty();
    }

    @Override
    protected boolean debitAnswered(Draft draft, boolean refused) {
        return new CaseMoney(draft.decision(), draft.terms()).debitAnswered(draft.id(), refused);
    }

    @Override
    public Role creatorRole() {
        return Role.OPERATOR;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        // Its case stays open for as long as it does, so only a return that nobody starts needs a timer.
        return draft.state() == DEDUCT_DONE ? Returns.watch(draft) : null;
    }

    @Override
    protected List<String> mayHavePaid(Draft draft) {
        return Stream.ofNullable(BookingProgress.of(draft).owner).toList();
    }

    @Override
    protected BankRole bankRole() {
        return Returns.AtBank.ROLE;
    }

    @Override
    protected boolean hearsFromBank(Terms terms) {
        return Returns.payee(terms) != null;
    }

    @Override
    protected void mustBeAllowed(Draft draft, Action action, Actor actor) {
        ByHand.mustBeAllowed(draft, action, actor);
    }

    @Override
    protected void describe(Draft draft, Map<String, String> facts) {
        String payer = BookingProgress.of(draft).payerName;
        if (payer != null) {
            facts.put("payer_name", payer);
        }
        CaseBookingDetails.Payee payee = Returns.payee(draft.terms());
        if (payee != null) {
            facts.put("payer_account", payee.account().number().masked());
            facts.put("payer_bank", Objects.toString(payee.account().bankCode(), "?"));
        }
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        CaseBookingDetails details = details(terms);
        return (state == BOOKED || state == TRANSFER_DONE)
                ? position.is(details.from(), details.to(), terms.amount().minorUnits())
                : position.isEmpty();
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case BOOKED -> CustomerMessage.BOOKED.with();
            case TRANSFER_DONE -> CustomerMessage.RETURN_PAID.with();
            case DEDUCT_DONE, TRANSFER_MANUAL -> CustomerMessage.RETURN_UNDER_WAY.with();
            case REJECTED, CANCELLED -> CustomerMessage.BOOKING_REJECTED.with();
            default -> CustomerMessage.BOOKING_IN_REVIEW.with();
        };
    }
}

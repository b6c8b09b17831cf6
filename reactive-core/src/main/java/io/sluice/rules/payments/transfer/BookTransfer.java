package io.sluice.rules.payments.transfer;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.HELD;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.TRANSFER_DONE;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Outflow;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The life of a transfer. */
public final class BookTransfer extends Lifecycle {
    public static final BookTransfer LIFECYCLE = new BookTransfer();

    private static final String RELEASE = "frozen → available";
    private static final String UNEXPIRED = "it has not expired";
    private static final String PARTLY_CAPTURED = "some has been captured";

    private BookTransfer() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).when("funds are short, an account is suspended or closed, or its authorisation does not allow it",
                    draft -> obstacle(draft) != null).to(REJECTED)
                .doing(draft -> draft.fail(requireNonNull(obstacle(draft)))).moving(RELEASE, BookTransfer::release),
            leaving(WAITING).when("a reason for review is not yet approved", BookTransfer::needsReview)
                .to(MANUAL_CONFIRM)
                .moving("available → frozen", BookTransfer::freeze)
                .doing(draft -> Confirmation.ask(draft, concerns(draft), DayCount.weight(draft))),
            leaving(WAITING).when("it is a hold", draft -> details(draft.terms()).hold()).to(HELD)
                .moving("available → frozen", BookTransfer::freeze),
            leaving(WAITING).to(TRANSFER_DONE)
                .moving("payer → payee", BookTransfer::pay),

            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(WAITING),
            ended(leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED), Code.REVIEW_REJECTED),
            ended(leaving(MANUAL_CONFIRM).on(Trigger.CANCEL).to(CANCELLED), Code.CANCELLED),

            leaving(HELD).on(Trigger.CAPTURE).when(UNEXPIRED + ", `final` is false, and some is left", draft -> !Holds.expired(draft) && Holds.staysOpen(draft)).to(HELD)
                .moving("frozen → payee", Holds::capture),
            leaving(HELD).on(Trigger.CAPTURE).when(UNEXPIRED, draft -> !Holds.expired(draft)).to(TRANSFER_DONE)
                .doing(Holds::capture).moving("frozen → payee; the rest → available", BookTransfer::release),
            leaving(HELD).on(Trigger.INCREASE).when(UNEXPIRED, draft -> !Holds.expired(draft)).to(HELD)
                .moving("available → frozen", Holds::increase),
            leaving(HELD).on(Trigger.VOID).when(PARTLY_CAPTURED, Holds::partlyCaptured).to(TRANSFER_DONE)
                .moving(RELEASE, BookTransfer::release),
            ended(leaving(HELD).on(Trigger.VOID).to(CANCELLED), Code.VOIDED),
            leaving(HELD).when("the hold expires, and " + PARTLY_CAPTURED, draft -> Holds.expired(draft) && Holds.partlyCaptured(draft)).to(TRANSFER_DONE)
                .moving(RELEASE, BookTransfer::release),
            ended(leaving(MANUAL_CONFIRM, HELD).when("the hold expires", Holds::expired).to(CANCELLED), Code.HOLD_EXPIRED));
    }
    // spotless:on

    /** What a finished transfer has moved. */
    public static long moved(Procedure transfer) {
        return TransferProgress.of(transfer).captured != 0
                ? TransferProgress.of(transfer).captured
                : transfer.terms().amount().minorUnits();
    }

    private static Transition ended(Transition row, Code code) {
        return row.doing(draft -> draft.fail(code)).moving(RELEASE, BookTransfer::release);
    }

    private static @Nullable Reason obstacle(Draft draft) {
        Reason unauthorised = Debits.obstacle(draft);
        return unauthorised != null ? unauthorised : new TransferMoney(draft).obstacle();
    }

    /** Only money that goes to another user or to fees is held against the thresholds. The blacklist holds wherever it goes. */
    static Set<Concern> concerns(Draft draft) {
        Set<Concern> concerns = LIFECYCLE.blacklistHits(draft);
        if (counts(draft) && draft.settings().policy().reviewsWithdrawal(DayCount.weight(draft))) {
            concerns.add(Concern.ABOVE_THRESHOLD);
        }
        return concerns;
    }

    /** A forced debit cannot wait for a review, and needs a grant of its own instead. */
    static boolean counts(Draft draft) {
        TransferDetails details = details(draft.terms());
        return new TransferMoney(draft).outflow() == Outflow.AWAY
                || (details.to().book().equals(Book.FEES) && details.from().accountId() != null && !details.force());
    }

    private static boolean needsReview(Draft draft) {
        return Confirmation.owed(draft, concerns(draft), DayCount.weight(draft));
    }

    private static void freeze(Draft draft) {
        Debits.count(draft, draft.terms().amount().minorUnits());
        new TransferMoney(draft).freeze();
    }

    /** From now on it counts only for what has been captured of it, if anything has. */
    private static void release(Draft draft) {
        long captured = TransferProgress.of(draft).captured;
        Debits.count(draft, captured);
        DayCount.set(draft, Math.min(DayCount.counted(draft), captured));
        new TransferMoney(draft).release();
    }

    private static void pay(Draft draft) {
        Debits.count(draft, draft.terms().amount().minorUnits());
        new TransferMoney(draft).pay();
    }

    static TransferDetails details(Terms terms) {
        return (TransferDetails) terms.details();
    }

    @Override
    public Progress newProgress() {
        return new TransferProgress();
    }

    @Override
    protected long countsAtOnce(Draft draft) {
        return counts(draft) ? draft.terms().amount().minorUnits() : 0;
    }

    @Override
    protected DayTotals.Direction countsAs(Terms terms) {
        return details(terms).to().book().equals(Book.FEES) ? DayTotals.Direction.FEES : DayTotals.Direction.OUT;
    }

    @Override
    public Class<TransferDetails> detailsType() {
        return TransferDetails.class;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return draft.state().end() ? null : TransferProgress.of(draft).holdUntil;
    }

    /** A hold's increases and captures are not in its terms. {@code verify} holds its progress to its postings. */
    @Override
    public boolean fits(Terms terms, State state, Position position) {
        TransferDetails details = details(terms);
        long amount = terms.amount().minorUnits();
        long paid = position.in(details.to());
        return switch (state) {
            case WAITING -> position.isEmpty() || details.payment(amount).frozenIn(position);
            case MANUAL_CONFIRM -> details.payment(amount).frozenIn(position);
            case HELD -> {
                long frozen = position.in(details.from().frozen());
                yield frozen > 0
                        && paid >= 0
                        && frozen + paid >= amount
                        && position.sameAs(new Position(null)
                                .move(details.from(), details.from().frozen(), frozen)
                                .move(details.from(), details.to(), paid));
            }
            case TRANSFER_DONE ->
                (details.hold() ? paid > 0 : paid == amount)
                        && details.payment(paid).paidIn(position);
            default -> position.isEmpty();
        };
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        if (details(procedure.terms()).from().accountId() == null) {
            // No customer pays it, so nothing is set aside, and the one who reads this is its payee.
            CustomerMessage unpaid =
                    procedure.state().end() ? CustomerMessage.BOOKING_REJECTED : CustomerMessage.BOOKING_IN_REVIEW;
            return (procedure.state() == TRANSFER_DONE ? CustomerMessage.BOOKED : unpaid).with();
        }
        return switch (procedure.state()) {
            case TRANSFER_DONE -> CustomerMessage.TRANSFER_DONE.with();
            case HELD -> CustomerMessage.TRANSFER_HELD.with();
            case REJECTED, CANCELLED ->
                details(procedure.terms()).from().accountId() == null
                        ? CustomerMessage.BOOKING_REJECTED.with()
                        : CustomerMessage.TRANSFER_REJECTED.with();
            default -> CustomerMessage.TRANSFER_IN_REVIEW.with();
        };
    }
}

package io.sluice.rules.cash.move;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.TRANSFER_DONE;
import static io.sluice.rules.procedure.State.TRANSFER_MANUAL;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The life of a move between two of the firm's bank accounts. A Procedure belongs to one channel, so this is the half that
 * the paying bank's statement shows, and paying it books a {@link BankMoveIn} for the other bank's.
 */
public final class BankMove extends CashLifecycle {
    /** The two halves meet here, in one commit, so it is always at zero. */
    public static final Book BETWEEN_BANKS = new Book("between_banks");

    public static final BankMove LIFECYCLE = new BankMove();

    /** A move's own terms. The Procedure's channel pays. */
    public record Details(String toChannel, String remark) implements Terms.Details {
        @Override
        public Map<String, String> facts() {
            return Map.of("to_channel", toChannel);
        }

        @Override
        public Lifecycle lifecycle() {
            return LIFECYCLE;
        }
    }

    private BankMove() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).to(MANUAL_CONFIRM)
                .doing(draft -> Confirmation.ask(draft, Set.of(Concern.SECOND_PERSON), DayCount.weight(draft))),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(TRANSFER_MANUAL)
                        .doing(BankMove::mustRestOnTodaysSurplus),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_DONE).to(TRANSFER_DONE)
                .moving("one bank → the other, in a bank_move_in", BankMove::pay),
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED)
                .doing(draft -> draft.fail(Code.REVIEW_REJECTED)),
            leaving(MANUAL_CONFIRM).on(Trigger.CANCEL).to(CANCELLED)
                .doing(draft -> draft.fail(Code.CANCELLED)),
            leaving(TRANSFER_MANUAL).on(Trigger.TRANSFER_FAILED).to(REJECTED)
                .doing(draft -> draft.fail(Code.TRANSFER_FAILED)));
    }
    // spotless:on

    private static void mustRestOnTodaysSurplus(Draft draft) {
        if (MoveProgress.of(draft).drawsSurplus
                && TradingDay.dateAt(draft.voucher().createdAt()).isBefore(TradingDay.dateAt(draft.now()))) {
            throw Rejection.illegal(
                    "This move rests on an earlier day's surplus of client money. Reject it, and ask again.");
        }
    }

    /** The other half is written first: no other Procedure's Flow may come between postings and their own. */
    private static void pay(Draft draft) {
        MoveProgress.of(draft).arrival =
                BankMoveIn.book(draft, ((Details) draft.terms().details()).toChannel());
        draft.post(BETWEEN_BANKS, bank(draft.terms()), draft.terms().amount().minorUnits());
    }

    static Book bank(Terms terms) {
        return Book.bank(requireNonNull(terms.channel()));
    }

    @Override
    public Progress newProgress() {
        return new MoveProgress();
    }

    @Override
    public Class<Details> detailsType() {
        return Details.class;
    }

    @Override
    public Role creatorRole() {
        return Role.OPERATOR;
    }

    /** It has one owner from the start, so that two operators do not both pay it. A supervisor can record it for them. */
    @Override
    protected void mustBeAllowed(Draft draft, Action action, Actor actor) {
        String owner = draft.voucher().caller();
        if (action == Action.TRANSFER_DONE && !owner.equals(actor.name()) && !actor.is(Role.SUPERVISOR)) {
            throw Rejection.forbidden("Only " + owner + ", who asked for this move, pays it.");
        }
    }

    @Override
    protected long posted(Draft draft) {
        return draft.state() == TRANSFER_DONE ? expected(draft) : 0;
    }

    /** Whatever a bank keeps or adds on the way is the firm's own. */
    @Override
    protected Side counterpart(Draft draft) {
        return Side.house(Book.FEES);
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        if (draft.state() != TRANSFER_MANUAL) {
            return null;
        }
        Instant cutOff = draft.settings()
                .calendar()
                .transactionDay(Market.HK, draft.stateSince(), null)
                .cutOff();
        return Flags.raiseAt(draft, cutOff, Attention.STUCK, Trouble.CUT_OFF_MISSED.with());
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        return state == TRANSFER_DONE
                ? position.is(BETWEEN_BANKS, bank(terms), terms.amount().minorUnits())
                : position.isEmpty();
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case TRANSFER_DONE -> CustomerMessage.BOOKED.with();
            case TRANSFER_MANUAL -> CustomerMessage.MOVE_UNDER_WAY.with();
            case REJECTED, CANCELLED -> CustomerMessage.BOOKING_REJECTED.with();
            default -> CustomerMessage.BOOKING_IN_REVIEW.with();
        };
    }
}

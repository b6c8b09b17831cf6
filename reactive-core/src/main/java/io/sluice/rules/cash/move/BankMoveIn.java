package io.sluice.rules.cash.move;

import static io.sluice.rules.procedure.State.BOOKED;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The half of a {@link BankMove} that the receiving bank's statement shows. */
public final class BankMoveIn extends CashLifecycle {
    public static final BankMoveIn LIFECYCLE = new BankMoveIn();

    /** Which move it belongs to. */
    public record Details(ProcedureId move, String fromChannel) implements Terms.Details {
        @Override
        public Lifecycle lifecycle() {
            return LIFECYCLE;
        }
    }

    private BankMoveIn() {
        super(WAITING, List.of(leaving(WAITING).to(BOOKED).moving("bank → between_banks", BankMoveIn::post)));
    }

    /** In the name of whoever has recorded the payment. The receiving bank may pass on either of the move's references. */
    static ProcedureId book(Draft move, String toChannel) {
        var details = new Details(move.id(), requireNonNull(move.terms().channel()));
        var terms = new Terms(BizType.BANK_MOVE_IN, null, move.terms().amount(), 0, toChannel, null, null, details);
        // No caller's own key has a line break.
        var caller = new Caller(Actor.of(move.cause().operator()), null, "\narrival-" + move.id());
        Draft arrival = new Creation(move.decision(), caller, terms).start(null, null);
        Stream.of(move.transferRef(), move.voucher().bankRef())
                .forEach(reference -> move.decision()
                        .put(ProcedureKey.payment(arrival.id(), requireNonNull(reference)), arrival.id()));
        return arrival.save().id();
    }

    private static void post(Draft draft) {
        draft.post(
                BankMove.bank(draft.terms()),
                BankMove.BETWEEN_BANKS,
                draft.terms().amount().minorUnits());
    }

    @Override
    public Progress newProgress() {
        return new BankProgress();
    }

    @Override
    public Class<Details> detailsType() {
        return Details.class;
    }

    @Override
    protected long expected(Draft draft) {
        return draft.terms().amount().minorUnits();
    }

    @Override
    protected long posted(Draft draft) {
        return draft.state() == BOOKED ? expected(draft) : 0;
    }

    @Override
    protected Side counterpart(Draft draft) {
        return Side.house(Book.FEES);
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return null;
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        return state == BOOKED
                ? position.is(
                        BankMove.bank(terms),
                        BankMove.BETWEEN_BANKS,
                        terms.amount().minorUnits())
                : position.isEmpty();
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return CustomerMessage.BOOKED.with();
    }
}

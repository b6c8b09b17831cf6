package io.sluice.rules.cash.opening;

import static io.sluice.rules.procedure.State.BOOKED;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of an {@code opening}. The import that it belongs to has been approved already. */
public final class Opening extends Lifecycle {
    public static final Opening LIFECYCLE = new Opening();

    private Opening() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).to(BOOKED)
                .moving("opening → available or frozen; bank → opening", Opening::post),
            leaving(BOOKED).on(Trigger.RELEASE_HOLD).when("it is held", Opening::held).to(BOOKED)
                .moving("frozen → available", Opening::release));
    }
    // spotless:on

    private static void post(Draft draft) {
        OpeningDetails details = details(draft.terms());
        if (details.book() != null) {
            draft.post(details.from(), details.to(), draft.terms().amount().minorUnits());
            draft.progress().held = details.holdType() == null ? Progress.Held.NOTHING : Progress.Held.FROZEN;
        }
    }

    private static boolean held(Draft draft) {
        return draft.progress().held == Progress.Held.FROZEN;
    }

    private static void release(Draft draft) {
        draft.post(Book.FROZEN, Book.AVAILABLE, draft.terms().amount().minorUnits());
        draft.progress().held = Progress.Held.NOTHING;
    }

    private static OpeningDetails details(Terms terms) {
        return (OpeningDetails) terms.details();
    }

    @Override
    public Progress newProgress() {
        return new Progress();
    }

    @Override
    public Class<OpeningDetails> detailsType() {
        return OpeningDetails.class;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return null;
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        OpeningDetails details = details(terms);
        long amount = terms.amount().minorUnits();
        if (state != BOOKED || details.book() == null) {
            return position.isEmpty();
        }
        return position.is(details.from(), details.to(), amount)
                || (details.holdType() != null && position.is(OpeningDetails.OPENING, Book.AVAILABLE, amount));
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return held(procedure) ? CustomerMessage.OPENING_HELD.with() : CustomerMessage.OPENING_BOOKED.with();
    }

    private static boolean held(Procedure procedure) {
        return procedure.progress().held == Progress.Held.FROZEN;
    }
}

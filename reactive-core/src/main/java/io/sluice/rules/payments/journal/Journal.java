package io.sluice.rules.payments.journal;

import static io.sluice.rules.procedure.State.BOOKED;
import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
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

/** The life of a journal. */
public final class Journal extends Lifecycle {
    public static final Journal LIFECYCLE = new Journal();

    private static final String RELEASE = "frozen → available";

    private Journal() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).when("funds are short, or an account is suspended or closed", draft -> new JournalMoney(draft).obstacle() != null).to(REJECTED)
                .doing(draft -> draft.fail(requireNonNull(new JournalMoney(draft).obstacle()))).doing(JournalDays::uncount),
            leaving(WAITING).when("a reason for review is not yet approved", Journal::needsReview).to(MANUAL_CONFIRM)
                .moving("available → frozen", draft -> new JournalMoney(draft).freeze())
                .doing(draft -> Confirmation.ask(draft, concerns(draft), JournalDays.heaviest(draft))),
            leaving(WAITING).to(BOOKED)
                .moving("every leg", draft -> new JournalMoney(draft).book()),

            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(WAITING)
                .moving(RELEASE, draft -> new JournalMoney(draft).release()),
            ended(leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED), Code.REVIEW_REJECTED),
            ended(leaving(MANUAL_CONFIRM).on(Trigger.CANCEL).to(CANCELLED), Code.CANCELLED));
    }
    // spotless:on

    public static JournalDetails details(Terms terms) {
        return (JournalDetails) terms.details();
    }

    private static Transition ended(Transition row, Code code) {
        return row.doing(draft -> draft.fail(code))
                .doing(JournalDays::uncount)
                .moving(RELEASE, draft -> new JournalMoney(draft).release());
    }

    private static boolean needsReview(Draft draft) {
        Set<Concern> concerns = concerns(draft);
        return !concerns.isEmpty() && Confirmation.owed(draft, concerns, JournalDays.heaviest(draft));
    }

    private static Set<Concern> concerns(Draft draft) {
        Set<Concern> concerns = LIFECYCLE.blacklistHits(draft);
        if (JournalDays.aboveThreshold(draft)) {
            concerns.add(Concern.ABOVE_THRESHOLD);
        }
        return concerns;
    }

    @Override
    public Progress newProgress() {
        return new JournalProgress();
    }

    @Override
    public Class<JournalDetails> detailsType() {
        return JournalDetails.class;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return null;
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        List<Leg> legs = details(terms).legs();
        var expected = new Position(null);
        if (state == BOOKED) {
            legs.forEach(leg -> expected.move(leg.from(), leg.to(), leg.amount().minorUnits()));
        } else if (state == MANUAL_CONFIRM) {
            Stake.all(legs)
                    .forEach(stake -> expected.move(stake.side(), stake.side().frozen(), Math.max(0, stake.toCover())));
        }
        return position.sameAs(expected);
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case BOOKED -> CustomerMessage.BOOKED.with();
            case REJECTED, CANCELLED -> CustomerMessage.BOOKING_REJECTED.with();
            default -> CustomerMessage.BOOKING_IN_REVIEW.with();
        };
    }
}

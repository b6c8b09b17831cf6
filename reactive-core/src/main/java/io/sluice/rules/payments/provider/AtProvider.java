package io.sluice.rules.payments.provider;

import static io.sluice.rules.procedure.State.ACCEPTED;
import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.SUBMITTING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Discrepancy;
import io.sluice.rules.exposure.ExposedLifecycle;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.ProviderFigures;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankLifecycle;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.procedure.bank.Conflict;
import io.sluice.rules.restore.LostOrders;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a split and its refund share when an outside provider carries them out. The money stays frozen until the
 * provider's final word, and the ledger then mirrors what it has done.
 */
public abstract class AtProvider extends ExposedLifecycle implements BankRole {
    protected static final String FREEZE = "available → frozen";
    protected static final String RELEASE = "frozen → available";

    private static final String UNSENT = "certainly unsent";
    private static final String DOUBTFUL = "outcome unknown";

    private final State done;

    /** Its own rows lead from {@code new/waiting} to {@code pending/submitting}, and those of this class on from there. */
    protected AtProvider(State done, List<Transition> own, Consumer<Draft> pay, Consumer<Draft> release) {
        super(
                State.WAITING,
                Stream.concat(own.stream(), rows(done, pay, release).stream()).toList());
        this.done = done;
    }

    // spotless:off
    private static List<Transition> rows(State done, Consumer<Draft> pay, Consumer<Draft> release) {
        Predicate<Draft> unsent = draft -> BankProgress.of(draft).bank.certainlyUnsent();
        return List.of(
            leaving(SUBMITTING).when("the provider has accepted it, or done it", draft -> BankProgress.of(draft).bank.accepted() || paid(draft))
                .to(ACCEPTED),
            leaving(ACCEPTED).when("the provider has done it", AtProvider::paid).to(done)
                .moving("frozen → payees", pay),
            leaving(SUBMITTING, ACCEPTED).on(Trigger.TRANSFER_DONE).when(DOUBTFUL, BankLifecycle::outcomeUnknown).to(done)
                .moving("frozen → payees", pay),

            leaving(SUBMITTING, ACCEPTED).on(Trigger.REFUSED).to(REJECTED)
                .doing(draft -> draft.fail(Code.PROVIDER_REFUSED)).moving(RELEASE, release),
            leaving(SUBMITTING, ACCEPTED).on(Trigger.TRANSFER_FAILED).when(DOUBTFUL, BankLifecycle::outcomeUnknown).to(REJECTED)
                .doing(draft -> draft.fail(Code.TRANSFER_FAILED)).moving(RELEASE, release),
            leaving(SUBMITTING).on(Trigger.STOPPED).when(UNSENT, unsent).to(REJECTED)
                .moving(RELEASE, release),
            leaving(SUBMITTING).on(Trigger.CANCEL).when(UNSENT, unsent).to(CANCELLED)
                .doing(draft -> draft.fail(Code.CANCELLED)).moving(RELEASE, release));
    }
    // spotless:on

    /** What each participant gets from a split, or gives back in a refund. The provider is sent these. */
    public abstract List<Share> lines(Terms terms, Progress progress);

    /** Rejects one that has not been sent, and returns whether it did. */
    public static boolean stop(Draft draft, Reason why, Draft.Cause cause) {
        if (draft.state().end() || !BankProgress.of(draft).bank.certainlyUnsent()) {
            return false;
        }
        draft.fail(why);
        return draft.fire(Trigger.STOPPED, cause);
    }

    private static boolean paid(Draft draft) {
        return BankProgress.of(draft).bank.finalWord() == BankResult.PAID;
    }

    @Override
    public final boolean needsSecondPerson(Action action) {
        return action == Action.TRANSFER_DONE || super.needsSecondPerson(action);
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        return followsSettings(draft) && BankLifecycle.paused(draft)
                ? Flags.raiseAt(
                        draft,
                        draft.stateSince().plus(draft.settings().timings().unsentCase()),
                        Attention.NOT_SENT,
                        Trouble.PROVIDER_PAUSED.with())
                : null;
    }

    @Override
    protected final boolean followsSettings(Draft draft) {
        return draft.state() == SUBMITTING && BankProgress.of(draft).bank.certainlyUnsent();
    }

    @Override
    protected final BankRole bankRole() {
        return this;
    }

    @Override
    public final boolean instructs(Draft draft) {
        return draft.terms().channel() != null;
    }

    @Override
    public final boolean sending(Draft draft) {
        return draft.state() == SUBMITTING || draft.state() == ACCEPTED;
    }

    @Override
    public final boolean beforeSending(Draft draft) {
        return !sending(draft) && !draft.state().end();
    }

    @Override
    public final ChannelRules.@Nullable Polling polling(ChannelRules channel) {
        return channel.splits();
    }

    @Override
    public final boolean understands(BankResult word) {
        return word == BankResult.PAID || word == BankResult.REFUSED;
    }

    @Override
    public final boolean mayRepeatLost(Draft draft) {
        return LostOrders.mayBeRepeatedBy(draft, lines(draft.terms(), draft.progress()));
    }

    /** The side that pays what the lines get, or that gets what they give back. */
    protected abstract Side payer(Terms terms);

    @Override
    protected final boolean agreesWithAnswer(Draft draft) {
        BankResult word = BankProgress.of(draft).bank.lastWord();
        return word == null || (word == BankResult.PAID) == (draft.state() == done);
    }

    /** The provider's list outranks its answer, unless the list lacks the order and the answer came later. */
    @Override
    protected final Exposures.Finding assess(Draft draft, Exposure exposure) {
        BankLeg leg = BankProgress.of(draft).bank;
        Terms terms = draft.terms();
        List<Share> ordered = lines(terms, draft.progress());
        List<Share> own = draft.state() == done ? ordered : List.of();
        Exposure.ProviderLines listed = exposure.inputs().provider();
        boolean byList = listed != null && (!listed.lines().isEmpty() || listed.answer() == leg.lastWord());
        List<Share> answered = leg.lastWord() == null ? own : leg.lastWord() == BankResult.PAID ? ordered : List.of();
        // Until it ends, its money is frozen and its own polls will settle it.
        List<Share> due =
                !draft.state().end() ? own : byList ? requireNonNull(listed).lines() : answered;
        Conflict.Raised conflict = leg.openConflict();
        Currency ccy = terms.amount().ccy();
        // Held against the answer alone, what people corrected by a list that is not back yet would look overpaid.
        boolean booksStand = listed == null && leg.awaitsList() && agreesWithAnswer(draft);
        List<Share> moved = booksStand ? corrected(changes(terms, own), exposure) : changes(terms, due);
        Assessment assessment =
                new ProviderFigures(exposure, ccy, moved, changes(terms, own)).assess(conflict != null, payer(terms));
        CaseKind kind = (conflict != null && !leg.awaitsList()) || !agreesWithAnswer(draft)
                ? CaseKind.BANK_CONTRADICTION
                : CaseKind.SPLIT_MISMATCH;
        return new Exposures.Finding(
                assessment,
                kind,
                kind.priority(),
                conflict != null
                        ? conflict.message()
                        : Discrepancy.PROVIDER_DIFFERS.with(
                                requireNonNull(draft.voucher().bankRef()),
                                exposure.channel(),
                                new Money(Math.abs(assessment.shown().open()), ccy)));
    }

    /** What the books have brought each side, with its corrections. */
    private static List<Share> corrected(List<Share> own, Exposure exposure) {
        Map<Side, Long> sums = new LinkedHashMap<>();
        own.forEach(share -> sums.merge(share.side(), share.minorUnits(), Long::sum));
        exposure.inputs()
                .booked()
                .forEach(one ->
                        Stream.of(one.from(), one.to()).forEach(side -> sums.merge(side, one.change(side), Long::sum)));
        return sums.entrySet().stream()
                .map(sum -> new Share(sum.getKey(), sum.getValue()))
                .toList();
    }

    /** What carrying out these lines brings each side. */
    private List<Share> changes(Terms terms, List<Share> lines) {
        int sign = terms.bizType() == BizType.SPLIT ? 1 : -1;
        return Stream.concat(
                        lines.stream().map(line -> new Share(line.side(), sign * line.minorUnits())),
                        Stream.of(new Share(payer(terms), -sign * Share.total(lines))))
                .toList();
    }
}

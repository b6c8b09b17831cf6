package io.sluice.rules.payments.split;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.SPLIT_DONE;
import static io.sluice.rules.procedure.State.SUBMITTING;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.RefundTally;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.InternalPayment;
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
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The life of a split. */
public final class Split extends AtProvider {
    public static final Split LIFECYCLE = new Split();

    private Split() {
        super(SPLIT_DONE, rows(), Split::pay, Split::release);
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).when("funds are short, or the account is suspended", draft -> payment(draft.terms()).obstacle(draft) != null)
                .to(REJECTED)
                .doing(draft -> draft.fail(requireNonNull(payment(draft.terms()).obstacle(draft)))).moving(RELEASE, Split::release),
            leaving(WAITING).when("a reason for review is not yet approved", Split::needsReview)
                .to(MANUAL_CONFIRM)
                .moving(FREEZE, Split::freeze).doing(draft -> Confirmation.ask(draft, concerns(draft), DayCount.weight(draft))),
            leaving(WAITING).when("on the ledger", draft -> draft.terms().channel() == null).to(SPLIT_DONE)
                .moving("payer → participants", Split::pay),
            leaving(WAITING).to(SUBMITTING)
                .moving(FREEZE, Split::freeze),

            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).when("its amounts add up, and its participants are valid", Split::passable)
                .to(WAITING),
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED)
                .doing(draft -> draft.fail(Code.REVIEW_REJECTED)).moving(RELEASE, Split::release),
            leaving(MANUAL_CONFIRM).on(Trigger.CANCEL).to(CANCELLED)
                .doing(draft -> draft.fail(Code.CANCELLED)).moving(RELEASE, Split::release),
            leaving(MANUAL_CONFIRM).on(Trigger.STOPPED).to(REJECTED)
                .moving(RELEASE, Split::release));
    }
    // spotless:on

    public static SplitDetails details(Terms terms) {
        return (SplitDetails) terms.details();
    }

    private static InternalPayment payment(Terms terms) {
        var payer = new Share(
                Side.customer(requireNonNull(terms.accountId())), terms.amount().minorUnits());
        return new InternalPayment(List.of(payer), details(terms).calculation().payees());
    }

    private static Set<Concern> concerns(Draft draft) {
        List<Account> participants = draft.terms().details().otherAccounts().stream()
                .map(draft.decision()::get)
                .toList();
        Set<Concern> concerns = LIFECYCLE.blacklistHits(draft);
        if (leavingItsUser(draft) > 0 && draft.settings().policy().reviewsWithdrawal(DayCount.weight(draft))) {
            concerns.add(Concern.ABOVE_THRESHOLD);
        }
        for (Account participant : participants) {
            if (participant.closed()
                    || !participant.ccy().equals(draft.terms().amount().ccy())) {
                concerns.add(Concern.INVALID_PARTICIPANT);
            } else if (participant.profile().suspended()) {
                concerns.add(Concern.SUSPENDED_PARTICIPANT);
            }
        }
        if (details(draft.terms()).calculation().fault() != null) {
            concerns.add(Concern.AMOUNTS_DO_NOT_ADD_UP);
        }
        return concerns;
    }

    /** All but the shares that go to the payer's own accounts. */
    private static long leavingItsUser(Draft draft) {
        String user = draft.account().profile().userId();
        return draft.terms().amount().minorUnits()
                - details(draft.terms()).calculation().lines().stream()
                        .filter(line -> draft.decision()
                                .get(line.accountId())
                                .profile()
                                .userId()
                                .equals(user))
                        .mapToLong(Formula.Line::net)
                        .sum();
    }

    /** Nothing adjusts an amount to let a split pass, so these two can only be rejected. */
    private static boolean passable(Draft draft) {
        List<Concern> found = draft.decision()
                .get(requireNonNull(draft.progress().confirmation))
                .brief()
                .concerns();
        return !found.contains(Concern.INVALID_PARTICIPANT) && !found.contains(Concern.AMOUNTS_DO_NOT_ADD_UP);
    }

    private static boolean needsReview(Draft draft) {
        return Confirmation.owed(draft, concerns(draft), DayCount.weight(draft));
    }

    private static void freeze(Draft draft) {
        payment(draft.terms()).freeze(draft);
    }

    private static void pay(Draft draft) {
        payment(draft.terms()).pay(draft);
    }

    private static void release(Draft draft) {
        DayCount.set(draft, 0);
        payment(draft.terms()).release(draft);
    }

    @Override
    public List<Share> lines(Terms terms, Progress progress) {
        return details(terms).calculation().payees();
    }

    @Override
    protected Side payer(Terms terms) {
        return Side.customer(requireNonNull(terms.accountId()));
    }

    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        boolean listed = Concern.newlyBlacklisted(concerns(draft), draft.progress().approved);
        return listed ? Reason.of(Code.BLACKLISTED) : payment(draft.terms()).obstacle(draft);
    }

    @Override
    public Progress newProgress() {
        return new SplitProgress();
    }

    @Override
    protected long countsAtOnce(Draft draft) {
        return leavingItsUser(draft);
    }

    @Override
    public Class<SplitDetails> detailsType() {
        return SplitDetails.class;
    }

    @Override
    protected Procedure saved(Decision decision, Procedure procedure) {
        return procedure.state().end() ? wakeWaiting(decision, procedure) : procedure;
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        return switch (state) {
            case WAITING -> position.isEmpty() || payment(terms).frozenIn(position);
            case MANUAL_CONFIRM, SUBMITTING, ACCEPTED -> payment(terms).frozenIn(position);
            case SPLIT_DONE -> payment(terms).paidIn(position);
            default -> position.isEmpty();
        };
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case SPLIT_DONE -> CustomerMessage.SPLIT_DONE.with();
            case SUBMITTING, ACCEPTED -> CustomerMessage.SPLIT_AT_PROVIDER.with();
            case REJECTED, CANCELLED -> CustomerMessage.SPLIT_REJECTED.with();
            default -> CustomerMessage.SPLIT_IN_REVIEW.with();
        };
    }

    /** A split has ended. Runs the refunds that have waited for that, oldest first, and returns the split as it then is. */
    private static Procedure wakeWaiting(Decision decision, Procedure split) {
        RefundTally tally = SplitProgress.of(split).refunds();
        if (tally.waiting().isEmpty()) {
            return split;
        }
        decision.need(tally.waiting());
        decision.need(tally.waiting().stream()
                .map(id -> CaseId.of(CaseKind.REFUND_UNCOVERED, id.toString()))
                .toList());
        Draft draft = Draft.of(decision, split);
        SplitProgress.of(draft).refunds(tally.waitingFor(List.of()));
        draft.save();
        tally.waiting().forEach(id -> Draft.of(decision, decision.get(id)).save());
        return decision.get(split.id());
    }
}

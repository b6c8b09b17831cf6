package io.sluice.rules.payments.refund;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.REFUND_DONE;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.SUBMITTING;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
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
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.review.Concern;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of a refund. It goes the way that its original went: on the ledger, or through the provider. */
public final class Refund extends AtProvider {
    public static final Refund LIFECYCLE = new Refund();

    private static final String READY =
            "the original is done, every payee can cover their part, and nobody is blacklisted";
    private static final Duration SOONEST_RETRY = Duration.ofSeconds(5);

    private Refund() {
        super(REFUND_DONE, rows(), Refund::pay, Refund::giveUp);
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            leaving(WAITING).when("the split has failed", draft -> Refunds.original(draft).reason() != null).to(REJECTED)
                .doing(draft -> draft.fail(Code.ORIGINAL_FAILED)).doing(Refund::giveUp),
            leaving(WAITING).when(READY + ", on the ledger", draft -> draft.terms().channel() == null && ready(draft)).to(REFUND_DONE)
                .doing(Refunds::allot).moving("payees → payer", Refund::pay),
            leaving(WAITING).when(READY, Refund::ready).to(SUBMITTING)
                .doing(Refunds::allot).moving(FREEZE, draft -> payment(draft).freeze(draft)),
            leaving(WAITING).on(Trigger.CANCEL).to(CANCELLED)
                .doing(draft -> draft.fail(Code.CANCELLED)).doing(Refund::giveUp));
    }
    // spotless:on

    public static RefundDetails details(Terms terms) {
        return (RefundDetails) terms.details();
    }

    private static boolean ready(Draft draft) {
        return Refunds.original(draft).state().end() && obstacle(draft) == null;
    }

    /** A provider is sent the payer's own part too, and the ledger leaves it out. */
    private static @Nullable Message obstacle(Draft draft) {
        Account listed = blacklisted(draft);
        if (listed != null) {
            return Trouble.PAYEE_BLACKLISTED.with(listed.id());
        }
        InternalPayment payment = details(draft.terms()).payment(Refunds.parts(draft));
        Account unable = (draft.terms().channel() == null ? payment.netted() : payment)
                .uncovered(draft, RefundedCash.outflow(draft));
        return unable == null
                ? null
                : (unable.profile().suspended() ? Trouble.PAYEE_SUSPENDED : Trouble.PAYEE_SHORT).with(unable.id());
    }

    private static @Nullable Account blacklisted(Draft draft) {
        return draft.terms().accounts().stream()
                .map(draft.decision()::get)
                .filter(party ->
                        !Concern.ofParties(draft.settings(), List.of(party)).isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static InternalPayment payment(Draft draft) {
        return details(draft.terms()).payment(RefundProgress.of(draft).parts);
    }

    private static void pay(Draft draft) {
        RefundedCash.follow(draft);
        payment(draft).pay(draft);
    }

    /** The original is written first: no other Procedure's Flow may come between postings and their own. */
    private static void giveUp(Draft draft) {
        Refunds.giveUp(draft);
        payment(draft).release(draft);
    }

    @Override
    public List<Share> lines(Terms terms, Progress progress) {
        return details(terms).payment(((RefundProgress) progress).parts).from();
    }

    @Override
    protected Side payer(Terms terms) {
        return details(terms).payer();
    }

    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        return blacklisted(draft) != null
                ? Reason.of(Code.BLACKLISTED)
                : payment(draft).obstacle(draft);
    }

    @Override
    public Progress newProgress() {
        return new RefundProgress();
    }

    @Override
    public Class<RefundDetails> detailsType() {
        return RefundDetails.class;
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        if (draft.state() != WAITING) {
            return super.nextWakeUp(draft);
        }
        if (!Refunds.original(draft).state().end()) {
            Instant overdue = draft.stateSince().plus(draft.settings().timings().refundCase());
            return Flags.raiseAt(draft, overdue, Attention.STUCK, Trouble.SPLIT_UNCONFIRMED.with());
        }
        Flags.raise(draft, Attention.REFUND_UNCOVERED, requireNonNull(obstacle(draft)));
        Duration waited = Duration.between(draft.stateSince(), draft.now());
        return draft.now().plus(draft.settings().timings().nextLook(waited, SOONEST_RETRY));
    }

    /** The parts are not in the terms, so they are read off the postings and held to the shares. */
    @Override
    public boolean fits(Terms terms, State state, Position position) {
        RefundDetails details = details(terms);
        if (state == WAITING || (state.end() && state != REFUND_DONE)) {
            return position.isEmpty();
        }
        List<Long> parts = new ArrayList<>();
        long unseen = terms.amount().minorUnits();
        long mayBeUnseen = 0;
        for (Share payee : details.payees()) {
            // The payer's own part is never paid, and a house account's is never frozen.
            boolean hidden = state == REFUND_DONE
                    ? payee.side().equals(details.payer())
                    : payee.side().accountId() == null;
            long part = hidden ? 0 : -position.in(payee.side());
            if (part < 0 || part > payee.minorUnits()) {
                return false;
            }
            parts.add(part);
            unseen -= part;
            mayBeUnseen += hidden ? payee.minorUnits() : 0;
        }
        InternalPayment payment = details.payment(parts);
        return unseen >= 0
                && unseen <= mayBeUnseen
                && (state == REFUND_DONE ? payment.paidIn(position) : payment.frozenIn(position));
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case REFUND_DONE -> CustomerMessage.REFUND_DONE.with();
            case SUBMITTING, ACCEPTED -> CustomerMessage.REFUND_AT_PROVIDER.with();
            case REJECTED, CANCELLED -> CustomerMessage.REFUND_REJECTED.with();
            default ->
                procedure.attention() == Attention.REFUND_UNCOVERED
                        ? CustomerMessage.REFUND_BEING_COLLECTED.with()
                        : CustomerMessage.REFUND_AWAITS_ORIGINAL.with();
        };
    }
}

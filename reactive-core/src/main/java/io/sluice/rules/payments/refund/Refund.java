package io.sluice.rules.payments.refund;

import static io.sluice.rules.procedure.State.CANCELLED;
import static io.sluice.rules.procedure.State.REFUND_DONE;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.SUBMITTING;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;

import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.InternalPayment;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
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
                .doing(Refunds::allot).moving(FREEZE, draft -> passage(draft).freeze(draft)),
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

    /** In words. A provider is sent the payer's own part too, and the ledger leaves it out. */
    private static @Nullable String obstacle(Draft draft) {
        Account listed = blacklisted(draft);
        if (listed != null) {
            return "The user of account " + listed.id() + " is on the blacklist.";
        }
        InternalPayment passage = details(draft.terms()).passage(Refunds.parts(draft));
        Account unable = (draft.terms().channel() == null ? passage.netted() : passage).uncovered(draft);
        return unable == null
                ? null
                : "Account " + unable.id()
                        + (unable.profile().suspended() ? " is suspended." : " cannot cover its part.");
    }

    private static @Nullable Account blacklisted(Draft draft) {
        return draft.terms().accounts().stream()
                .map(draft.decision()::get)
                .filter(party ->
                        !Concern.blacklistHits(draft.settings(), party, null).isEmpty())
                .findFirst()
                .orElse(null);
    }

    private static InternalPayment passage(Draft draft) {
        return details(draft.terms()).passage(draft.progress().parts);
    }

    private static void pay(Draft draft) {
        passage(draft).pay(draft);
    }

    /** The original is written first: no other Procedure's Flow may come between postings and their own. */
    private static void giveUp(Draft draft) {
        Refunds.giveUp(draft);
        passage(draft).release(draft);
    }

    @Override
    public List<Share> lines(Procedure procedure) {
        return details(procedure.terms()).passage(procedure.progress().parts).from();
    }

    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        return blacklisted(draft) != null
                ? Reason.of(Code.BLACKLISTED)
                : passage(draft).obstacle(draft);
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
            return Flags.raiseAt(
                    draft, overdue, Attention.STUCK, "The split that it refunds has still not been confirmed.");
        }
        Flags.raise(
                draft,
                Attention.REFUND_UNCOVERED,
                obstacle(draft) + " The refund goes ahead by itself once nothing is in its way.");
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
        InternalPayment passage = details.passage(parts);
        return unseen >= 0
                && unseen <= mayBeUnseen
                && (state == REFUND_DONE ? passage.paidIn(position) : passage.frozenIn(position));
    }

    @Override
    public String whereabouts(Procedure procedure) {
        return switch (procedure.state()) {
            case REFUND_DONE -> "The money has been refunded to your account.";
            case SUBMITTING, ACCEPTED -> "The refund is on its way, and waits for the provider to confirm it.";
            case REJECTED, CANCELLED -> "This refund did not go ahead, and no money moved.";
            default ->
                procedure.attention() == Attention.REFUND_UNCOVERED
                        ? "We are collecting this refund from those who were paid."
                        : "This refund is paid as soon as the payment itself is confirmed.";
        };
    }
}

package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.Scheme;
import io.sluice.rules.cash.paymentfile.PaymentFile.Why;
import io.sluice.rules.cash.suspense.Returns;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.cash.withdrawal.PayeeNeeds;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.restore.LostPayments;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether a waiting withdrawal or return can go into a payment file now. */
final class Readiness {
    private Readiness() {}

    static List<Key<?>> facts(List<Procedure> candidates) {
        return candidates.stream()
                .<Key<?>>flatMap(one ->
                        Stream.concat(one.terms().accounts().stream(), Stream.of(one.id(), new Shown.Of(one.id()))))
                .toList();
    }

    static boolean waits(Procedure procedure, String channel) {
        return procedure.state() == State.DEDUCT_DONE
                && channel.equals(procedure.terms().channel());
    }

    /** Null if nothing is in its way. */
    static @Nullable Why obstacle(Draft draft) {
        if (draft.progress().actionReview != null) {
            // Starting it would withdraw a rollback that someone has asked for.
            return Why.AWAITS_APPROVAL;
        }
        if (Flags.has(draft, Attention.BANK_CONTRADICTION)
                || OutgoingProgress.of(draft).bank.openConflict() != null
                || CashLifecycle.shownPaid(draft.decision(), draft.decision().get(draft.id()))) {
            return Why.MAY_BE_PAID;
        }
        if (Returns.is(draft) ? LostPayments.awaitsCheck(draft) : Withdrawal.wouldSkipReview(draft)) {
            return Why.NEEDS_REVIEW;
        }
        if (failsLastCheck(draft)) {
            return Why.FAILED_LAST_CHECK;
        }
        return lack(draft) == null ? null : Why.PAYEE_INCOMPLETE;
    }

    static boolean failsLastCheck(Draft draft) {
        return Returns.is(draft) ? Returns.failsLastCheck(draft) : Withdrawal.failsLastCheck(draft);
    }

    static PayeeNeeds.@Nullable Lack lack(Draft draft) {
        Scheme scheme = requireNonNull(draft.channel().filing()).format().scheme();
        return Returns.is(draft)
                ? Returns.lack(draft, scheme)
                : PayeeNeeds.lack(
                        scheme, draft.bankAccount(), draft.terms().amount().ccy());
    }
}

package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Starts the transfer of withdrawals that wait for an operator, and puts them into one file. Starting it is what keeps
 * a withdrawal out of any other file.
 *
 * @param candidates as a search found them; those that have moved on since are left out
 */
public record MakePaymentFile(
        Caller caller, String channel, Map<String, PaymentFile.Payer> payers, List<Procedure> candidates, String remark)
        implements Command<Optional<Created<PaymentFile>>> {

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(PaymentFile.Id.of(caller), PaymentFile.Id.asOnceStored(caller)));
        for (Procedure candidate : candidates) {
            keys.addAll(List.of(
                    requireNonNull(candidate.terms().accountId()), candidate.id(), new Shown.Of(candidate.id())));
        }
        return keys;
    }

    /** Empty if no withdrawal was left to pay. */
    @Override
    public Optional<Created<PaymentFile>> decide(Decision decision) {
        Actor actor = caller.actor();
        actor.mustBe(Role.OPERATOR);
        PaymentFile.Id id = PaymentFile.Id.of(caller);
        PaymentFile first = decision.find(decision.find(id) != null ? id : PaymentFile.Id.asOnceStored(caller));
        if (first != null) {
            if (!first.channel().equals(channel)) {
                throw new Rejection(
                        Rejection.Code.IDEMPOTENCY_KEY_REUSED,
                        "Idempotency-Key",
                        "Idempotency-Key was used for a file on another channel");
            }
            return Optional.of(new Created<>(first, false));
        }
        if (Settings.of(decision).channelOrReject(channel).automatic()) {
            throw Rejection.invalid("channel", "must be a manual one");
        }
        if (Settings.of(decision).pausedChannels().contains(channel)) {
            throw Rejection.illegal(channel + " is paused, so no file is made for it. A supervisor can resume it.");
        }
        List<PaymentFile.Payment> payments = new ArrayList<>();
        for (Procedure candidate : candidates) {
            start(decision, decision.get(candidate.id()), id).ifPresent(payments::add);
        }
        if (payments.isEmpty()) {
            return Optional.empty();
        }
        var file = new PaymentFile(id, channel, actor.name(), decision.now(), payers, payments);
        decision.put(id, file);
        decision.add(file.entry("created", actor, decision.now()));
        return Optional.of(new Created<>(file, true));
    }

    /** Empty if it has moved on, if it needs another review, or if the last check rejects it. */
    private Optional<PaymentFile.Payment> start(Decision decision, Procedure procedure, PaymentFile.Id file) {
        Terms terms = procedure.terms();
        // Starting it would withdraw a rollback that someone has asked for, or pay again what the bank may have paid.
        boolean disputed = procedure.reviewId() != null
                || procedure.attention() == Attention.BANK_CONTRADICTION
                || CashLifecycle.shownPaid(decision, procedure);
        if (procedure.state() != State.DEDUCT_DONE || !channel.equals(terms.channel()) || disputed) {
            return Optional.empty();
        }
        Draft waiting = Draft.of(decision, procedure);
        if (Withdrawal.wouldSkipReview(waiting) || Withdrawal.heldBack(waiting)) {
            return Optional.empty();
        }
        String why = "Payment file " + file + ": " + remark;
        Procedure started = new Act(
                        procedure.id(), Action.START_TRANSFER, procedure.version(), null, caller.actor(), why)
                .decide(decision)
                .procedure();
        if (started.state() != State.TRANSFER_MANUAL) {
            return Optional.empty();
        }
        Draft draft = Draft.of(decision, started);
        WithdrawalProgress.of(draft).paymentFile = file.value();
        draft.save();
        return Optional.of(new PaymentFile.Payment(
                started.id(),
                requireNonNull(started.voucher().bankRef()),
                terms.amount(),
                requireNonNull(terms.bankAccountId()),
                started.transactionDate()));
    }
}

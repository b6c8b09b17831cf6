package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.Filing;
import io.sluice.decision.Rejection;
import io.sluice.rules.cash.suspense.InSuspense;
import io.sluice.rules.cash.suspense.Returns;
import io.sluice.rules.cash.withdrawal.BankDays;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Trouble;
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
        keys.addAll(Readiness.facts(candidates));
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

        Filing.Format format =
                requireNonNull(Settings.of(decision).channel(channel).filing()).format();
        List<PaymentFile.Payment> payments = new ArrayList<>();
        List<PaymentFile.LeftOut> leftOut = new ArrayList<>();
        decision.each(candidates, candidate -> {
            Procedure procedure = decision.get(candidate.id());
            if (!Readiness.waits(procedure, channel)) {
                return;
            }
            Draft draft = Draft.of(decision, procedure);
            PaymentFile.Why obstacle = Readiness.obstacle(draft);
            if (obstacle == null) {
                payments.add(file(decision, start(decision, procedure, id), id));
            } else {
                leftOut.add(new PaymentFile.LeftOut(procedure.id(), obstacle));
                leaveOut(draft, procedure, obstacle, id);
            }
        });
        if (payments.isEmpty()) {
            return Optional.empty();
        }
        var file = new PaymentFile(id, channel, actor.name(), decision.now(), payers, payments, format, leftOut);
        decision.put(id, file);
        if (Settings.of(decision).channel(channel).unattended()) {
            FileProgress.queue(decision, file);
        }
        decision.add(file.entry("created", actor, decision.now()));
        return Optional.of(new Created<>(file, true));
    }

    private void leaveOut(Draft draft, Procedure procedure, PaymentFile.Why obstacle, PaymentFile.Id file) {
        if (obstacle == PaymentFile.Why.PAYEE_INCOMPLETE && !Flags.has(draft, Attention.PAYEE_INCOMPLETE)) {
            String lacking = requireNonNull(Readiness.lack(draft)).field();
            Flags.raise(
                    draft,
                    Attention.PAYEE_INCOMPLETE,
                    Returns.is(draft)
                            ? InSuspense.RETURN_LEFT_OUT.with(lacking)
                            : Trouble.PAYEE_INCOMPLETE.with(
                                    lacking, draft.bankAccount().id()));
            draft.save();
        } else if (obstacle == PaymentFile.Why.FAILED_LAST_CHECK && !Returns.is(draft) && !Withdrawal.heldBack(draft)) {
            // Starting it runs the last check, which rejects it.
            start(draft.decision(), procedure, file);
        }
    }

    private Procedure start(Decision decision, Procedure procedure, PaymentFile.Id file) {
        return new Act(
                        procedure.id(),
                        Action.START_TRANSFER,
                        procedure.version(),
                        null,
                        caller.actor(),
                        "Payment file " + file + ": " + remark)
                .decide(decision)
                .procedure();
    }

    private static PaymentFile.Payment file(Decision decision, Procedure started, PaymentFile.Id file) {
        Draft draft = Draft.of(decision, started);
        OutgoingProgress.of(draft).paymentFile = file.value();
        draft.save();
        BankAccount payee = Payees.of(decision, started.id());
        return new PaymentFile.Payment(
                started.id(),
                requireNonNull(started.voucher().bankRef()),
                started.terms().amount(),
                payee.id(),
                BankDays.dueOn(started),
                payee.particulars().address() != null);
    }
}

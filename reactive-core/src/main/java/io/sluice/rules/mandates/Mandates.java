package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of a mandate: pending, then open or rejected, then closed. Asking a bank for one twice is harmless. */
public final class Mandates {
    private static final Duration ASK_AGAIN_AFTER = Duration.ofSeconds(30);

    private Mandates() {}

    /** A service asks for the mandate anew, or closes it. Once it is closed, Sluice sends nothing under it. */
    public record Change(BankAccountId id, boolean open, Actor actor, String remark) implements Command<BankAccount> {
        @Override
        public List<Key<?>> needs() {
            return List.of(id);
        }

        @Override
        public BankAccount decide(Decision decision) {
            if (open || !actor.is(Role.SUPERVISOR)) {
                actor.mustHave(Grant.ACCOUNTS);
            }
            BankAccount account = decision.getOrReject(id, () -> Rejection.notFound("bank account"));
            if (account.mandate() == Mandate.NONE) {
                throw Rejection.illegal("A bank account on a manual channel has no mandate.");
            }
            if (open && account.retired()) {
                throw Rejection.illegal("This bank account has been retired.");
            }
            return open == live(account)
                    ? account
                    : set(decision, account, open ? Mandate.PENDING : Mandate.CLOSED, actor, remark);
        }
    }

    /** The job of a pending mandate is due. */
    public record Wake(BankAccountId id, int revision) implements Command.Internal<BankAccount> {
        @Override
        public List<Key<?>> needs() {
            return List.of(id);
        }

        @Override
        public BankAccount decide(Decision decision) {
            BankAccount account = decision.get(id);
            return account.revision() == revision
                    ? save(decision, account.with(account.mandate(), account.closing()), true)
                    : account;
        }
    }

    /**
     * The bank has answered. An answer that says nothing is {@code PENDING}.
     *
     * @param revision the bank account's when the bank was asked; an answer to an older question is dropped
     */
    public record Answered(BankAccountId id, int revision, Mandate mandate) implements Command.Internal<BankAccount> {
        @Override
        public List<Key<?>> needs() {
            return List.of(id);
        }

        @Override
        public BankAccount decide(Decision decision) {
            BankAccount account = decision.get(id);
            if (account.revision() != revision) {
                return account;
            }
            if (account.closing()) {
                return save(
                        decision,
                        account.with(account.mandate(), mandate == Mandate.PENDING || mandate == Mandate.OPEN),
                        false);
            }
            return mandate == Mandate.PENDING
                    ? save(decision, account.with(mandate, false), false)
                    : set(decision, account, mandate, Actor.SYSTEM, null);
        }
    }

    static BankAccount set(
            Decision decision, BankAccount account, Mandate mandate, Actor actor, @Nullable String remark) {
        // What a person or a service closes, the bank must be told of. It is their word that stops the money, at once.
        BankAccount changed = account.with(mandate, mandate == Mandate.CLOSED && !actor.equals(Actor.SYSTEM));
        if (account.revision() > 0 && account.mandate() == mandate) {
            return save(decision, changed, false);
        }

        decision.add(new AuditEntry(
                AuditEntry.Topic.MANDATE,
                account.id().toString(),
                account.revision() == 0 ? "registered" : Wire.name(mandate),
                actor.name(),
                remark,
                decision.now(),
                changed.terms()));
        return save(decision, changed, true);
    }

    /** Retires a bank account, and closes any mandate that it has. */
    public static BankAccount retire(Decision decision, BankAccount account, Actor actor, String remark) {
        BankAccount retired = account.withPayee(
                account.holderName(), account.bankCode(), account.particulars().withRetiredAt(decision.now()));
        record(decision, retired, "retired", actor, remark);
        return live(retired) ? set(decision, retired, Mandate.CLOSED, actor, remark) : retired;
    }

    /** Gives a bank account what two people have agreed on. A closed mandate stays closed. */
    public static BankAccount correct(
            Decision decision, BankAccount account, PayeeTerms payee, Actor actor, String remark) {
        Particulars particulars = account.particulars().withAddress(payee.address());
        BankAccount corrected = account.withPayee(
                payee.holderName(), payee.bankCode(), payee.retired() ? particulars : particulars.withRetiredAt(null));
        return record(
                decision,
                corrected,
                corrected.retired() == account.retired() ? "corrected" : "reinstated",
                actor,
                remark);
    }

    /** Saves a change that is not the mandate's, with its line of history. */
    static BankAccount record(Decision decision, BankAccount changed, String action, Actor actor, String remark) {
        decision.add(new AuditEntry(
                AuditEntry.Topic.MANDATE,
                changed.id().toString(),
                action,
                actor.name(),
                remark,
                decision.now(),
                changed.terms()));
        return save(decision, changed, false);
    }

    private static boolean live(BankAccount account) {
        return account.mandate() == Mandate.OPEN || account.mandate() == Mandate.PENDING;
    }

    static BankAccount save(Decision decision, BankAccount account, boolean askNow) {
        var subject = new Job.Subject(Job.Kind.MANDATE, account.id().toString());
        boolean pending = account.mandate() == Mandate.PENDING || account.closing();
        boolean calling = pending && askNow && decision.takePermit(account.channel(), true);
        if (calling) {
            decision.add(new MandateCall(account));
        }
        Instant callAt = askNow ? decision.now() : decision.now().plus(ASK_AGAIN_AFTER);
        decision.put(account.id(), account);
        decision.put(
                subject,
                new Job(
                        subject,
                        account.revision(),
                        0,
                        null,
                        account.channel(),
                        pending ? callAt : null,
                        calling,
                        false));
        return account;
    }
}

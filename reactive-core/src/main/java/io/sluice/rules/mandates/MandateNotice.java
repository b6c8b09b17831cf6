package io.sluice.rules.mandates;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A bank says that a mandate has changed. One that a customer opens there registers the bank account.
 *
 * @param tradeAccId the trading account that the customer named, if they started it at the bank
 * @param sequence the bank's; a notice that is not newer than the last one changes nothing
 */
public record MandateNotice(
        String channel,
        SealedNumber number,
        String holderName,
        @Nullable String bankCode,
        @Nullable String tradeAccId,
        Mandate mandate,
        long sequence)
        implements Command.Internal<List<BankAccount>> {

    @Override
    public List<Key<?>> needs() {
        var registered = new BankAccount.Registrations(channel, number.digest());
        return tradeAccId == null ? List.of(registered) : List.of(registered, new Account.Users(tradeAccId));
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Returns the bank accounts that it changed. */
    @Override
    public List<BankAccount> decide(Decision decision) {
        String user = namedUser(decision);
        Set<BankAccountId> ids = new LinkedHashSet<>(Objects.requireNonNullElse(
                decision.find(new BankAccount.Registrations(channel, number.digest())), List.of()));
        List<BankAccount> changed = new ArrayList<>();
        if (user != null) {
            var identity = new BankAccount.Identity(user, channel, number.digest());
            BankAccountId own = decision.find(identity);
            if (own == null) {
                // A bank cannot be refused, so a number that is retired on another channel is registered as retired.
                Particulars particulars = Particulars.NONE.withRetiredAt(
                        SameNumber.retired(decision, identity) == null ? null : decision.now());
                BankAccount fresh = BankAccount.unsaved(decision, identity, number, holderName, bankCode, particulars);
                changed.add(Mandates.set(decision, fresh.heard(sequence), mandate, Actor.SYSTEM, null));
            } else {
                ids.add(own);
            }
        }
        for (BankAccountId id : ids) {
            BankAccount account = decision.get(id);
            if (sequence > account.lastNotice() && applies(account, user)) {
                changed.add(Mandates.set(decision, account.heard(sequence), mandate, Actor.SYSTEM, null));
            }
        }
        return changed;
    }

    /** An ending holds for everyone who has this number. An opening holds only where it was asked for. */
    private boolean applies(BankAccount account, @Nullable String user) {
        if (mandate == Mandate.CLOSED || mandate == Mandate.REJECTED) {
            return true;
        }
        return !account.closing()
                && !account.retired()
                && (user != null ? user.equals(account.userId()) : account.mandate() == Mandate.PENDING);
    }

    private @Nullable String namedUser(Decision decision) {
        if (tradeAccId == null) {
            return null;
        }
        List<String> users = Objects.requireNonNullElse(decision.find(new Account.Users(tradeAccId)), List.of());
        if (users.size() == 1) {
            return users.get(0);
        }
        CaseKind kind = CaseKind.UNMATCHED_REPORT;
        var id = CaseId.of(kind, channel + ":mandate:" + number.digest() + ":" + tradeAccId);
        if (mandate == Mandate.OPEN && decision.find(id) == null) {
            String summary = "The bank reports a mandate from %s for the trading account %s, which is not one user's."
                    .formatted(number.masked(), tradeAccId);
            Cases.open(decision, id, new Case.Finding(kind, kind.priority(), summary, null, null, channel));
        }
        return null;
    }
}

package io.sluice.rules.ledger;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes to an account's profile, each with its line of history. */
public final class Accounts {
    private Accounts() {}

    public static Account setSuspended(
            Decision decision, Account account, boolean suspended, Actor actor, String remark) {
        if (account.profile().suspended() == suspended) {
            return account;
        }
        Account changed = account.with(account.profile().withSuspended(suspended));
        return save(decision, changed, suspended ? "suspended" : "reactivated", actor, remark);
    }

    static Account save(Decision decision, Account account, String action, Actor actor, @Nullable String remark) {
        Account.Profile profile = account.profile();
        Map<String, Object> data = Map.of(
                "account_id", account.id().toString(),
                "user_id", profile.userId(),
                "holder_name", profile.holderName(),
                "aliases", profile.aliases(),
                "status", profile.suspended() ? "suspended" : "active",
                "credit_limit", account.ccy().format(profile.creditLimit()));
        decision.put(account.id(), account);
        decision.add(new AuditEntry(
                AuditEntry.Topic.ACCOUNT, account.id().toString(), action, actor.name(), remark, decision.now(), data));
        return account;
    }
}

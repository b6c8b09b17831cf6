package io.sluice.rules.ledger;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Changes to an account's profile, each with its line of history. */
public final class Accounts {
    /**
     * Where a line keeps the former values of the terms that it changed. Without them, a row that was edited would pass for
     * sound once any change had sealed it anew.
     */
    public static final String WAS = "was";

    private Accounts() {}

    public static Account setSuspended(
            Decision decision, Account account, boolean suspended, Actor actor, String remark) {
        // A supervisor's second suspension has a reason of its own, which whoever lifts the first must be able to read.
        boolean again = suspended && !actor.equals(Actor.SYSTEM);
        if (account.profile().suspended() == suspended && !again) {
            return account;
        }
        Account open = setClosed(decision, account, false, actor, remark);
        Account changed = open.with(open.profile().withSuspended(suspended));
        return save(decision, open, changed, suspended ? "suspended" : "reactivated", actor, remark);
    }

    /** Closes an account, or opens it again. */
    public static Account setClosed(Decision decision, Account account, boolean closed, Actor actor, String remark) {
        if (account.closed() == closed) {
            return account;
        }
        Account changed = account.with(account.restrictions().withClosed(closed));
        return save(decision, account, changed, closed ? "closed" : "reopened", actor, remark);
    }

    /** What each line of its history says of it. {@code verify} holds its row to the last of them. */
    public static Map<String, Object> terms(Account account) {
        Account.Profile profile = account.profile();
        return Map.of(
                "account_id",
                account.id().toString(),
                "user_id",
                profile.userId(),
                "trade_acc_id",
                profile.identity().tradeAccId(),
                "market",
                profile.identity().market().name(),
                "ccy",
                account.ccy().code(),
                "holder_name",
                profile.holderName(),
                "aliases",
                profile.aliases(),
                "funds",
                profile.funds(),
                "status",
                account.status(),
                "credit_limit",
                account.ccy().format(profile.creditLimit()));
    }

    static Account save(
            Decision decision,
            @Nullable Account old,
            Account account,
            String action,
            Actor actor,
            @Nullable String remark) {
        Map<String, Object> data = new TreeMap<>(terms(account));
        if (old != null) {
            Map<String, Object> was = new TreeMap<>(terms(old));
            was.entrySet().removeAll(data.entrySet());
            data.put(WAS, was);
        }
        decision.put(account.id(), account);
        decision.add(new AuditEntry(
                AuditEntry.Topic.ACCOUNT, account.id().toString(), action, actor.name(), remark, decision.now(), data));
        return account;
    }
}

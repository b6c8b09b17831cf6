package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.ledger.Unsettled;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The only way to change what is unsettled in an account. The Procedure remembers each change, so that a refund can undo
 * it and {@code verify} can add the changes up.
 */
public final class UnsettledCash {
    /** More than a year's days. It bounds an account's row. */
    private static final int MOST_DATES = 400;

    /** Negative where unsettled money has left {@code available}. */
    public record Change(AccountId accountId, LocalDate date, long minorUnits) {}

    private UnsettledCash() {}

    /** Refuses to give a date to money for a house account. */
    public static void mustReachCustomer(Side to, @Nullable LocalDate date) {
        if (date != null && to.accountId() == null) {
            throw Rejection.invalid("withdrawable_on", "goes only with money that reaches a customer's account");
        }
    }

    /** Refuses a request that would give an account too many dates. */
    public static void mustHaveRoom(Decision decision, Side to, Unsettled money) {
        if (to.accountId() == null || money.isEmpty()) {
            return;
        }
        Unsettled before = decision.get(to.accountId()).unsettled(decision.now());
        int dates = before.plus(money.at(decision.now())).lots().size();
        if (dates > MOST_DATES && dates > before.lots().size()) {
            throw Rejection.invalid(
                    "withdrawable_on",
                    "would give account " + to + " unsettled money for more than " + MOST_DATES + " dates");
        }
    }

    /** A house account has nothing unsettled, so this does nothing to one. */
    public static void add(Draft draft, Side side, Unsettled money) {
        change(draft, side.accountId(), money.at(draft.now()), 1);
    }

    /** The account must have this money. */
    public static void take(Draft draft, Side side, Unsettled money) {
        change(draft, side.accountId(), money.at(draft.now()), -1);
    }

    /** What a Procedure has added to an account in all or, with a sign of -1, taken from it. */
    public static Unsettled changedBy(Procedure procedure, Side side, int sign) {
        return Unsettled.sum(procedure.progress().unsettled.stream()
                .filter(change -> change.accountId().equals(side.accountId()))
                .map(change -> new Unsettled.Lot(change.date(), sign * change.minorUnits())));
    }

    private static void change(Draft draft, @Nullable AccountId id, Unsettled money, int sign) {
        if (id == null || money.isEmpty()) {
            return;
        }
        Account account = draft.decision().get(id);
        Unsettled before = account.unsettled(draft.now());
        Unsettled after = sign > 0 ? before.plus(money) : before.minus(money);
        draft.decision().put(id, account.with(account.restrictions().with(after)));
        List<Change> changes = new ArrayList<>(draft.progress().unsettled);
        money.lots().forEach(lot -> changes.add(new Change(id, lot.date(), sign * lot.minorUnits())));
        draft.progress().unsettled = changes;
    }
}

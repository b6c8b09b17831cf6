package io.sluice.rules.ledger;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The only way to change a balance: post on behalf of one Flow of one Procedure.
 *
 * @param outside hears of each change to {@code available} on an account with outside funds, so as to tell the asset
 *     system. Without it, nothing can be posted on such an account.
 */
public record Ledger(
        Decision decision,
        long procedureId,
        int version,
        @Nullable LongConsumer outside) {
    /** A thousand of the largest amount. Sums of balances this size cannot overflow. */
    private static final long MAX_TOTAL = 1000 * Money.MAX_MINOR_UNITS;

    public Ledger(Decision decision, long procedureId, int version) {
        this(decision, procedureId, version, null);
    }

    public static Rejection notWithOutsideFunds(AccountId id) {
        return new Rejection(
                Rejection.Code.INVALID_REQUEST,
                null,
                "Account " + id
                        + " has its funds outside, in the firm's asset system, so Sluice makes no transfer, split, hold or opening balance on it.");
    }

    /** Moves an amount, unless it is zero. The account may be null between house accounts. */
    public void post(@Nullable AccountId accountId, Book from, Book to, Money amount) {
        if (amount.minorUnits() == 0) {
            return;
        }
        if (!from.bucket() && !to.bucket()) {
            decision.add(new Posting(procedureId, version, 0, from, to, amount, Balance.ZERO, decision.now()));
            return;
        }
        Account account = decision.get(requireNonNull(accountId));
        if (account.closed()) {
            // What could be refused has been. The rest, such as a payment that a bank returns, is still the customer's.
            String why = "Procedure " + procedureId + " has moved money on it.";
            account = Accounts.setClosed(decision, account, false, Actor.SYSTEM, why);
        }
        Balance after = account.balance().moved(from, to, amount.minorUnits());
        if (after.frozen() < 0 || after.inTransit() < 0 || !account.ccy().equals(amount.ccy())) {
            throw new IllegalStateException("Procedure %d would move %s from %s, which account %s does not hold"
                    .formatted(procedureId, amount, from, accountId));
        }
        if (after.total() > MAX_TOTAL) {
            throw Rejection.invalid(
                    "amount", "would take the balance past " + account.ccy().format(MAX_TOTAL));
        }
        if (account.profile().outsideFunds()) {
            if (outside == null) {
                throw notWithOutsideFunds(accountId);
            }
            outside.accept(after.available() - account.balance().available());
        }
        decision.put(accountId, account.with(after));
        decision.add(new Posting(procedureId, version, accountId.value(), from, to, amount, after, decision.now()));
    }
}

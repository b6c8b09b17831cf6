package io.sluice.rules.payments.journal;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.ledger.Side;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** One movement of a journal. It is shaped like a transfer, with a customer on one side at most. */
public record Leg(
        Side from,
        Side to,
        Money amount,
        @Nullable LocalDate withdrawableOn,
        boolean force,
        @Nullable String orderId,
        @Nullable String category,
        @Nullable String description) {

    /** The refusal of one of its fields, said of the leg at this index. */
    public static Rejection refusal(int index, Rejection refused) {
        String leg = "legs[" + index + "].";
        return refused.field() == null
                ? refused
                : new Rejection(refused.code(), leg + refused.field(), leg + refused.getMessage());
    }

    /** Null between house accounts. */
    public @Nullable AccountId accountId() {
        return from.accountId() != null ? from.accountId() : to.accountId();
    }

    boolean debitsCustomer() {
        return from.accountId() != null;
    }

    boolean made(Posting posting) {
        AccountId account = accountId();
        return posting.accountId() == (account == null ? 0 : account.value())
                && posting.from().equals(from.book())
                && posting.to().equals(to.book())
                && posting.amount().equals(amount);
    }
}

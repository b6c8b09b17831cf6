package io.sluice.rules.procedure;

import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a Procedure is to do. Two requests have the same content when their terms are equal.
 *
 * @param accountId null if it moves money between house accounts only
 * @param fee in minor units
 * @param businessKey a withdrawal's {@code task_id}, a deposit's {@code transaction_id}, or a payment's {@code order_id}
 */
public record Terms(
        BizType bizType,
        @Nullable AccountId accountId,
        Money amount,
        long fee,
        @Nullable String channel,
        @Nullable BankAccountId bankAccountId,
        @Nullable String businessKey,
        Details details) {

    /** Every account that it may post to, its own first. */
    public List<AccountId> accounts() {
        List<AccountId> others = details.otherAccounts();
        if (accountId == null) {
            return others;
        }
        return others.isEmpty()
                ? List.of(accountId)
                : Stream.concat(Stream.of(accountId), others.stream())
                        .distinct()
                        .toList();
    }

    public Lifecycle lifecycle() {
        return details.lifecycle();
    }

    /** The terms that only one kind of Procedure has. */
    public interface Details {
        /** The rules of that kind. */
        Lifecycle lifecycle();

        /** Accounts other than the Procedure's own that it may post to. */
        default List<AccountId> otherAccounts() {
            return List.of();
        }

        /** What a reviewer must see besides the terms that every Procedure has. */
        default Map<String, String> facts() {
            return Map.of();
        }
    }
}

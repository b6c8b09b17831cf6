package io.sluice.rules.ledger;

import java.util.List;
import java.util.Objects;

/** What one side gives or gets. */
public record Share(Side side, long minorUnits) {
    public static long total(List<Share> shares) {
        long total = 0;
        for (Share share : shares) {
            total += share.minorUnits();
        }
        return total;
    }

    /** The customers' accounts among them, each once. */
    public static List<AccountId> accounts(List<Share> shares) {
        return shares.stream()
                .map(share -> share.side().accountId())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}

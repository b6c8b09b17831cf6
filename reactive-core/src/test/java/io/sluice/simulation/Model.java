package io.sluice.simulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The checks that hold Sluice to the banks' own books, and what they share. */
final class Model {
    final Holdings holdings;
    final BankBookCheck bankBooks;

    private final Map<String, Matching> matchings = new HashMap<>();

    /** Adds its checks to the store's. */
    Model(Store store, BankBook book) {
        holdings = new Holdings(store, book);
        bankBooks = new BankBookCheck(store, book, holdings);
        for (String channel : Firm.CHANNELS) {
            matchings.put(channel, new Matching(store, channel));
            store.checks.add(matching(channel));
        }
        store.checks.addAll(List.of(holdings, bankBooks, new ExposureCheck(store, book, this)));
    }

    Matching matching(String channel) {
        return matchings.get(channel);
    }
}

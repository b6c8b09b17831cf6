package io.sluice.backoffice.audit;

import io.sluice.keys.Secret;
import io.sluice.storage.store.Seals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The seals of each version and audit key that history may have been written with. */
final class KnownSeals {
    private final List<Seals> all;

    KnownSeals(Secret auditKey) {
        all = new ArrayList<>(Seals.everWritten(auditKey));
    }

    /** Whether the test holds under any key. Neighbouring rows share a key, so the one that fitted last goes first. */
    boolean anyFits(Predicate<Seals> test) {
        for (int index = 0; index < all.size(); index++) {
            if (test.test(all.get(index))) {
                Collections.swap(all, 0, index);
                return true;
            }
        }
        return false;
    }
}

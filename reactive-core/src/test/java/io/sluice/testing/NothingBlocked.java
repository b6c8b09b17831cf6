package io.sluice.testing;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Fails any test during which an event loop blocked. JUnit finds it by itself. */
public final class NothingBlocked implements AfterEachCallback {
    /** Returns the first blocking call since the last look, and forgets them all. */
    public static Error takeFirst() {
        Error first = BlockingRules.CAUGHT.poll();
        BlockingRules.CAUGHT.clear();
        return first;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        Error first = takeFirst();
        if (first != null) {
            throw new AssertionError("An event loop blocked", first);
        }
    }
}

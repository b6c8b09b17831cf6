package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import org.jspecify.annotations.Nullable;

/**
 * How much of a hold an action is about, and on what terms.
 *
 * @param minorUnits 0 for all that is held
 * @param last a capture ends the hold, and releases the rest
 * @param force a capture goes through on a suspended account
 */
public record Portion(long minorUnits, boolean last, boolean force) {
    public static final Portion ALL = new Portion(0, true, false);

    /** The same as the caller gave it, with a decimal or null. */
    public record Asked(@Nullable String amount, boolean last, boolean force) {
        public static Asked of(@Nullable String amount) {
            return new Asked(amount, true, false);
        }

        Portion read(Action action, Currency ccy, Actor actor) {
            if (action != Action.CAPTURE && (!last || force)) {
                throw Rejection.invalid(force ? "force" : "final", "goes only with capture");
            }
            if (force) {
                actor.mustHave(Grant.CREDIT);
            }
            if (amount == null) {
                if (action == Action.INCREASE || !last) {
                    throw Rejection.invalid("amount", "is required to increase a hold, or to capture a part of it");
                }
                return new Portion(0, true, force);
            }
            long part =
                    Rejection.reading("amount", () -> Money.parse(amount, ccy)).minorUnits();
            if ((action != Action.CAPTURE && action != Action.INCREASE) || part == 0) {
                throw Rejection.invalid("amount", "goes only with capture or increase, and must be above zero");
            }
            return new Portion(part, last, force);
        }
    }
}

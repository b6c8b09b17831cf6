package io.sluice.rules.payments.transfer;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;

/** Ends an authorisation. A hold that was made under it can still be captured. */
public record Revoke(String id, Actor actor, String remark) implements Command<Authorisation> {
    @Override
    public List<Key<?>> needs() {
        return List.of(Authorisation.key(id));
    }

    @Override
    public Authorisation decide(Decision decision) {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.PAYMENTS);
        } else {
            actor.mustBe(Role.OPERATOR);
        }
        Authorisation old = decision.getOrReject(Authorisation.key(id), () -> Rejection.notFound("authorisation"));
        // Under the account's lock, so that no debit passes once this is acknowledged.
        decision.get(old.accountId());
        return old.revokedAt() != null
                ? old
                : new Authorisation(
                                id,
                                old.revision() + 1,
                                old.grant(),
                                old.createdAt(),
                                decision.now(),
                                old.usedSince(),
                                old.used())
                        .save(decision, "revoked", actor, remark);
    }
}

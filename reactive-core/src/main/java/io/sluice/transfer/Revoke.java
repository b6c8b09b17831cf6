package io.sluice.transfer;

import io.sluice.decision.Actor;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.decision.Rejection;
import io.sluice.decision.Role;
import java.util.List;

/** Ends an authorisation. A hold that was made under it can still be captured. */
public record Revoke(String id, Actor actor, String remark) implements Command<Authorisation> {
    @Override
    public List<Key<?>> needs() {
        return List.of(Authorisation.key(id));
    }

    @Override
    public Authorisation decide(Decision decision) {
        if (!actor.is(Role.SERVICE)) {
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

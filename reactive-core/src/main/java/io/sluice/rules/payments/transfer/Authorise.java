package io.sluice.rules.payments.transfer;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import java.time.LocalDate;
import java.util.List;

/** Records a customer's authorisation. A repeat under the same key finds the first, so a limit is never doubled. */
public record Authorise(Caller caller, Authorisation.Grant grant) implements Command<Created<Authorisation>> {
    @Override
    public List<Key<?>> needs() {
        return List.of(grant.accountId(), grant.merchantAccountId(), Authorisation.key(id()), keyAsOnceStored());
    }

    @Override
    public Created<Authorisation> decide(Decision decision) {
        caller.actor().mustHave(Grant.PAYMENTS);
        Authorisation known = decision.find(Authorisation.key(id()));
        Authorisation first = known != null ? known : decision.find(keyAsOnceStored());
        if (first != null) {
            if (!first.grant().equals(grant)) {
                throw RepeatedRequests.keyReused("the authorisation " + first.id());
            }
            return new Created<>(first, false);
        }
        Creation.account(decision, "account_id", grant.accountId(), grant.limit());
        Creation.account(decision, "merchant_account_id", grant.merchantAccountId(), grant.limit());
        if (grant.accountId().equals(grant.merchantAccountId())) {
            throw Rejection.invalid("merchant_account_id", "must differ from account_id");
        }
        if (grant.expiresAt() != null && !grant.expiresAt().isAfter(decision.now())) {
            throw Rejection.invalid("expires_at", "must be in the future");
        }
        var given = new Authorisation(id(), 1, grant, decision.now(), null, LocalDate.EPOCH, 0);
        return new Created<>(given.save(decision, "granted", caller.actor(), null), true);
    }

    private String id() {
        return RepeatedRequests.id(caller.actor().name(), caller.idempotencyKey())
                .toString();
    }

    private Key<Authorisation> keyAsOnceStored() {
        String quoted = RepeatedRequests.asOnceStored(caller.idempotencyKey());
        return Authorisation.key(
                RepeatedRequests.id(caller.actor().name(), quoted).toString());
    }
}

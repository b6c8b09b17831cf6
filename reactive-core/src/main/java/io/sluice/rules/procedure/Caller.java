package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Actor;
import org.jspecify.annotations.Nullable;

/** Who asks for a Procedure, from where, and under which idempotency key. */
public record Caller(Actor actor, @Nullable String address, String idempotencyKey) {
    /** A bank, whose own reference stands in for an idempotency key. */
    public static Caller bank(ProcedureKey reference) {
        return new Caller(Actor.SYSTEM, null, reference.scope() + ":" + reference.key());
    }

    Voucher.Source source() {
        return actor.equals(Actor.SYSTEM) ? Voucher.Source.BANK : Voucher.Source.PLATFORM;
    }

    public ProcedureKey key() {
        return ProcedureKey.idempotency(actor.name(), idempotencyKey);
    }
}

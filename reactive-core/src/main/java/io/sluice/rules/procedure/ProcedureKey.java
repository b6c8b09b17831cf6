package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Key;

/** A key that at most one Procedure has within its scope. */
public record ProcedureKey(String key, String scope) implements Key<ProcedureId> {
    public static ProcedureKey idempotency(String caller, String key) {
        return new ProcedureKey(key, "request:" + caller);
    }

    public static ProcedureKey task(String taskId) {
        return new ProcedureKey(taskId, "task");
    }

    /** A deposit's {@code transaction_id}, which is the bank's own reference for it. */
    public static ProcedureKey deposit(String channel, String transactionId) {
        return new ProcedureKey(transactionId, "deposit:" + channel);
    }

    /** The bank's reference for a withdrawal that the customer asked for there. */
    public static ProcedureKey askedAtBank(String channel, String transferRef) {
        return new ProcedureKey(transferRef, "asked:" + channel);
    }

    public static ProcedureKey hold(String applyId) {
        return new ProcedureKey(applyId, "hold");
    }

    public static ProcedureKey split(String orderId, String batchNo) {
        return new ProcedureKey(orderId, "split:" + batchNo);
    }

    /** Only for searching: an order's number, a caller's approval, or the id of what a refund refunds. */
    static ProcedureKey shared(ProcedureId id, String reference) {
        return new ProcedureKey(reference, "about:" + id);
    }

    /** Only for searching: a bank may pay several Procedures under one reference. */
    public static ProcedureKey payment(ProcedureId id, String transferRef) {
        return new ProcedureKey(transferRef, "paid:" + id);
    }
}

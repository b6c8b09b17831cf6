package io.sluice.rules.payments;

import io.sluice.rules.procedure.ProcedureId;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the refunds of one transfer or split come to.
 *
 * @param claimed by all that have not failed
 * @param taken from each payee, by those that are paid or with the provider; empty before the first
 * @param waiting those that wait for the split to be confirmed
 */
public record RefundTally(long claimed, List<Long> taken, List<ProcedureId> waiting) {
    public static final RefundTally NONE = new RefundTally(0, List.of(), List.of());

    public RefundTally claiming(long change) {
        return new RefundTally(claimed + change, taken, waiting);
    }

    /** Adds one refund's parts, or with a sign of -1 takes them off. */
    public RefundTally taking(List<Long> parts, int sign) {
        List<Long> sums = IntStream.range(0, parts.size())
                .mapToObj(index -> (taken.isEmpty() ? 0 : taken.get(index)) + sign * parts.get(index))
                .toList();
        return parts.isEmpty() ? this : new RefundTally(claimed, sums, waiting);
    }

    public RefundTally waitingFor(List<ProcedureId> refunds) {
        return new RefundTally(claimed, taken, refunds);
    }
}

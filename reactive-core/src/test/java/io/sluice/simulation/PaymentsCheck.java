package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.payments.refund.RefundDetails;
import io.sluice.rules.payments.split.Formula;
import io.sluice.rules.payments.split.Split;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.payments.transfer.TransferProgress;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Invariant 5, and what holds, authorisations and splits promise. It goes by the postings, not by the tallies. */
final class PaymentsCheck implements Check {
    private record Party(ProcedureId original, String name) {}

    private final Store store;
    private final Map<Party, Long> gained = new HashMap<>();
    private final Map<Party, Long> left = new HashMap<>();
    private final Map<ProcedureId, Long> claimed = new HashMap<>();
    private final Map<ProcedureId, Long> refunded = new HashMap<>();
    private final Map<String, Long> debited = new HashMap<>();

    PaymentsCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        change.effects(Posting.class).forEach(this::post);
        for (Posting posting : change.effects(Posting.class)) {
            if (store.procedure(posting.procedureId()).terms().details() instanceof TransferDetails hold
                    && !posting.to().bucket()) {
                Violation.unless(
                        hold.expiresAt() == null || change.now().isBefore(hold.expiresAt()),
                        "An expired hold is never captured",
                        posting);
            }
        }
        for (Flow flow : change.effects(Flow.class)) {
            Procedure procedure = store.procedure(flow.procedureId());
            if (flow.from() == flow.to()) {
                continue;
            }
            if (procedure.terms().details() instanceof RefundDetails refund) {
                refundMoved(procedure, refund.original(), flow);
            } else if (procedure.terms().details() instanceof TransferDetails transfer
                    && flow.to() == State.TRANSFER_DONE) {
                transferred(procedure, transfer);
            } else if (flow.to() == State.SPLIT_DONE) {
                long shares = Split.details(procedure.terms()).calculation().lines().stream()
                        .mapToLong(Formula.Line::share)
                        .sum();
                Violation.unless(shares == procedure.terms().amount().minorUnits(), "Shares add up", procedure);
            }
        }
    }

    private void post(Posting posting) {
        Procedure procedure = store.procedure(posting.procedureId());
        ProcedureId original =
                procedure.terms().details() instanceof RefundDetails refund ? refund.original() : procedure.id();
        if (procedure.terms().bizType().businessKeyName() != null
                && procedure.terms().bizType().businessKeyName().equals("order_id")) {
            for (Book book : List.of(posting.from(), posting.to())) {
                var party = new Party(original, book.bucket() ? "" + posting.accountId() : book.name());
                long change = book.equals(posting.to())
                        ? posting.amount().minorUnits()
                        : -posting.amount().minorUnits();
                left.merge(party, change, Long::sum);
                gained.merge(party, original.equals(procedure.id()) ? change : 0, Long::sum);
            }
        }
    }

    private void refundMoved(Procedure refund, ProcedureId originalId, Flow flow) {
        Procedure original = store.get(originalId);
        long amount = refund.terms().amount().minorUnits();
        long moved = original.progress() instanceof TransferProgress transfer && transfer.captured != 0
                ? transfer.captured
                : original.terms().amount().minorUnits();
        boolean failed = flow.to().end() && flow.to() != State.REFUND_DONE;
        long claims = claimed.merge(originalId, flow.from() == null ? amount : failed ? -amount : 0, Long::sum);
        Violation.unless(claims <= moved, "Refunds never add up to more than what they refund", refund, original);
        if (flow.to() != State.REFUND_DONE) {
            return;
        }
        Violation.unless(original.state().status().equals("end_ok"), "A refund waits for its original", refund);
        boolean whole = refunded.merge(originalId, amount, Long::sum) == moved;
        gained.forEach((party, gain) -> {
            long kept = left.get(party);
            Violation.unless(
                    !party.original().equals(originalId)
                            || kept == 0
                            || (!whole && Long.signum(kept) == Long.signum(gain)),
                    "Nobody gives back more than they got, and a full refund returns exactly each share",
                    party,
                    gain,
                    kept);
        });
    }

    private void transferred(Procedure procedure, TransferDetails transfer) {

        Authorisation given =
                transfer.authorisationId() == null ? null : store.get(Authorisation.key(transfer.authorisationId()));
        if (given != null) {
            LocalDate day = TradingDay.dateAt(procedure.voucher().createdAt());
            Object period = switch (given.grant().period()) {
                case DEBIT -> procedure.id();
                case DAY -> day;
                case MONTH -> day.withDayOfMonth(1);
                case TOTAL -> "";
            };
            long total = debited.merge(
                    given.id() + period,
                    gained.get(new Party(procedure.id(), transfer.to().toString())),
                    Long::sum);
            Violation.unless(
                    total <= given.grant().limit().minorUnits(),
                    "Debits stay within their authorisation",
                    procedure,
                    given);
            Violation.unless(
                    transfer.hold() || given.revokedAt() == null, "A revoked authorisation allows nothing", procedure);
        }
    }
}

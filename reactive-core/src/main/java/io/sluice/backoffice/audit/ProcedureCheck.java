package io.sluice.backoffice.audit;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.OutsideFunds;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.FlowRow;
import io.sluice.storage.store.History.Sealed;
import io.sluice.storage.store.PostingRow;
import io.sluice.storage.store.VoucherRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Walks Procedures, Flows and postings side by side, in Procedure order. Each Flow must carry its seal, follow from the
 * one before by a row of the table, and leave the money where its state says.
 */
final class ProcedureCheck {
    /** Only one whose funds are outside has a {@link Procedure#decided decided} state. */
    private record Stored(
            long id,
            VoucherRow voucher,
            String state,
            int version,
            @Nullable String attention,
            @Nullable String reasonCode,
            @Nullable String decided) {}

    /**
     * What open Procedures and holds account for.
     *
     * @param reserved by account: its frozen and in-transit money
     * @param inReview by currency: deposits that lie in suspense until their review ends
     * @param holders the Procedures that account for any frozen or in-transit money
     */
    record Holdings(Map<Long, Balance> reserved, Map<String, Long> inReview, Set<Long> holders) {}

    private final Snapshot snapshot;
    private final KnownSeals seals;
    private final Findings findings;
    private final Holdings holdings = new Holdings(new HashMap<>(), new HashMap<>(), new HashSet<>());
    private final Map<Long, List<Exposure.Withheld>> withheld;
    private long procedureCount;
    private long flowCount;

    ProcedureCheck(Snapshot snapshot, KnownSeals seals, Findings findings) {
        this.snapshot = snapshot;
        this.seals = seals;
        this.findings = findings;
        this.withheld = ExposureCheck.withheld(snapshot);
    }

    void run(Verifier.Meter meter) {
        long total = snapshot.one("SELECT count(*) FROM scoped.procedure", Cells::int8);
        meter.at("Procedures", 0, total);
        try (var procedures = snapshot.rows(
                        """
                                SELECT id, %s, state, version, attention, reason_code,
                                    CASE WHEN progress LIKE '%%"outside":%%' THEN decided_state(state, progress) END
                                FROM scoped.procedure ORDER BY id""".formatted(VoucherRow.COLUMNS.names()),
                        cells -> new Stored(
                                cells.int8(),
                                VoucherRow.read(cells),
                                cells.text(),
                                cells.int4(),
                                cells.optionalText(),
                                cells.optionalText(),
                                cells.optionalText()));
                var flows = snapshot.rows(
                        "SELECT %s, seal FROM scoped.flow ORDER BY procedure_id, version"
                                .formatted(FlowRow.COLUMNS.names()),
                        cells -> new Sealed<>(FlowRow.read(cells), cells.int8()));
                var postings = snapshot.rows(
                        "SELECT %s FROM scoped.posting ORDER BY procedure_id, version, ordinal"
                                .formatted(PostingRow.COLUMNS.names()),
                        PostingRow::read)) {
            while (procedures.peek() != null || flows.peek() != null || postings.peek() != null) {
                long id = Math.min(
                        next(procedures, Stored::id),
                        Math.min(
                                next(flows, flow -> flow.row().procedureId()),
                                next(postings, PostingRow::procedureId)));
                List<Stored> stored = procedures.takeWhile(procedure -> procedure.id() == id);
                var ownFlows = flows.takeWhile(flow -> flow.row().procedureId() == id);
                var ownPostings = postings.takeWhile(posting -> posting.procedureId() == id);
                flowCount += ownFlows.size();
                if (stored.isEmpty()) {
                    if (ownFlows.isEmpty() && ownPostings.stream().allMatch(this::leftByArchive)) {
                        continue;
                    }
                    findings.add("Procedure %d is missing, though it has %d Flows and %d postings"
                            .formatted(id, ownFlows.size(), ownPostings.size()));
                } else {
                    checkSeals(stored.get(0), ownFlows, ownPostings);
                    checkPath(stored.get(0), ownFlows, ownPostings);
                    meter.at("Procedures", ++procedureCount, total);
                }
            }
        }
    }

    Holdings holdings() {
        return holdings;
    }

    long procedures() {
        return procedureCount;
    }

    long flows() {
        return flowCount;
    }

    /** The archive leaves the postings that give accounts' past balances, and its own seal covers them. */
    private boolean leftByArchive(PostingRow posting) {
        return snapshot.archived(Part.BATCHES, posting.batchId());
    }

    private static <T> long next(BulkSession.Rows<T> rows, ToLongFunction<T> id) {
        T row = rows.peek();
        return row == null ? Long.MAX_VALUE : id.applyAsLong(row);
    }

    private void checkSeals(Stored stored, List<Sealed<FlowRow>> flows, List<PostingRow> postings) {
        int covered = 0;
        for (Sealed<FlowRow> flow : flows) {
            int version = flow.row().version();
            List<PostingRow> own = ofVersion(postings, version);
            covered += own.size();
            VoucherRow voucher = version == 1 ? stored.voucher() : null;
            if (!seals.anyFits(key -> key.flow(flow.row(), own, voucher) == flow.seal())) {
                String what = version == 1 ? "its voucher" : "one of its postings";
                findings.add("Procedure %d: Flow %d, or %s, was changed, added or removed: its seal does not match"
                        .formatted(stored.id(), version, what));
            }
        }
        if (covered != postings.size()) {
            findings.add("Procedure %d has a posting that belongs to no Flow".formatted(stored.id()));
        }
    }

    private void checkPath(Stored stored, List<Sealed<FlowRow>> flows, List<PostingRow> postings) {
        Terms terms;
        try {
            terms = stored.voucher().voucher().terms();
        } catch (RuntimeException e) {
            findings.add("Procedure %d: its voucher cannot be read".formatted(stored.id()));
            return;
        }
        String fault = pathFault(stored, terms, flows, postings);
        if (fault != null) {
            findings.add("Procedure " + stored.id() + ": " + fault);
        }
        // The reason is what makes a payout due again, and a refund count for nothing.
        String sealed =
                flows.isEmpty() ? null : flows.get(flows.size() - 1).row().reasonCode();
        if (fault == null && !Objects.equals(stored.reasonCode(), sealed)) {
            findings.add("Procedure " + stored.id() + ": "
                    + SealedLine.difference("reason_code", stored.reasonCode(), sealed));
        }
        account(stored, postings);
    }

    private @Nullable String pathFault(
            Stored stored, Terms terms, List<Sealed<FlowRow>> flows, List<PostingRow> postings) {
        Lifecycle lifecycle = terms.lifecycle();
        var position = new Position(terms.accountId());
        State state = null;
        int version = 0;
        long batch = 0;
        for (Sealed<FlowRow> sealed : flows) {
            FlowRow flow = sealed.row();
            if (flow.version() != ++version) {
                return "Flow " + version + " is missing";
            }
            if (flow.batchId() < batch) {
                return "Flow %d is in an earlier batch than the Flow before it".formatted(version);
            }
            batch = flow.batchId();
            State next = State.find(flow.toState()).orElse(null);
            boolean follows = Objects.equals(flow.fromState(), state == null ? null : state.label());
            if (next == null
                    || !follows
                    || !(state == null
                            ? next == lifecycle.initial()
                            : next == state || lifecycle.connects(state, next))) {
                return "Flow %d, from %s to %s, is not a legal next step"
                        .formatted(version, flow.fromState(), flow.toState());
            }
            state = next;
            for (PostingRow posting : ofVersion(postings, version)) {
                if (stored.decided() != null
                        && List.of(posting.fromBook(), posting.toBook()).contains(Book.OUTSIDE.name())) {
                    // FundsCheck holds these to the steps.
                    continue;
                }
                position.post(
                        posting.accountId(),
                        new Book(posting.fromBook()),
                        new Book(posting.toBook()),
                        posting.amount());
            }
            for (Exposure.Withheld part : withheld.getOrDefault(stored.id(), List.of())) {
                if (part.version() == version) {
                    position.move(Book.bank(requireNonNull(terms.channel())), part.book(), part.minorUnits());
                }
            }
            if (!(stored.decided() == null
                    ? lifecycle.fits(terms, state, position)
                    : OutsideFunds.fits(terms, state, position))) {
                return "its postings up to Flow %d come to %s, which does not fit %s"
                        .formatted(version, position, state.label());
            }
        }
        if (version < stored.version()) {
            return "Flow " + (version + 1) + " is missing";
        }
        if (stored.decided() != null
                && State.find(stored.decided())
                        .filter(end -> lifecycle.fits(terms, end, position))
                        .isEmpty()) {
            return "its postings come to %s, which does not fit %s".formatted(position, stored.decided());
        }
        boolean agrees = state != null
                && version == stored.version()
                && state.label().equals(stored.state())
                && Objects.equals(flows.get(version - 1).row().attention(), stored.attention());
        return agrees
                ? null
                : "it stands at version %d in %s, which is not where its Flows end"
                        .formatted(stored.version(), stored.state());
    }

    private void account(Stored stored, List<PostingRow> postings) {
        long frozen = 0;
        long inTransit = 0;
        for (PostingRow posting : postings) {
            Balance change =
                    Balance.ZERO.moved(new Book(posting.fromBook()), new Book(posting.toBook()), posting.amount());
            frozen += change.frozen();
            inTransit += change.inTransit();
            if (change.frozen() != 0 || change.inTransit() != 0) {
                holdings.reserved().compute(posting.accountId(), (id, before) -> {
                    Balance sum = before == null ? Balance.ZERO : before;
                    var after = new Balance(0, sum.frozen() + change.frozen(), sum.inTransit() + change.inTransit());
                    return after.equals(Balance.ZERO) ? null : after;
                });
            }
        }
        if (frozen != 0 || inTransit != 0) {
            holdings.holders().add(stored.id());
        }
        VoucherRow voucher = stored.voucher();
        if (voucher.bizType().equals(Wire.name(BizType.CASH_DEPOSIT))
                && stored.state().equals(State.MANUAL_CONFIRM.label())) {
            holdings.inReview().merge(voucher.ccy(), voucher.amount(), Long::sum);
        }
    }

    private static List<PostingRow> ofVersion(List<PostingRow> postings, int version) {
        List<PostingRow> own = new ArrayList<>(2);
        for (PostingRow posting : postings) {
            if (posting.version() == version) {
                own.add(posting);
            }
        }
        return own;
    }
}

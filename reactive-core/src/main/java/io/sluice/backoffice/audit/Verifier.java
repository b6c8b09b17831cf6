package io.sluice.backoffice.audit;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks one database: its ledger, its Procedures' paths, its audit chain, and that no work has been dropped. */
public final class Verifier {
    /** Hears how far a check has come. */
    public interface Meter {
        void at(String stage, long done, long total);
    }

    /**
     * What a check found.
     *
     * @param findings the first of them, each naming its records
     * @param findingCount all of them
     * @param head the chain's head in the snapshot that was checked
     */
    public record Report(long procedures, long flows, List<String> findings, long findingCount, FeedHead head) {
        public boolean clean() {
            return findingCount == 0;
        }
    }

    record Checked(Report report, ProcedureCheck.Holdings holdings) {}

    private Verifier() {}

    /** An earlier export of the head, if there is one, must still be part of the chain. */
    public static Report check(DatabaseAddress address, Secret auditKey, @Nullable FeedHead exported, Meter meter) {
        try (var session = new BulkSession(address)) {
            session.beginReading();
            return check(session, auditKey, exported, meter);
        }
    }

    /** The same, in a transaction that the caller has begun. */
    public static Report check(BulkSession session, Secret auditKey, @Nullable FeedHead exported, Meter meter) {
        var findings = new Findings();
        return check(Snapshot.whole(session, auditKey, findings), auditKey, findings, exported, meter)
                .report();
    }

    static Checked check(
            Snapshot snapshot, Secret auditKey, Findings findings, @Nullable FeedHead exported, Meter meter) {
        var seals = new KnownSeals(auditKey);
        var procedures = new ProcedureCheck(snapshot, seals, findings);
        procedures.run(meter);
        new LedgerCheck(snapshot, findings).run(procedures.holdings(), meter);
        RefundCheck.run(snapshot, findings);
        RestrictionsCheck.run(snapshot, findings);
        new TermsCheck(snapshot, auditKey, findings).run();
        new SettingsCheck(snapshot, findings).run();
        ReviewBasisCheck.run(snapshot, findings);
        ProgressCheck.run(snapshot, findings);
        ExposureCheck.run(snapshot, findings);
        LostPaymentCheck.run(snapshot, findings);
        DepositCheck.run(snapshot, findings);
        SentFileCheck.run(snapshot, findings);
        FundsCheck.run(snapshot, findings);
        PayoutCheck.run(snapshot, findings);
        ArchiveCheck.run(snapshot, auditKey, findings, meter);
        snapshot.each(BankMoveCheck.FAULTS, cells -> findings.add(cells.text()));
        long mark = snapshot.one(DayTurnover.MARK, Cells::int8);
        snapshot.each(DayTurnover.faults(Sums.of(snapshot).turnover(), mark), cells -> findings.add(cells.text()));
        FeedHead head = new ChainCheck(snapshot, seals, findings).run(exported, meter);
        snapshot.each(
                UNATTENDED,
                cells -> findings.add("Procedure %d is in %s with no job, review or case to move it on"
                        .formatted(cells.int8(), cells.text())));
        return new Checked(
                new Report(procedures.procedures(), procedures.flows(), findings.first(), findings.count(), head),
                procedures.holdings());
    }

    /** Open Procedures that nothing will ever move. A return to a payer is in an operator's queue by its state. */
    public static final String UNATTENDED = """
            SELECT id, state FROM procedure
            WHERE state NOT LIKE 'end\\_ok/%' AND (state >= 'new/' AND state < 'pending0')
              AND NOT (biz_type = 'return_to_payer' AND state = 'pending/transfer_manual')
              AND NOT EXISTS (SELECT FROM job WHERE subject = 'procedure:' || procedure.id)
              AND NOT EXISTS (SELECT FROM review WHERE procedure_id = procedure.id
                                                   AND review.state IN ('PENDING', 'ASSIGNED', 'ESCALATED'))
              AND NOT EXISTS (SELECT FROM operations_case WHERE procedure_id = procedure.id AND open)""";
}

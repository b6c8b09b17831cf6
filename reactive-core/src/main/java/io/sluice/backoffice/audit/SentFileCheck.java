package io.sluice.backoffice.audit;

/** A payment file whose record says that it is still to be sent would be uploaded, so its sealed history must agree. */
final class SentFileCheck {
    private static final String SENT_ALREADY = """
            SELECT DISTINCT subject_id FROM document
            JOIN audit_entry ON topic = 'payment_file' AND subject_id = substr(document.id, length(kind) + 2)
            WHERE kind = 'file_progress' AND due_at IS NOT NULL AND action IN ('sent', 'assumed_sent', 'reported', 'downloaded')""";

    private SentFileCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(
                SENT_ALREADY,
                cells -> findings.add("Payment file " + cells.text()
                        + " waits to be sent, and its sealed history says that it has been"));
    }
}

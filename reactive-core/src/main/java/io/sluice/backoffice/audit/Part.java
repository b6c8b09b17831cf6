package io.sluice.backoffice.audit;

/** A part of history that grows, and so is checked a slice at a time, in the order of one key. */
public enum Part {
    /** {@link Slice} measures this by what the batches hold, */
    CHAIN("batch", "position", "true", 1),
    /** and takes the postings of the same batches. */
    BATCHES("batch", "id", "mac IS NOT NULL", 1),
    PROCEDURES("procedure", "id", "true", 1),
    ENTRIES("audit_entry", "batch_id", "true", 1),
    REVIEWS("review", "number", "true", 5),
    CASES("operations_case", "number", "true", 5),
    LINE_EXPOSURES("exposure", "line_id", "procedure_id = 0", 5),
    NOTICES("document", "number", "kind = 'deposit_notice'", 5),
    PAYMENT_FILES("payment_file", "number", "true", 100),
    PAYOUTS("document", "number", "kind = 'payout'", 100),
    MERCHANTS("document", "number", "kind = 'schedule'", 1000);

    final String key;
    final String rows;

    /** About how many Procedures can be checked in the time that one of these takes. */
    final int weight;

    Part(String table, String key, String condition, int weight) {
        this.key = key;
        this.rows = table + " WHERE " + condition;
        this.weight = weight;
    }
}

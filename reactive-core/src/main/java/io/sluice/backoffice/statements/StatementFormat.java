package io.sluice.backoffice.statements;

/** The kinds of file in which a bank tells of its bookings. */
public enum StatementFormat {
    TABLE,
    MT940,
    MT942,
    /** The advice of one credit, or as MT900 of one debit. */
    MT910,
    CAMT052,
    CAMT053,
    CAMT054;

    /** Such a report proves nothing by leaving something out. */
    public boolean intraday() {
        return this != TABLE && this != MT940 && this != CAMT053;
    }

    /** Its references have at most 16 characters. */
    public boolean swift() {
        return this == MT940 || this == MT942 || this == MT910;
    }
}

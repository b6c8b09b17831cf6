package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.StoredJson;
import io.sluice.storage.vault.NumberVault;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps what one file says of each credit that has no Procedure, within the transaction that takes the file. */
record CreditSightings(BulkSession session, NumberVault vault, Reconciliation.Request request) {
    private static final int AT_ONCE = 2000;

    /** Before the repeats are taken out, and with the ids that the new lines will get. */
    private static final String SAID = """
        CREATE TEMP TABLE said ON COMMIT DROP AS
        SELECT ordinal, amount, ccy, counterparty, reference, bank_reference, coalesce(plain_narrative, narrative) AS narrative
        FROM found WHERE procedure_id IS NULL AND amount > 0""";

    private static final String NUMBER = """
        UPDATE found SET id = numbered.id
        FROM (SELECT ordinal, nextval('statement_line_id_seq') AS id
              FROM (SELECT ordinal FROM found WHERE id IS NULL AND twin_id IS NULL AND procedure_id IS NULL ORDER BY 1) new) numbered
        WHERE found.ordinal = numbered.ordinal""";

    /** A repeat that may have been paired with a like line, and not with its own, would lend that one the wrong payer. */
    private static final String OF_LINES = """
        SELECT line_id, amount, ccy, counterparty, reference, bank_reference, narrative
        FROM said JOIN (
            SELECT ordinal, id AS line_id FROM found WHERE id IS NOT NULL AND ordinal NOT IN (SELECT ordinal FROM pair)
            UNION ALL SELECT ordinal, line_id FROM pair WHERE whole AND (certain OR verdict = 'IDENTICAL')) lines USING (ordinal)""";

    /**
     * It names its line and its money, so that nobody without the key can make one up or move it to another line.
     *
     * @param narrative with the payer's account and bank, as {@link LineText} joins them
     */
    record Said(
            long line,
            String channel,
            Money amount,
            boolean trusted,
            @Nullable String payer,
            @Nullable String reference,
            @Nullable String bankReference,
            @Nullable String narrative) {}

    void copyLines() {
        session.execute(SAID);
    }

    /** Once the repeats are known, and before the new lines are stored. */
    void keep(long reconciliation) {
        session.execute(NUMBER);
        List<Said> page = new ArrayList<>();
        session.each(OF_LINES, cells -> {
            page.add(new Said(
                    cells.int8(),
                    request.channel(),
                    new Money(cells.int8(), Currency.of(cells.text())),
                    request.trusted(),
                    cells.optionalText(),
                    cells.optionalText(),
                    cells.optionalText(),
                    cells.optionalText()));
            if (page.size() == AT_ONCE) {
                store(page, reconciliation);
            }
        });
        store(page, reconciliation);
    }

    private void store(List<Said> page, long reconciliation) {
        try (BulkSession.Copy copy = session.copyInto("credit_sighting")) {
            page.forEach(one -> copy.row(one.line(), reconciliation, vault.encrypt(StoredJson.write(one))));
        }
        page.clear();
    }
}

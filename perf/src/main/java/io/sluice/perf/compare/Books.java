package io.sluice.perf.compare;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.database.DatabaseAddress;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.procedure.State;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.AccountTable;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a database against the orders that were given. Each check throws if it fails. */
record Books(DatabaseAddress database, Clientele clientele, Orders orders) {
    private static final List<String> ROWS_OF_A_PROCEDURE = List.of("procedure_key", "flow", "posting", "bank_message");

    /** Every order ended well and left as many rows as the model, no job is left, and every balance is exact. */
    void checkRows() throws SQLException {
        long model = clientele.model().value();
        try (Connection connection = database.connect()) {
            String procedures = "procedure WHERE id > " + model;
            mustEqual("Procedures", orders.count(), count(connection, procedures));
            mustEqual(
                    "Finished Procedures",
                    orders.count(),
                    count(connection, procedures + " AND state = '" + State.TRANSFER_DONE.label() + "'"));
            for (String table : ROWS_OF_A_PROCEDURE) {
                long each = count(connection, table + " WHERE procedure_id = " + model);
                mustEqual(
                        "Rows of " + table,
                        each * orders.count(),
                        count(connection, table + " WHERE procedure_id > " + model));
            }
            mustEqual("Jobs left", 0L, count(connection, "job WHERE subject LIKE 'procedure:%'"));
            checkBalances(connection);
        }
    }

    /** What {@code sluice verify} checks: the ledger, every path and every seal. */
    void verify() {
        Verifier.Report report = Verifier.check(database, clientele.keys().audit(), null, (stage, done, total) -> {});
        mustEqual("Findings", List.of(), report.findings().stream().limit(5).toList());
    }

    void checkBank(Payments paid) {
        mustEqual("The bank's book", Payments.owedFor(orders), paid);
    }

    private void checkBalances(Connection connection) throws SQLException {
        Map<AccountId, Balance> stored = new HashMap<>();
        try (PreparedStatement query = connection.prepareStatement(AccountTable.SELECT);
                ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                Account account = AccountTable.read(Cells.of(rows));
                stored.put(account.id(), account.balance());
            }
        }
        for (int customer = 0; customer < clientele.customers().size(); customer++) {
            AccountId account = clientele.customers().get(customer).account();
            long left = Clientele.OPENING_DEPOSIT.minorUnits() - orders.minorUnitsOf(customer);
            mustEqual("The balance of account " + account, new Balance(left, 0, 0), stored.get(account));
        }
    }

    private static long count(Connection connection, String from) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement("SELECT count(*) FROM " + from);
                ResultSet row = query.executeQuery()) {
            row.next();
            return row.getLong(1);
        }
    }

    private static void mustEqual(String what, Object expected, @Nullable Object found) {
        if (!expected.equals(found)) {
            throw new IllegalStateException("%s: expected %s, found %s".formatted(what, expected, found));
        }
    }
}

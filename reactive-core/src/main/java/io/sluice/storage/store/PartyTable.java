package io.sluice.storage.store;

import io.sluice.rules.procedure.Party;
import io.sluice.storage.sql.Columns;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table {@code procedure_party}. */
public final class PartyTable {
    /** Two arrays for a row of {@code procedure}: its other accounts, and their users. Deposits and withdrawals have neither. */
    public static final String OF_PROCEDURE = """
            SELECT array_agg(account.id::text ORDER BY account.id) AS account_ids, array_agg(DISTINCT account.user_id) AS user_ids
            FROM procedure_party party JOIN account ON account.id = party.account_id
            WHERE party.procedure_id = procedure.id AND procedure.biz_type NOT IN ('cash_withdraw', 'cash_deposit')""";

    private static final Columns<Party> COLUMNS = new Columns<Party>()
            .int8("account_id", party -> party.accountId().value())
            .int8("procedure_id", party -> party.procedureId().value());
    private static final String INSERT = COLUMNS.insertInto("procedure_party");

    private PartyTable() {}

    static void insert(List<Write> writes, List<Party> parties) {
        Write.add(writes, INSERT, COLUMNS, parties);
    }

    /**
     * Conditions that share no row, and together find every Procedure that one of these accounts is in. With few accounts,
     * each of them follows an index in order.
     */
    static List<String> conditions(List<Long> accounts, int mostParts) {
        String list = accounts.stream().map(String::valueOf).collect(Collectors.joining(", ", "(", ")"));
        Stream<String> own = accounts.size() <= mostParts
                ? accounts.stream().map(id -> "account_id = " + id)
                : Stream.of("account_id IN " + list);
        String others =
                "id IN (SELECT procedure_id FROM procedure_party WHERE account_id IN %1$s) AND coalesce(account_id, 0) NOT IN %1$s";
        return Stream.concat(own, Stream.of(others.formatted(list))).toList();
    }
}

package io.sluice.backoffice.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import io.sluice.rules.cash.opening.ProposeImport;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.StoredJson;
import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Takes an import's rows as they are read, checks them against each other and the books, and keeps them for approval. It blocks. */
public final class ImportStaging implements AutoCloseable {
    private static final int MAX_PROBLEMS = 100_000;
    private static final int MAX_IGNORED = 50;

    private static final String TABLE = """
            CREATE TEMP TABLE staged (line integer, stage integer, place text, kind text, key text COLLATE "C", scope text COLLATE "C",
                trade_acc_id text COLLATE "C", market text COLLATE "C", ccy text COLLATE "C", user_id text COLLATE "C",
                amount bigint, details text, body text) ON COMMIT DROP""";

    private static final String CONFLICTS = """
            SELECT line, place || ': it is the same ' || replace(kind, '_', ' ') || ' as in ' || lower(first_place) || '.'
            FROM (SELECT line, place, kind, first_value(line) OVER alike AS first_line, first_value(place) OVER alike AS first_place
                  FROM staged WHERE kind <> 'key' WINDOW alike AS (PARTITION BY key, scope ORDER BY line)) ranked
            WHERE line <> first_line
            UNION ALL
            SELECT line, place || ', column user_id: this account already belongs to another user.'
            FROM staged JOIN account USING (trade_acc_id, market, ccy) WHERE kind = 'account' AND staged.user_id <> account.user_id
            UNION ALL
            SELECT line, place || ': this account is already in Sluice, with a lower credit limit or not suspended. Change it there first.'
            FROM staged JOIN account USING (trade_acc_id, market, ccy), LATERAL (SELECT body::json -> 'profile' AS profile) file
            WHERE kind = 'account' AND NOT EXISTS (SELECT FROM procedure_key WHERE (key, scope) = (staged.key, staged.scope))
                AND ((profile ->> 'credit_limit')::bigint > credit_limit OR (profile ->> 'suspended')::boolean > suspended)
            UNION ALL
            SELECT line, place || ', column funds: this account is already in Sluice, and where its funds are cannot change.'
            FROM staged JOIN account USING (trade_acc_id, market, ccy)
            WHERE kind = 'account' AND (body::json #>> '{profile,outside_funds}')::boolean <> outside_funds
            UNION ALL
            SELECT line, place || ': this account has its funds outside, so its holds belong in the asset system.'
            FROM staged JOIN (
                SELECT trade_acc_id, market, ccy FROM account WHERE outside_funds
                UNION SELECT trade_acc_id, market, ccy FROM staged WHERE kind = 'account' AND body LIKE '%"outside_funds":true%') outside
                USING (trade_acc_id, market, ccy)
            WHERE kind = 'hold'
            UNION ALL
            SELECT line, place || ', column trade_acc_id: no such account is in Sluice, or in a good row of this file.'
            FROM staged hold WHERE kind = 'hold'
                AND NOT EXISTS (SELECT FROM account WHERE (trade_acc_id, market, ccy) = (hold.trade_acc_id, hold.market, hold.ccy))
                AND NOT EXISTS (SELECT FROM staged WHERE kind = 'account' AND (trade_acc_id, market, ccy) = (hold.trade_acc_id, hold.market, hold.ccy))
            UNION ALL
            SELECT line, place || CASE kind WHEN 'hold' THEN ', column apply_id: Procedure ' || id || ' has it, with other content.'
                ELSE ', column balance: Procedure ' || id || ' has already brought in another opening balance.' END
            FROM staged JOIN procedure_key USING (key, scope) JOIN procedure ON id = procedure_id
            WHERE kind <> 'key' AND (staged.amount, staged.ccy, staged.details, staged.trade_acc_id, staged.market)
                IS DISTINCT FROM (procedure.amount, procedure.ccy, procedure.details, procedure.trade_acc_id, procedure.market)
            ORDER BY 1""";

    private record BadRow(int line, String text) {}

    private final Engine engine;
    private final Database database;
    private final BulkSession session;
    private final BulkSession.Copy copy;
    private final SortedMap<String, Long> counts = new TreeMap<>();
    private final Map<String, BigDecimal> totals = new HashMap<>();
    private final Set<String> ignored = new TreeSet<>();
    private final List<BadRow> problems = new ArrayList<>();
    private int line;

    public ImportStaging(Engine engine, Database database) {
        this.engine = engine;
        this.database = database;
        session = new BulkSession(database.address());
        // One at a time, so that a file that is sent twice at once is still one import.
        session.execute("SELECT pg_advisory_lock(hashtext('import'), 0)");
        session.begin();
        session.execute(TABLE);
        copy = session.copyInto("staged");
    }

    @SuppressWarnings("EnumOrdinal") // The kinds are declared in the order in which they are applied.
    public void add(String place, ImportRow row) {
        String kind = Wire.name(row.kind());
        counts.merge(kind, 1L, Long::sum);
        ImportRow.Funded funded = row instanceof ImportRow.Funded money ? money : null;
        Account.Identity account = funded == null ? null : funded.identity();
        if (funded != null) {
            // Debts are totalled apart, so that one cannot hide a balance from whoever approves.
            total(funded.details().book() + (funded.amount().minorUnits() < 0 ? " below zero" : ""), funded.amount());
        }
        if (row instanceof ImportRow.NewAccount opened && opened.profile().creditLimit() > 0) {
            total(
                    "credit_limit",
                    new Money(opened.profile().creditLimit(), opened.amount().ccy()));
        }
        copy.row(
                ++line,
                row.kind().ordinal(),
                place,
                kind,
                row.key().key(),
                row.key().scope(),
                account == null ? null : account.tradeAccId(),
                account == null ? null : account.market().name(),
                funded == null ? null : funded.amount().ccy(),
                row instanceof ImportRow.NewAccount opened ? opened.profile().userId() : null,
                funded == null ? null : Math.abs(funded.amount().minorUnits()),
                funded == null ? null : StoredJson.write(funded.details()),
                StoredJson.write(row));
    }

    /** Notes a bad row, in words that name it. */
    public void refuse(String problem) {
        note(++line, problem);
    }

    public void ignore(Stream<String> parts) {
        parts.limit(Math.max(0, MAX_IGNORED - ignored.size())).forEach(ignored::add);
    }

    /** Ends the reading, and returns what is wrong, in the file's order. */
    public List<String> problems() {
        copy.close();
        session.execute("ANALYZE staged (kind, key, scope, trade_acc_id, market, ccy)");
        session.each(CONFLICTS, cells -> note(cells.int4(), cells.text()));
        if (line == 0) {
            note(0, "The file has a header and no rows.");
        }
        return problems.stream()
                .sorted(Comparator.comparing(BadRow::line))
                .map(BadRow::text)
                .toList();
    }

    public ImportSummary summary() {
        SortedMap<String, String> sums = new TreeMap<>();
        totals.forEach((name, sum) -> sums.put(name, sum.toPlainString()));
        return new ImportSummary(counts, sums, List.copyOf(ignored));
    }

    /** Keeps the rows and asks for their approval. The same rows again are the same import, unless it was turned down or failed. */
    public Created<Long> propose(Actor requester) {
        String digest = digest(session, "SELECT body FROM staged ORDER BY stage, line");
        for (long earlier : session.list("SELECT id FROM firm_import WHERE digest = ?", Cells::int8, digest)) {
            Import found = ImportTable.find(database.readers(), earlier).block();
            if (found != null && found.state() != Import.Stage.REJECTED && found.state() != Import.Stage.FAILED) {
                return new Created<>(earlier, false);
            }
        }
        long id = session.one(
                "INSERT INTO firm_import (rows, digest, summary) VALUES (?, ?, ?) RETURNING id",
                Cells::int8,
                line,
                digest,
                StoredJson.write(summary()));
        session.execute("""
                INSERT INTO import_row (import_id, ordinal, place, kind, body)
                SELECT ?, row_number() OVER (ORDER BY stage, line), place, kind, body FROM staged""", id);
        session.commit();
        engine.submit(new ProposeImport(id, digest, summary().facts(), requester.name()))
                .block();
        return new Created<>(id, true);
    }

    static String digest(BulkSession session, String bodies, Object... values) {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            session.each(bodies, cells -> digest.update(cells.text().getBytes(UTF_8)), values);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private void total(String what, Money amount) {
        totals.merge(what + " " + amount.ccy(), new BigDecimal(amount.decimal()), BigDecimal::add);
    }

    private void note(int at, String problem) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add(new BadRow(at, problem));
        } else if (problems.size() == MAX_PROBLEMS) {
            problems.add(new BadRow(Integer.MAX_VALUE, "More rows are bad than these 100,000."));
        }
    }

    @Override
    public void close() {
        session.close();
    }
}

package io.sluice.backoffice.archive;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.keys.Secret;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.Block;
import io.sluice.storage.archive.BlockFormat;
import io.sluice.storage.archive.CarriedPostings;
import io.sluice.storage.archive.ProcedureRows;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Writes a period's file and its rows in {@code archive}, within the caller's snapshot. It removes nothing. */
record ArchiveWriter(BulkSession snapshot, Secret auditKey, Path folder, Verifier.Meter meter) {
    private static final int PROCEDURES_IN_BLOCK = 512;

    /** A journal may have a thousand legs. */
    private static final int CHARACTERS_IN_BLOCK = 4_000_000;

    private static final String MEMBERS = """
            CREATE TEMP TABLE member AS
            SELECT procedure_id AS id FROM flow_run WHERE batch_id > %d AND batch_id <= %d UNION SELECT id FROM outdated;
            ANALYZE member""";

    private static final String FIRST_DAY = """
            SELECT (min(created_at) AT TIME ZONE INTERVAL '8 hours')::date FROM flow_run
            WHERE procedure_id IN (SELECT id FROM member) AND batch_id > ? AND batch_id <= ?""";

    private static final String ROWS =
            "SELECT %2$s, to_json(stored)::text FROM %1$s stored WHERE %2$s IN (SELECT id FROM member) ORDER BY %2$s%3$s";

    private static final Map<String, String> ORDER = Map.of(
            "flow_run", ", version",
            "posting", ", batch_id, ordinal",
            "bank_message", ", revision",
            "funds_step", ", number, outcome");

    private record Row(long procedureId, String json) {}

    /** The table {@code outdated} names more Procedures to take in. When this returns, the file is on the disk. */
    Archive write(int number, Period period) throws IOException {
        long lastBatch = period.end().batchId();
        snapshot.execute(MEMBERS.formatted(period.afterBatch(), lastBatch));
        long procedures = snapshot.one("SELECT count(*) FROM member", Cells::int8);
        LocalDate firstDay =
                snapshot.one(FIRST_DAY, cells -> cells.value(LocalDate.class), period.afterBatch(), lastBatch);
        // A restored copy of the database may archive the same days again, and must not replace this one's file.
        String name = period.lastDay() + "-" + UUID.randomUUID().toString().substring(0, 8);
        Path path = Archive.file(folder, name);
        var groupReads = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("r--r-----"));
        try (FileChannel file = FileChannel.open(path, Set.of(CREATE_NEW, WRITE), groupReads);
                FileChannel directory = FileChannel.open(folder)) {
            copy(number, name, procedures, Channels.newOutputStream(file));
            file.force(true);
            directory.force(true);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(path);
            throw e;
        }
        snapshot.execute("DROP TABLE member; TRUNCATE outdated");
        var archive = new Archive(
                number,
                name,
                firstDay.isAfter(period.lastDay()) ? period.lastDay() : firstDay,
                period.lastDay(),
                lastBatch,
                period.end().position(),
                procedures,
                Files.size(path),
                CarriedPostings.digest(snapshot, period.afterBatch(), lastBatch),
                false);
        archive.insert(snapshot, auditKey);
        return archive;
    }

    /** Walks the tables side by side, in the order of their Procedures. */
    private void copy(int number, String name, long total, OutputStream file) throws IOException {
        Map<String, BulkSession.Rows<Row>> tables = new LinkedHashMap<>();
        for (String table : ProcedureRows.TABLES) {
            String sql = ROWS.formatted(table, ProcedureRows.idColumn(table), ORDER.getOrDefault(table, ""));
            tables.put(table, snapshot.rows(sql, cells -> new Row(cells.int8(), cells.text())));
        }
        long start = 0;
        long done = 0;
        for (List<ProcedureRows> block = next(tables); !block.isEmpty(); block = next(tables)) {
            byte[] bytes = BlockFormat.write(block);
            file.write(bytes);
            long[] ids = block.stream().mapToLong(ProcedureRows::id).toArray();
            Block.insert(snapshot, auditKey, number, name, start, ids, bytes);
            start += bytes.length;
            done += ids.length;
            meter.at("Writing", done, total);
        }
        tables.values().forEach(BulkSession.Rows::close);
    }

    private static List<ProcedureRows> next(Map<String, BulkSession.Rows<Row>> tables) {
        BulkSession.Rows<Row> procedures = tables.values().iterator().next();
        List<ProcedureRows> block = new ArrayList<>();
        long characters = 0;
        for (Row first = procedures.peek();
                first != null && block.size() < PROCEDURES_IN_BLOCK && characters < CHARACTERS_IN_BLOCK;
                first = procedures.peek()) {
            var one = new ProcedureRows(first.procedureId());
            for (var table : tables.entrySet()) {
                for (Row row : table.getValue().takeWhile(own -> own.procedureId() == one.id())) {
                    one.in(table.getKey()).add(ProcedureRows.row(row.json()));
                    characters += row.json().length();
                }
            }
            block.add(one);
        }
        return block;
    }
}

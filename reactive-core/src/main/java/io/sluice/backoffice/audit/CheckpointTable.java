package io.sluice.backoffice.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.StoredJson;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Stores checkpoints under the audit key, and gives out only those whose seal fits. */
public final class CheckpointTable {
    static final String NIGHTLY = "nightly";
    static final String EDGE = "edge";

    private static final String SELECT =
            "SELECT id::text, kind, body, digest, seal, doubted FROM checkpoint WHERE kind = ";

    /** The columns are named, so that a later migration can add one and leave the digests as they are. */
    private static final List<Rows> ROWS = List.of(
            new Rows("checkpoint_balance", "account_id, ccy, available, frozen, in_transit"),
            new Rows("checkpoint_turnover", "day, ccy, from_book, to_book, amount"),
            new Rows("checkpoint_debit", "authorisation_id, day, amount"),
            new Rows("checkpoint_merchant", "account_id, last_payout, sales_through, refunds_through, disputed"),
            new Rows("checkpoint_procedure", "procedure_id, has_final_word, doubt_since, payment_file"));

    private record Rows(String table, String columns) {}

    /**
     * A checkpoint whose seal fits.
     *
     * @param doubted a check has failed since it was made
     */
    public record Stored(Checkpoint checkpoint, boolean doubted) {}

    private record Row(String id, String kind, String body, String digest, String seal, boolean doubted) {
        static Row read(Cells cells) {
            return new Row(cells.text(), cells.text(), cells.text(), cells.text(), cells.text(), cells.bool());
        }

        String sealUnder(Secret key) {
            return HexFormat.of()
                    .formatHex(key.derive("checkpoint")
                            .hmac(String.join(" ", id, kind, digest, body).getBytes(UTF_8)));
        }

        boolean fits(Secret keys) {
            return keys.withOthers().stream().anyMatch(key -> sealUnder(key).equals(seal));
        }

        Stored stored() {
            return new Stored(StoredJson.read(body, Checkpoint.class), doubted);
        }
    }

    private static final Comparator<Stored> BY_AGE = Comparator.comparingLong(
                    (Stored stored) -> stored.checkpoint().head().position())
            .thenComparing(stored -> stored.checkpoint().madeAt());

    private CheckpointTable() {}

    /** The last nightly one, if there is one, for people to see. Its sums are not read. */
    public static Mono<Stored> last(Statements database, Secret auditKey) {
        return database.query(SELECT + "$1", Cells.reading(Row::read), NIGHTLY)
                .flatMap(rows -> Mono.justOrEmpty(rows.stream()
                        .filter(row -> row.fits(auditKey))
                        .map(Row::stored)
                        .max(BY_AGE)));
    }

    /** The newest of a kind that is as it was sealed. {@code forged} is given the id of each that is not. */
    static @Nullable Stored read(BulkSession session, Secret auditKey, String kind, Consumer<UUID> forged) {
        Stored newest = null;
        for (Row row : session.list(SELECT + "?", Row::read, kind)) {
            UUID id = UUID.fromString(row.id());
            if (!row.fits(auditKey) || !row.digest().equals(digest(session, id))) {
                forged.accept(id);
            } else if (newest == null || BY_AGE.compare(row.stored(), newest) > 0) {
                newest = row.stored();
            }
        }
        return newest;
    }

    /** Adds the rows of a query to a checkpoint that is being made. */
    static void add(Snapshot snapshot, UUID id, String table, String query, Object... values) {
        snapshot.execute("INSERT INTO %s SELECT '%s', added.* FROM (%s) added".formatted(table, id, query), values);
    }

    /** Seals it with the rows that this transaction has added, in place of the others of its kind. */
    static void seal(BulkSession session, Secret auditKey, String kind, Checkpoint checkpoint) {
        UUID id = checkpoint.id();
        var row = new Row(id.toString(), kind, StoredJson.write(checkpoint), digest(session, id), "", false);
        session.execute("DELETE FROM checkpoint WHERE kind = ?", kind);
        session.execute(
                "INSERT INTO checkpoint (id, kind, body, digest, seal) VALUES (?, ?, ?, ?, ?)",
                id,
                kind,
                row.body(),
                row.digest(),
                row.sealUnder(auditKey));
        ROWS.forEach(rows -> session.execute(
                "DELETE FROM %s WHERE checkpoint NOT IN (SELECT id FROM checkpoint)".formatted(rows.table())));
    }

    /** After a failed check. Nobody could put a forged one right, so it goes, but only at its second finding: the first may never have reached a case. */
    static void doubt(BulkSession session, @Nullable Checkpoint genuine) {
        session.execute(
                "DELETE FROM checkpoint WHERE kind = ? AND doubted AND id::text <> ?",
                NIGHTLY,
                genuine == null ? "" : genuine.id().toString());
        session.execute("UPDATE checkpoint SET doubted = true WHERE kind = ?", NIGHTLY);
    }

    private static String digest(BulkSession session, UUID id) {
        MessageDigest digest = sha256();
        for (Rows rows : ROWS) {
            digest.update(rows.table().getBytes(UTF_8));
            session.each(
                    "SELECT (%s)::text COLLATE \"C\" FROM %s WHERE checkpoint = ? ORDER BY 1"
                            .formatted(rows.columns(), rows.table()),
                    cells -> digest.update(cells.text().getBytes(UTF_8)),
                    id);
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}

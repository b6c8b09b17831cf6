package io.sluice.storage.vault;

import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.BankAccountSeal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The table {@code key_register}: which keys a database has been written with, and the keys that outlive a rotation.
 * Those are kept wrapped under the encryption key. One makes the numbers' digests, which the blacklist holds with no
 * number to make them again from. The others are retired, and still open payment files, which never change.
 */
public final class KeyRegister {
    private static final String AUDIT = "audit:";
    private static final String ENCRYPTION = "encryption:";
    private static final int ROWS_AT_ONCE = 1000;

    /**
     * Begins the wrapped keys once every bank account has been sealed. It is under the encryption key, so that whoever
     * alters a row cannot have it sealed again by saying that none has been.
     */
    private static final String SEALED = "sealed ";

    private static final String ADMIT = """
            INSERT INTO key_register AS known (used, wrapped) VALUES (?::text[], ?)
            ON CONFLICT (only_row) DO UPDATE SET used = ARRAY(SELECT DISTINCT unnest(known.used || excluded.used))
                WHERE known.used <@ ?::text[]
            RETURNING wrapped""";

    private static final String REWRITE = """
            UPDATE %1$s SET %2$s = new.cipher
            FROM unnest(?::int8[], ?::text[], ?::text[]) new (id, was, cipher)
            WHERE %1$s.id = new.id AND %2$s = new.was AND new.was <> new.cipher""";

    private static final String RETIRE = """
            UPDATE key_register SET wrapped = ?, used = ARRAY(SELECT unnest(used) EXCEPT SELECT unnest(?::text[]))
            WHERE wrapped = ?""";

    private record Stored(long id, String cipher) {}

    private final BulkSession session;
    private final List<Secret> given;
    private final TextCipher wrapping;
    private final BankAccountSeal seal;
    private String wrapped;
    private final Secret digestKey;
    private final List<Secret> retired;

    private KeyRegister(BulkSession session, ServiceKeys keys) {
        this.session = session;
        seal = new BankAccountSeal(keys.audit());
        given = keys.encryption().withOthers();
        wrapping = new TextCipher("wrapped keys", given);
        wrapped = session
                .list(
                        ADMIT,
                        Cells::text,
                        fingerprints(List.of(keys.audit()), List.of(keys.encryption())),
                        wrapping.encrypt(SEALED + Secret.random().encoded()),
                        fingerprints(keys.audit().withOthers(), given))
                .stream()
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("These are not the keys that this database was written with."
                                + " After a rotation, list the older keys too."));
        String unwrapped = wrapping.decrypt(wrapped);
        List<Secret> kept = Secret.parse(unwrapped.replace(SEALED, "")).withOthers();
        digestKey = kept.get(0);
        retired = kept.subList(1, kept.size());
        if (!unwrapped.startsWith(SEALED)) {
            // Nodes that start together write the same seals and the same mark.
            bankAccounts().sealFirstTime();
            String marked = wrapping.encrypt(SEALED + unwrapped);
            session.execute("UPDATE key_register SET wrapped = ? WHERE wrapped = ?", marked, wrapped);
            wrapped = marked;
        }
    }

    /**
     * Notes the keys that a node will write with, and refuses a node that lacks one which others have written with: it
     * would fail to verify history, or to pay. It blocks.
     */
    public static NumberVault admit(DatabaseAddress database, ServiceKeys keys) {
        try (var session = new BulkSession(database)) {
            return new KeyRegister(session, keys).vault();
        }
    }

    /**
     * Puts every bank account's number and webhook's secret under the first encryption key, so that the others need no longer be given.
     * Nodes may be running. Returns how many it changed.
     */
    public static long reencrypt(DatabaseAddress database, ServiceKeys keys) {
        try (var session = new BulkSession(database)) {
            var register = new KeyRegister(session, keys);
            long changed = register.bankAccounts().reencrypt()
                    + register.rewrite("webhook", "secret_cipher")
                    + register.rewrite("webhook", "previous_secret_cipher");
            register.retireOthers();
            return changed;
        }
    }

    private SealedBankAccounts bankAccounts() {
        return new SealedBankAccounts(session, vault(), seal);
    }

    private NumberVault vault() {
        return new NumberVault(Stream.concat(given.stream(), retired.stream()).toList(), digestKey);
    }

    private long rewrite(String table, String column) {
        NumberVault vault = vault();
        long changed = 0;
        for (List<Stored> page = after(table, column, 0);
                !page.isEmpty();
                page = after(table, column, page.get(page.size() - 1).id())) {
            changed += session.execute(
                    REWRITE.formatted(table, column),
                    page.stream().mapToLong(Stored::id).toArray(),
                    page.stream().map(Stored::cipher).toArray(String[]::new),
                    page.stream()
                            .map(row -> vault.encrypt(vault.decrypt(row.cipher())))
                            .toArray(String[]::new));
        }
        return changed;
    }

    private List<Stored> after(String table, String column, long id) {
        return session.list(
                "SELECT id, %1$s FROM %2$s WHERE id > ? AND %1$s IS NOT NULL ORDER BY id LIMIT %3$d"
                        .formatted(column, table, ROWS_AT_ONCE),
                cells -> new Stored(cells.int8(), cells.text()),
                id);
    }

    private void retireOthers() {
        List<Secret> others = given.subList(1, given.size());
        String kept = Stream.of(List.of(digestKey), retired, others)
                .flatMap(List::stream)
                .map(Secret::encoded)
                .distinct()
                .collect(Collectors.joining(","));
        if (session.execute(RETIRE, wrapping.encrypt(SEALED + kept), fingerprints(List.of(), others), wrapped) == 0) {
            throw new IllegalStateException("Someone else has been re-encrypting too. Run it again.");
        }
    }

    private static String[] fingerprints(List<Secret> audit, List<Secret> encryption) {
        return Stream.concat(
                        audit.stream().map(key -> AUDIT + key.fingerprint()),
                        encryption.stream().map(key -> ENCRYPTION + key.fingerprint()))
                .toArray(String[]::new);
    }
}

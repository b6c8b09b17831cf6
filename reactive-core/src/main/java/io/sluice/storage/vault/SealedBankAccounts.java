package io.sluice.storage.vault;

import io.sluice.rules.mandates.BankAccount;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.BankAccountSeal;
import io.sluice.storage.store.BankAccountTable;
import io.sluice.storage.store.History;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The two occasions on which bank accounts that are already stored get a new {@linkplain BankAccountSeal seal}. */
record SealedBankAccounts(BulkSession session, NumberVault vault, BankAccountSeal seal) {
    private static final String PAGE = BankAccountTable.SELECT + " WHERE id > ? ORDER BY id LIMIT 1000";
    private static final String REWRITE = """
            UPDATE bank_account SET number_cipher = new.cipher, seal = new.seal
            FROM unnest(?::int8[], ?::text[], ?::int8[]) new (id, cipher, seal) WHERE bank_account.id = new.id""";

    /** For rows from before there were seals. One whose number is not the one that its digest was made from gets none. */
    void sealFirstTime() {
        rewrite(stored -> stored.seal() == BankAccountSeal.NONE
                        && vault.isWhole(stored.row().number())
                ? stored.row()
                : null);
    }

    /** Returns how many it changed. An altered row is left as it is, since sealing it anew would hide that. */
    long reencrypt() {
        return rewrite(stored -> {
            String was = stored.row().number().cipher();
            String cipher = seal.fits(stored.row(), stored.seal()) ? vault.encrypt(vault.decrypt(was)) : was;
            return cipher.equals(was) ? null : stored.row().withCipher(cipher);
        });
    }

    private long rewrite(Function<History.Sealed<BankAccount>, @Nullable BankAccount> replacement) {
        long changed = 0;
        for (List<History.Sealed<BankAccount>> page = after(0);
                !page.isEmpty();
                page = after(page.get(page.size() - 1).row().id().value())) {
            List<BankAccount> rows =
                    page.stream().map(replacement).filter(Objects::nonNull).toList();
            changed += session.execute(
                    REWRITE,
                    rows.stream().mapToLong(row -> row.id().value()).toArray(),
                    rows.stream().map(row -> row.number().cipher()).toArray(String[]::new),
                    rows.stream().mapToLong(seal::of).toArray());
        }
        return changed;
    }

    private List<History.Sealed<BankAccount>> after(long id) {
        return session.list(PAGE, BankAccountTable::readSealed, id);
    }
}

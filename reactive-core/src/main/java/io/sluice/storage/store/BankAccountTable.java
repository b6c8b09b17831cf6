package io.sluice.storage.store;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.payees.OpenTransfers;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code bank_account}. */
public final class BankAccountTable {
    private static final Columns<BankAccount> FIXED = new Columns<BankAccount>()
            .text("user_id", BankAccount::userId)
            .text("channel", BankAccount::channel)
            .text("number_cipher", account -> account.number().cipher())
            .text("number_digest", account -> account.number().digest())
            .text("number_masked", account -> account.number().masked())
            .text("holder_name", BankAccount::holderName)
            .text("bank_code", BankAccount::bankCode)
            .text(
                    "particulars",
                    account -> account.particulars().equals(Particulars.NONE)
                            ? null
                            : StoredJson.write(account.particulars()));

    /** The seal is written only with a new row, or when a sound one is completed, so no write can make an altered one look sound. */
    static final RevisedTable<History.Sealed<BankAccount>> TABLE = new RevisedTable<>(
            "bank_account",
            stored -> stored.row().revision(),
            new Columns<History.Sealed<BankAccount>>()
                    .int8("id", stored -> stored.row().id().value()),
            new Columns<History.Sealed<BankAccount>>()
                    .and(FIXED, History.Sealed::row)
                    .int8("seal", History.Sealed::seal),
            new Columns<History.Sealed<BankAccount>>()
                    .text("mandate", stored -> Wire.name(stored.row().mandate()))
                    .bool("closing", stored -> stored.row().closing())
                    .int8("last_notice", stored -> stored.row().lastNotice()),
            (before, after) -> !before.row().samePayee(after.row()));

    private static final Columns<BankAccount.Identity> IDENTITY = new Columns<BankAccount.Identity>()
            .text("user_id", BankAccount.Identity::userId)
            .text("channel", BankAccount.Identity::channel)
            .text("number_digest", BankAccount.Identity::numberDigest);

    public static final String SELECT = "SELECT " + TABLE.columnNames() + " FROM bank_account";
    private static final String BY_ID = SELECT + " WHERE id = ANY($1)";
    private static final String BY_IDENTITY =
            "%s JOIN (%s) wanted USING (%s)".formatted(SELECT, IDENTITY.select(), IDENTITY.names());

    private BankAccountTable() {}

    /** For showing. The rules get theirs from {@link #load}. */
    public static Mono<List<BankAccount>> find(Statements database, Collection<BankAccountId> ids) {
        return database.query(
                BY_ID, Cells.reading(BankAccountTable::read), ColumnArray.int8(ids, BankAccountId::value));
    }

    static Mono<List<BankAccount>> load(Statements session, Collection<BankAccountId> ids, BankAccountSeal seal) {
        return session.query(
                BY_ID, Cells.reading(cells -> readChecked(cells, seal)), ColumnArray.int8(ids, BankAccountId::value));
    }

    static Mono<List<BankAccount>> identify(
            Statements session, Collection<BankAccount.Identity> identities, BankAccountSeal seal) {
        return session.query(BY_IDENTITY, Cells.reading(cells -> readChecked(cells, seal)), IDENTITY.bind(identities));
    }

    static Mono<List<List<BankAccount>>> registered(
            Statements session, Collection<BankAccount.Registrations> numbers, BankAccountSeal seal) {
        return session.query(
                        SELECT + " WHERE number_digest = ANY($1) ORDER BY id",
                        Cells.reading(cells -> readChecked(cells, seal)),
                        ColumnArray.text(numbers, BankAccount.Registrations::numberDigest))
                .map(all -> List.copyOf(all.stream()
                        .collect(Collectors.groupingBy(BankAccount::registrations))
                        .values()));
    }

    /** Found through the user's accounts, since no index lists Procedures by bank account. */
    static Mono<List<Map.Entry<OpenTransfers, List<ProcedureId>>>> openTransfers(
            Statements session, Collection<OpenTransfers> wanted) {
        return session.query(
                """
                SELECT bank_account.id, array_agg(procedure.id ORDER BY procedure.id)
                FROM bank_account JOIN account USING (user_id) JOIN procedure ON account_id = account.id AND bank_account_id = bank_account.id
                WHERE bank_account.id = ANY($1) AND state NOT LIKE 'end\\_ok/%' AND state >= 'new/' AND state < 'pending0'
                GROUP BY 1""",
                Cells.reading(cells -> Map.entry(
                        new OpenTransfers(new BankAccountId(cells.int8())),
                        Stream.of(cells.value(Long[].class))
                                .map(ProcedureId::new)
                                .toList())),
                ColumnArray.int8(wanted, key -> key.bankAccountId().value()));
    }

    public static Mono<Page<BankAccount>> search(
            Statements database, @Nullable String userId, @Nullable String lastFour, Page.Request page) {
        return new Search()
                .where("user_id = ?", userId)
                .where("number_masked = ?", lastFour == null ? null : masked(lastFour))
                .where("id < ?", page.after())
                .page(database, SELECT, "id DESC", page.limit(), cells -> {
                    BankAccount account = read(cells);
                    return new Page.Entry<>(account, account.id().toString());
                });
    }

    /** What is stored for a number that ends so, if it is long enough for its mask to show four characters. */
    static String masked(String lastFour) {
        return SealedNumber.mask("0000" + lastFour);
    }

    public static BankAccount read(Cells cells) {
        return readSealed(cells).row();
    }

    static BankAccount readChecked(Cells cells, BankAccountSeal seal) {
        History.Sealed<BankAccount> stored = readSealed(cells);
        return seal.fits(stored.row(), stored.seal())
                ? stored.row()
                : stored.row().asAltered();
    }

    public static History.Sealed<BankAccount> readSealed(Cells cells) {
        var id = new BankAccountId(cells.int8());
        String userId = cells.text();
        String channel = cells.text();
        var number = new SealedNumber(cells.text(), cells.text(), cells.text());
        String holderName = cells.text();
        String bankCode = cells.optionalText();
        Particulars particulars = cells.optional(json -> StoredJson.read(json, Particulars.class));
        long seal = cells.int8();
        var account = new BankAccount(
                id,
                cells.int4(),
                userId,
                channel,
                number,
                holderName,
                bankCode,
                Objects.requireNonNullElse(particulars, Particulars.NONE),
                Wire.parse(Mandate.class, cells.text()),
                cells.bool(),
                cells.int8());
        return new History.Sealed<>(account, seal);
    }
}

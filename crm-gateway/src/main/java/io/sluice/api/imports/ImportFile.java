package io.sluice.api.imports;

import static java.util.Objects.requireNonNull;

import io.sluice.api.accounts.FundsField;
import io.sluice.backoffice.imports.ImportRow;
import io.sluice.backoffice.imports.ImportStaging;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.http.Fields;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.mandates.Iban;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.vault.NumberVault;
import io.sluice.table.BadFile;
import io.sluice.table.Layout;
import io.sluice.table.Spelling;
import io.sluice.table.TableFile;
import io.sluice.table.TableRow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of an import from CSV or xlsx. A row's kind is in its column {@code record}, or else follows from the header. */
record ImportFile(Settings settings, NumberVault vault, FundsField funds) {
    private static final int APPLY_ID_LENGTH = 32;
    private static final int MAX_ALIASES = 20;

    private static final Map<ImportRow.Kind, Set<String>> COLUMNS = Map.of(
            ImportRow.Kind.ACCOUNT,
                    Set.of(
                            "user_id",
                            "trade_acc_id",
                            "market",
                            "ccy",
                            "holder_name",
                            "aliases",
                            "status",
                            "credit_limit",
                            "funds",
                            "balance"),
            ImportRow.Kind.HOLD, Set.of("trade_acc_id", "market", "ccy", "amount", "hold_type", "apply_id", "service"),
            ImportRow.Kind.BANK_BALANCE, Set.of("channel", "ccy", "balance"),
            ImportRow.Kind.BANK_ACCOUNT,
                    Set.of("user_id", "channel", "number", "holder_name", "bank_code", "country", "town", "mandate"),
            ImportRow.Kind.KEY, Set.of("task_id", "channel", "transaction_id"));

    private static final Layout LAYOUT = Layout.of(
            Stream.concat(Stream.of("record"), COLUMNS.values().stream().flatMap(Set::stream))
                    .distinct()
                    .collect(Collectors.toMap(
                            column -> column,
                            column -> column.equals("ccy") ? List.of("ccy", "currency") : List.of(column))),
            columns -> (columns.contains("record") && columns.size() > 1) || kindOf(columns) != null,
            "the columns of accounts (user_id, trade_acc_id, market, ccy, holder_name, balance), holds, bank balances, bank accounts or keys, and of only one of those");

    void read(Path file, Spelling spelling, ImportStaging staging) throws IOException {
        TableFile.Shape shape = TableFile.read(file, LAYOUT, spelling, row -> {
            staging.ignore(row.otherHeadings().stream().map(heading -> "the column " + BadFile.quote(heading)));
            if (!isTotal(row)) {
                try {
                    row.mustFitHeader();
                    ImportRow parsed = parse(row);
                    staging.ignore(unread(row, parsed.kind()));
                    staging.add(row.place(), parsed);
                } catch (Rejection bad) {
                    if (bad.code() == Rejection.Code.UNAVAILABLE) {
                        throw bad;
                    }
                    staging.refuse(String.valueOf(bad.getMessage()));
                }
            }
        });
        staging.ignore(shape.skippedSheets().stream().map(sheet -> "the sheet " + BadFile.quote(sheet)));
    }

    /** Columns that are filled in, and mean something only for another kind of row. */
    private static Stream<String> unread(TableRow row, ImportRow.Kind kind) {
        Set<String> read = requireNonNull(COLUMNS.get(kind));
        return row.columns().stream()
                .filter(column -> !column.equals("record")
                        && !read.contains(column)
                        && !row.text(column).isEmpty())
                .map(column -> "the column " + column + " in " + Wire.name(kind) + " rows");
    }

    /** A firm may be called Total, so a row with both a user and a holder is never one. */
    private static boolean isTotal(TableRow row) {
        String anchor = Stream.of("record", "market", "channel")
                .filter(row.columns()::contains)
                .findFirst()
                .orElse("task_id");
        return row.isTotal(anchor)
                && (row.text("user_id").isEmpty() || row.text("holder_name").isEmpty());
    }

    private static ImportRow.@Nullable Kind kindOf(Set<String> columns) {
        Map<ImportRow.Kind, Boolean> fits = Map.of(
                ImportRow.Kind.ACCOUNT, columns.containsAll(List.of("user_id", "trade_acc_id", "holder_name")),
                ImportRow.Kind.HOLD, columns.containsAll(List.of("trade_acc_id", "apply_id")),
                ImportRow.Kind.BANK_BALANCE, columns.containsAll(List.of("channel", "balance")),
                ImportRow.Kind.BANK_ACCOUNT, columns.containsAll(List.of("user_id", "number")),
                ImportRow.Kind.KEY, columns.contains("task_id") || columns.contains("transaction_id"));
        List<ImportRow.Kind> kinds = fits.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
        return kinds.size() == 1 ? kinds.get(0) : null;
    }

    private ImportRow parse(TableRow row) {
        ImportRow.Kind kind = row.columns().contains("record")
                ? choice(row, "record", ImportRow.Kind.class)
                : requireNonNull(kindOf(row.columns()));
        return switch (kind) {
            case ACCOUNT -> account(row);
            case HOLD -> hold(row);
            case BANK_BALANCE ->
                new ImportRow.BankBalance(channel(row).name(), row.amount("balance", row.currency("ccy")));
            case BANK_ACCOUNT -> payee(row);
            case KEY -> key(row);
        };
    }

    private ImportRow account(TableRow row) {
        Account.Identity identity = identity(row);
        boolean outside = !row.text("funds").isEmpty() && row.parsed("funds", funds::outside);
        Money balance = outside
                ? new Money(row.amountOrZero("balance", identity.ccy()), identity.ccy())
                : row.amount("balance", identity.ccy());
        long limit = row.amountOrZero("credit_limit", identity.ccy());
        if (outside && (balance.minorUnits() != 0 || limit != 0)) {
            throw row.fault(
                    limit != 0 ? "credit_limit" : "balance",
                    "must be empty or 0 with outside funds, since the asset system keeps it");
        }
        if (limit < 0) {
            throw row.fault("credit_limit", "must not be negative");
        }
        if (balance.minorUnits() < -limit) {
            throw row.fault("balance", "is further below zero than the credit_limit allows");
        }
        List<String> aliases = Stream.of(row.text("aliases").split("\\|", -1))
                .map(String::strip)
                .filter(alias -> !alias.isEmpty())
                .map(alias -> checked(row, "aliases", alias))
                .toList();
        if (aliases.size() > MAX_ALIASES) {
            throw row.fault("aliases", "has more than " + MAX_ALIASES + " names");
        }
        String status = row.text("status").toLowerCase(Locale.ROOT);
        if (!Set.of("", "active", "suspended").contains(status)) {
            throw row.fault("status", "must be active or suspended");
        }
        return new ImportRow.NewAccount(
                new Account.Profile(
                        code(row, "user_id"),
                        identity,
                        holder(row),
                        aliases,
                        status.equals("suspended"),
                        limit,
                        outside),
                balance);
    }

    private static ImportRow hold(TableRow row) {
        Account.Identity identity = identity(row);
        Money amount = row.amount("amount", identity.ccy());
        if (amount.minorUnits() <= 0) {
            throw row.fault("amount", "must be more than zero");
        }
        String applyId = code(row, "apply_id");
        if (applyId.codePointCount(0, applyId.length()) != APPLY_ID_LENGTH) {
            throw row.fault("apply_id", "must have exactly 32 characters");
        }
        DepositDetails.HoldType type = Stream.of(DepositDetails.HoldType.values())
                .filter(one -> row.code("hold_type").equals("" + one.code()))
                .findFirst()
                .orElseGet(() -> choice(row, "hold_type", DepositDetails.HoldType.class));
        String service = optional(row, "service");
        if (Actor.SYSTEM.name().equals(service)) {
            throw row.fault("service", "is Sluice's own name");
        }
        return new ImportRow.Hold(identity, amount, type, applyId, service);
    }

    private ImportRow payee(TableRow row) {
        ChannelRules channel = channel(row);
        Mandate mandate = !channel.automatic() && row.text("mandate").isEmpty()
                ? Mandate.NONE
                : choice(row, "mandate", Mandate.class);
        if (channel.automatic() == (mandate == Mandate.NONE)) {
            throw row.fault(
                    "mandate",
                    channel.automatic()
                            ? "must be open, pending, closed or rejected on this channel"
                            : "must be none on a manual channel");
        }
        boolean iban;
        SealedNumber number;
        try {
            number = vault.seal(row.code("number"));
            iban = Iban.checked(vault.reveal(number));
        } catch (IllegalArgumentException e) {
            // Not even a wrong number is repeated.
            throw BadFile.at(row.place() + ", column number", "it " + e.getMessage() + ".");
        }
        return new ImportRow.PayeeRow(
                code(row, "user_id"),
                channel.name(),
                number,
                holder(row),
                checked(row, "bank_code", BankCode::checked),
                new Particulars(address(row), iban),
                mandate);
    }

    private static @Nullable Address address(TableRow row) {
        String country = checked(row, "country", Address::country);
        String town = row.text("town");
        if (country == null && !town.isEmpty()) {
            throw row.fault("country", "is required with a town");
        }
        if (country != null && (town.isEmpty() || town.length() > Address.MAX_TOWN_LENGTH)) {
            throw row.fault("town", "must have 1 to " + Address.MAX_TOWN_LENGTH + " characters");
        }
        return country == null ? null : new Address(country, town, List.of());
    }

    private static @Nullable String checked(TableRow row, String column, Function<String, String> check) {
        String text = optional(row, column);
        try {
            return text == null ? null : check.apply(text);
        } catch (IllegalArgumentException e) {
            throw row.fault(column, String.valueOf(e.getMessage()));
        }
    }

    private ImportRow key(TableRow row) {
        if (row.text("task_id").isEmpty()) {
            return new ImportRow.UsedKey(ProcedureKey.deposit(channel(row).name(), code(row, "transaction_id")));
        }
        if (!row.text("transaction_id").isEmpty()) {
            throw row.fault("transaction_id", "stands beside a task_id. Give each key a row of its own");
        }
        return new ImportRow.UsedKey(ProcedureKey.task(code(row, "task_id")));
    }

    private static Account.Identity identity(TableRow row) {
        return new Account.Identity(
                code(row, "trade_acc_id"),
                row.parsed("market", name -> Market.parse(name.toUpperCase(Locale.ROOT))),
                row.currency("ccy"));
    }

    private ChannelRules channel(TableRow row) {
        try {
            return settings.bankOrReject(row.code("channel").toLowerCase(Locale.ROOT));
        } catch (Rejection unknown) {
            throw row.fault("channel", "is not a channel of this deployment");
        }
    }

    private static <E extends Enum<E>> E choice(TableRow row, String column, Class<E> type) {
        return row.parsed(column, name -> Wire.parse(type, name.replace(' ', '_')));
    }

    private static String holder(TableRow row) {
        return checked(row, "holder_name", row.text("holder_name"));
    }

    private static String code(TableRow row, String column) {
        return checked(row, column, row.code(column));
    }

    private static @Nullable String optional(TableRow row, String column) {
        return row.text(column).isEmpty() ? null : code(row, column);
    }

    private static String checked(TableRow row, String column, String text) {
        try {
            return Fields.name(column, text);
        } catch (Rejection bad) {
            throw row.fault(column, String.valueOf(bad.getMessage()).substring(column.length() + 1));
        }
    }
}

package io.sluice.backoffice.audit;

import static java.util.Objects.requireNonNull;

import io.sluice.keys.Secret;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.BankAccountSeal;
import io.sluice.storage.store.BankAccountTable;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.History;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.store.ReviewTable;
import io.sluice.storage.store.StoredJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rows that are updated in place have no part in the audit chain, so each is held to its sealed history: accounts, bank
 * accounts, reviews, split rules, authorisations, settlement schedules and payment files. Using an edited row often adds a
 * line that seals the edit, so the earlier lines count too.
 */
final class TermsCheck {
    /** Each row beside its history, and whatever lacks one or the other. */
    private static final String WITH_HISTORY = """
            SELECT coalesce(present.id::text, subject_id), lines, present.id IS NOT NULL, present.*
            FROM (%s) present FULL JOIN (
                SELECT subject_id, json_agg(%s ORDER BY batch_id, ordinal)::text AS lines
                FROM scoped.audit_entry WHERE %s GROUP BY subject_id) history ON subject_id = present.id::text""";

    /** Sluice 0.1.0 left these out of an account's history, but sealed them into each of its vouchers. */
    private static final String IDENTITIES = """
            SELECT id, (trade_acc_id, market)::text, voucher.identity FROM account, LATERAL (
                SELECT (trade_acc_id, market)::text AS identity FROM procedure WHERE account_id = account.id ORDER BY id LIMIT 1) voucher
            WHERE voucher.identity <> (trade_acc_id, market)::text""";

    /** The column that queues and searches go by, where it is not what the rules read. */
    private static final String REVIEW_STATES =
            "SELECT id, state FROM scoped.review WHERE body NOT LIKE '%\"state\":\"' || state || '\"%'";

    /** What has left an account under each authorisation since its period began, where the authorisation says otherwise. */
    private static final String USED = """
            SELECT authorisation_id, used::text, coalesce(amount, 0)::text
            FROM (%s) given LEFT JOIN (%s) debits USING (authorisation_id) WHERE used <> coalesce(amount, 0)""";

    /** Reads a row, and says how it differs from its history, which is oldest first and never empty. */
    private interface Comparison {
        List<String> differences(Cells row, List<SealedLine> history);
    }

    private final Snapshot snapshot;
    private final BankAccountSeal seal;
    private final Findings findings;

    TermsCheck(Snapshot snapshot, Secret auditKey, Findings findings) {
        this.snapshot = snapshot;
        this.seal = new BankAccountSeal(auditKey);
        this.findings = findings;
    }

    void run() {
        rows("Account", AccountTable.SELECT, "topic = 'account'", TermsCheck::account);
        snapshot.each(
                IDENTITIES,
                cells -> findings.add("Account %d: %s"
                        .formatted(
                                cells.int8(),
                                SealedLine.difference("(trade_acc_id, market)", cells.text(), cells.text()))));
        // Straight after an upgrade none has a seal, until the first node starts. None is paid before that either.
        boolean sealed = snapshot.one("SELECT EXISTS (SELECT FROM bank_account WHERE seal <> 0)", Cells::bool);
        rows(
                "Bank account",
                BankAccountTable.SELECT,
                "topic = 'mandate'",
                (row, history) -> bankAccount(row, last(history), sealed));
        rows(
                "Review",
                "WITH review AS (TABLE scoped.review) " + ReviewTable.SELECT,
                "topic = 'review'",
                TermsCheck::review);
        snapshot.each(
                REVIEW_STATES,
                cells -> findings.add("Review %s: its column state is %s, and its body says otherwise"
                        .formatted(cells.text(), cells.text())));
        documents("Split rule", "split_rule", "topic = 'split_rule'", TermsCheck::splitRule);
        documents(
                "Deposit notice",
                "deposit_notice",
                "topic = 'deposit_notice'",
                (row, history) -> differences(
                        history, DocumentTable.read(DepositNotice.class, row).terms(), "state", "procedure_id"));
        documents("Authorisation", "authorisation", "topic = 'authorisation'", TermsCheck::authorisation);
        snapshot.each(
                USED.formatted(Sums.AUTHORISATIONS, Sums.of(snapshot).debits()),
                cells -> findings.add("Authorisation %s: used is %s minor units, and its debits come to %s"
                        .formatted(cells.text(), cells.text(), cells.text())));
        documents(
                "The schedule of account",
                "schedule",
                "topic = 'settlement' AND action = 'scheduled'",
                (row, history) -> last(history)
                        .differences(DocumentTable.read(Schedule.class, row).terms()));
        rows("Payment file", "SELECT body, id FROM scoped.payment_file", "topic = 'payment_file'", this::paymentFile);
    }

    private static List<String> account(Cells row, List<SealedLine> history) {
        List<String> differences = new ArrayList<>(last(history).differences(Accounts.terms(AccountTable.read(row))));
        for (int line = 1; line < history.size(); line++) {
            SealedLine change = history.get(line);
            if (change.data().get(Accounts.WAS) instanceof Map<?, ?> was) {
                Map<String, Object> found = new HashMap<>(change.data());
                found.remove(Accounts.WAS);
                was.forEach((term, value) -> found.put(term.toString(), value));
                history.get(line - 1)
                        .differences(found)
                        .forEach(difference -> differences.add(
                                "when %s %s it, %s".formatted(change.operator(), change.action(), difference)));
            }
        }
        return differences;
    }

    private List<String> paymentFile(Cells row, List<SealedLine> history) {
        PaymentFile file = StoredJson.read(row.text(), PaymentFile.class);
        long[] ids = file.payments().stream()
                .mapToLong(payment -> payment.procedureId().value())
                .toArray();
        Map<ProcedureId, Procedure> withdrawals =
                snapshot.list(ProcedureTable.SELECT + " WHERE id = ANY(?)", ProcedureTable::read, ids).stream()
                        .collect(Collectors.toMap(Procedure::id, withdrawal -> withdrawal));
        List<String> differences = differences(history, file.terms());
        differences.addAll(file.alterations(
                withdrawals::get,
                id -> !withdrawals.containsKey(id) && snapshot.archived(Part.PROCEDURES, id.value())));
        compare(differences, "operator", file.operator(), history.get(0).operator());
        return differences;
    }

    private List<String> bankAccount(Cells row, SealedLine last, boolean othersAreSealed) {
        History.Sealed<BankAccount> stored = BankAccountTable.readSealed(row);
        List<String> differences = new ArrayList<>(last.differences(stored.row().terms()));
        boolean mustBeSealed = othersAreSealed || last.data().containsKey("holder_name");
        if (mustBeSealed && !seal.fits(stored.row(), stored.seal())) {
            differences.add(
                    "number_cipher, number_digest, holder_name, bank_code or whose it is was changed: its seal does not match");
        }
        return differences;
    }

    private static List<String> review(Cells row, List<SealedLine> history) {
        Review review = ReviewTable.read(row);
        List<String> differences = differences(history, review.terms(), "state", "version", "assignee", "escalated");
        if (!review.standing().escalated()
                && history.stream()
                        .anyMatch(line -> Boolean.TRUE.equals(line.data().get("escalated")))) {
            differences.add(SealedLine.difference("escalated", false, true));
        }
        List<String> approvers = history.stream()
                .filter(line -> line.action().equals("approved"))
                .map(SealedLine::operator)
                .toList();
        compare(differences, "approvers", review.standing().approvers(), approvers);
        return differences;
    }

    private static List<String> splitRule(Cells row, List<SealedLine> history) {
        SplitRule rule = DocumentTable.read(SplitRule.class, row);
        Map<Object, List<SealedLine>> byVersion = history.stream()
                .collect(
                        Collectors.groupingBy(line -> requireNonNull(line.data().get("version"))));
        List<String> differences = new ArrayList<>();
        compare(differences, "the number of versions", rule.versions().size(), byVersion.size());
        for (int number = 1; number <= Math.min(rule.versions().size(), byVersion.size()); number++) {
            SplitRule.Version version = rule.version("version", number);
            List<SealedLine> lines = requireNonNull(byVersion.get(number));
            List<String> own = differences(lines, rule.terms(version), "effective_from");
            compare(own, "standing", Wire.name(version.standing()), last(lines).action());
            for (String difference : own) {
                differences.add("in version " + number + ", " + difference);
            }
        }
        return differences;
    }

    private static List<String> authorisation(Cells row, List<SealedLine> history) {
        Authorisation given = DocumentTable.read(Authorisation.class, row);
        List<String> differences = differences(history, given.terms());
        compare(
                differences,
                "status",
                given.revokedAt() == null ? "granted" : "revoked",
                last(history).action());
        return differences;
    }

    private void documents(String what, String kind, String entries, Comparison comparison) {
        rows(
                what,
                "SELECT body, substr(id, length(kind) + 2) AS id FROM scoped.document WHERE kind = '" + kind + "'",
                entries,
                comparison);
    }

    private void rows(String what, String select, String entries, Comparison comparison) {
        String sql = WITH_HISTORY.formatted(select, SealedLine.AS_JSON, entries);
        snapshot.each(sql, cells -> {
            String name = what + " " + cells.text();
            String history = cells.optionalText();
            if (!cells.bool()) {
                findings.add(name + " is missing, though it has sealed history");
            } else if (history == null) {
                findings.add(name + " has no sealed history");
            } else {
                try {
                    comparison
                            .differences(cells, List.of(StoredJson.read(history, SealedLine[].class)))
                            .forEach(difference -> findings.add(name + ": " + difference));
                } catch (RuntimeException unreadable) {
                    findings.add(name + " cannot be read");
                }
            }
        });
    }

    /** The terms that may change are held to the last line, and the others to every line. */
    private static List<String> differences(List<SealedLine> history, Map<String, Object> present, String... changing) {
        Map<String, Object> fixed = new HashMap<>(present);
        fixed.keySet().removeAll(Set.of(changing));
        Set<String> differences = new LinkedHashSet<>(last(history).differences(present));
        history.subList(0, history.size() - 1).forEach(line -> differences.addAll(line.differences(fixed)));
        return new ArrayList<>(differences);
    }

    private static void compare(List<String> differences, String term, Object present, Object sealed) {
        if (!present.equals(sealed)) {
            differences.add(SealedLine.difference(term, present, sealed));
        }
    }

    private static SealedLine last(List<SealedLine> history) {
        return history.get(history.size() - 1);
    }
}

package io.sluice.storage.store;

import io.sluice.backoffice.audit.Checkpoint;
import io.sluice.backoffice.imports.ImportRow;
import io.sluice.backoffice.imports.ImportSummary;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.incoming.ApproveCredits;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.opening.ProposeImport;
import io.sluice.rules.cash.paymentfile.FileProgress;
import io.sluice.rules.cash.paymentfile.GiveBack;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.ReportReceipt;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.payees.CorrectBankAccount;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.restore.LostOrders;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.review.RequestOutsideReview;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which Java type each column is written from. A new column or kind must be here by the time that it is released. */
public final class StoredTypes {
    /** A JSON column, or those of its rows whose {@code kindColumn} holds {@code kind}. */
    public record Json(String table, String column, String kindColumn, String kind, Class<?> type) {
        Json(String table, String column, Class<?> type) {
            this(table, column, null, null, type);
        }

        public String path() {
            return table + "." + column + (kind == null ? "" : "[" + kind + "]");
        }

        public String select() {
            return "SELECT %2$s FROM %1$s WHERE %2$s IS NOT NULL".formatted(table, column)
                    + (kind == null ? "" : " AND %s = '%s'".formatted(kindColumn, kind));
        }
    }

    /** Columns that hold a constant's name. Those whose enum is also in some JSON are checked there. */
    static final Map<String, Class<? extends Enum<?>>> ENUMS = Map.of(
            "account.market", Market.class,
            "audit_entry.topic", AuditEntry.Topic.class,
            "bank_account.mandate", Mandate.class,
            "bank_message.result", BankResult.class,
            "job.subject", Job.Kind.class,
            "procedure.attention", Attention.class,
            "procedure.biz_type", BizType.class,
            "procedure.reason_code", Reason.Code.class,
            "procedure.source", Voucher.Source.class,
            "reconciliation.state", Reconciliation.Stage.class);

    private StoredTypes() {}

    /** All but {@code procedure.progress}. */
    public static List<Json> json() {
        List<Json> all = new ArrayList<>(List.of(
                new Json("bank_account", "particulars", Particulars.class),
                new Json("checkpoint", "body", Checkpoint.class),
                new Json("difference", "body", Difference.class),
                new Json("exposure", "body", Exposure.class),
                new Json("firm_import", "summary", ImportSummary.class),
                new Json("operations_case", "body", Case.class),
                new Json("payment_file", "body", PaymentFile.class),
                new Json("reconciliation", "result", Reconciliation.Result.class),
                new Json("review", "body", reviewBody())));
        for (BizType type : BizType.values()) {
            Class<?> details = Catalogue.lifecycle(type).detailsType();
            all.add(new Json("procedure", "details", "biz_type", Wire.name(type), details));
        }
        Map.of(
                        "split_rule",
                        SplitRule.class,
                        "authorisation",
                        Authorisation.class,
                        "deposit_notice",
                        DepositNotice.class,
                        "schedule",
                        Schedule.class,
                        "payout",
                        Payout.class,
                        "lost_orders",
                        LostOrders.class,
                        "file_progress",
                        FileProgress.class,
                        "report_receipt",
                        ReportReceipt.class)
                .forEach((kind, type) -> all.add(new Json("document", "body", "kind", kind, type)));
        SettingTable.KINDS.forEach((kind, type) -> all.add(new Json("setting", "body", "kind", kind, type)));
        Map.of(
                        "procedure",
                        Confirmation.class,
                        "action",
                        ActionRequest.class,
                        "payment_file",
                        GiveBack.class,
                        "statement_credits",
                        ApproveCredits.class,
                        "bank_account",
                        CorrectBankAccount.PayeeChange.class,
                        "import",
                        ProposeImport.class,
                        "split_rule",
                        ProposeRule.RuleChange.class,
                        "policy",
                        ProposePolicy.PolicyChange.class,
                        "outside",
                        RequestOutsideReview.OutsideTransaction.class)
                .forEach((kind, type) -> all.add(new Json("review", "subject", "kind", kind, type)));
        Map.of(
                        "account", ImportRow.NewAccount.class,
                        "hold", ImportRow.Hold.class,
                        "bank_balance", ImportRow.BankBalance.class,
                        "bank_account", ImportRow.PayeeRow.class,
                        "key", ImportRow.UsedKey.class)
                .forEach((kind, type) -> all.add(new Json("import_row", "body", "kind", kind, type)));
        return all;
    }

    private static Class<?> reviewBody() {
        return Stream.of(ReviewTable.class.getDeclaredClasses())
                .filter(type -> type.getSimpleName().equals("Body"))
                .findFirst()
                .orElseThrow();
    }
}

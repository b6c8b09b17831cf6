package io.sluice.statement;

import io.sluice.table.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The columns of a statement in a table, and what banks call them. */
final class TableColumns {
    private static final Map<String, List<String>> USUAL = Map.ofEntries(
            usual("date", "booking date", "transaction date", "交易日期", "日期"),
            usual("reference", "ref", "customer reference", "参考号", "业务参考号", "參考編號"),
            usual("bank-reference", "流水号", "交易流水号", "银行流水号"),
            usual("amount", "金额", "交易金额", "金額"),
            usual("debit", "debit amount", "支出", "支出金额", "借方金额", "借方发生额"),
            usual("credit", "credit amount", "收入", "收入金额", "存入", "贷方金额", "贷方发生额"),
            usual("direction", "dr/cr", "cr/dr", "d/c", "debit/credit", "credit/debit", "借贷标志", "收/支"),
            usual("currency", "ccy", "币种", "幣種", "貨幣"),
            usual("balance", "余额", "账户余额", "餘額", "結餘"),
            usual("narrative", "description", "摘要"),
            usual("counterparty", "对方户名", "對方戶名"));

    /** These count only in a table that has none of the usual headings for their column. The best comes first. */
    private static final Map<String, List<String>> OTHERS = Map.ofEntries(
            others("date", "post date", "posting date", "posted date", "entry date", "记账日期", "入账日期", "入賬日期", "记账时间"),
            others("time", "time", "transaction time", "booking time", "post time", "交易时间", "交易時間", "时间", "時間"),
            others("reference", "your reference", "reference number", "reference no"),
            others("amount", "transaction amount", "交易金額", "发生额"),
            others("debit", "withdrawal", "withdrawals", "debits", "money out", "paid out", "提取", "支出金額", "借方"),
            others("credit", "deposit", "deposits", "credits", "money in", "paid in", "存入金額", "存入金额", "贷方"),
            others("direction", "借贷", "借/贷", "借貸", "借贷方向", "收支类型", "收支", "c/d"),
            others("balance", "running balance", "ledger balance", "账户结余", "结余", "戶口結餘"),
            others("narrative", "details", "transaction details", "particulars", "memo", "用途", "附言", "交易詳情"),
            others("counterparty", "counterparty name", "payer", "payer name", "remitter", "对方名称", "付款人"),
            others("counterparty-account", "counterparty account", "payer account", "对方账号", "對方帳號"),
            others("account", "account number", "account no", "account", "本方账号", "账号", "帳號", "戶口號碼"),
            others("status", "status", "transaction status", "交易状态", "状态", "狀態"),
            others("fee", "fee", "fees", "charge", "charges", "手续费", "手續費"));

    private TableColumns() {}

    static Set<String> names() {
        return Stream.concat(USUAL.keySet().stream(), OTHERS.keySet().stream()).collect(Collectors.toSet());
    }

    static Layout layout(StatementProfile profile) {
        Map<String, List<String>> headings = unnamed(USUAL, profile);
        // Put last, so that they win over another column's usual heading.
        profile.headings.forEach((column, heading) -> headings.put(column, List.of(heading)));
        return Layout.of(
                        headings,
                        found -> (found.contains("date") || found.contains("time"))
                                && (found.contains("amount") || (found.contains("debit") && found.contains("credit")))
                                && (found.contains("currency") || profile.currency != null),
                        "date, amount (or debit and credit) and currency. Name the bank's layout with %s or its headings with %s, and for one currency throughout set %s"
                                .formatted(
                                        profile.setting("profile"),
                                        profile.setting("column-NAME"),
                                        profile.setting("currency")))
                .orElse(unnamed(OTHERS, profile));
    }

    /** Without the columns that the profile names, the other way of giving amounts, and the headings that it ignores. */
    private static Map<String, List<String>> unnamed(Map<String, List<String>> all, StatementProfile profile) {
        Map<String, List<String>> headings = new LinkedHashMap<>();
        all.forEach((column, known) -> headings.put(
                column,
                known.stream()
                        .filter(heading -> !profile.ignoredHeadings.contains(Layout.fold(heading)))
                        .toList()));
        Set<String> named = profile.headings.keySet();
        headings.keySet().removeAll(named);
        if (named.contains("debit") && named.contains("credit")) {
            headings.remove("amount");
        } else if (named.contains("amount")) {
            headings.keySet().removeAll(Set.of("debit", "credit"));
        }
        return headings;
    }

    private static Map.Entry<String, List<String>> usual(String name, String... headings) {
        return Map.entry(
                name, Stream.concat(Stream.of(name), Stream.of(headings)).toList());
    }

    private static Map.Entry<String, List<String>> others(String name, String... headings) {
        return Map.entry(name, List.of(headings));
    }
}

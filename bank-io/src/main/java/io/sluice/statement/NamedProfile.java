package io.sluice.statement;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A bank's table layout that ships with Sluice, as the settings that a user would otherwise type. */
public record NamedProfile(String name, String title, Map<String, String> settings) {
    static final NamedProfile NONE = new NamedProfile("", "", Map.of());

    public static final List<NamedProfile> ALL = List.of(
            new NamedProfile("bocom", "交通银行 Bank of Communications", Map.of("column-direction", "借贷")),
            new NamedProfile(
                    "hang-seng",
                    "恒生銀行 Hang Seng Bank",
                    Map.of(
                            "currency",
                            "HKD",
                            "date-order",
                            "dmy",
                            "column-debit",
                            "Withdrawal",
                            "column-credit",
                            "Deposit")),
            new NamedProfile(
                    "hsbc-hk",
                    "滙豐 HSBC Hong Kong, online banking",
                    Map.of(
                            "date-order",
                            "dmy",
                            "column-amount",
                            "Billing amount",
                            "column-currency",
                            "Billing currency")),
            new NamedProfile(
                    "hsbcnet",
                    "滙豐 HSBCnet",
                    Map.of("date-order", "dmy", "column-date", "Post date", "negative-debit", "debit")),
            new NamedProfile(
                    "icbc",
                    "工商银行 ICBC",
                    Map.of(
                            "column-debit", "记账金额(支出)",
                            "column-credit", "记账金额(收入)",
                            "column-currency", "记账币种",
                            "ignored-columns", "交易金额(支出),交易金额(收入),交易币种",
                            "negative-debit", "reversal")),
            new NamedProfile(
                    "soll-haben",
                    "German banks, with S and H",
                    Map.of(
                            "column-direction",
                            "SH",
                            "debit-words",
                            "S",
                            "credit-words",
                            "H",
                            "decimal-mark",
                            "comma",
                            "date-order",
                            "dmy")),
            new NamedProfile(
                    "wechat-pay",
                    "微信支付 WeChat Pay, fund bill",
                    Map.of(
                            "currency", "CNY",
                            "column-date", "记账时间",
                            "column-reference", "业务凭证号",
                            "column-bank-reference", "资金流水单号",
                            "column-direction", "收支类型",
                            "column-amount", "收支金额(元)",
                            "column-balance", "账户结余(元)",
                            "column-narrative", "业务类型")));

    /** Throws with words that follow a setting's name. */
    public static NamedProfile named(String name) {
        return ALL.stream()
                .filter(profile -> profile.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "must be one of " + ALL.stream().map(NamedProfile::name).collect(Collectors.joining(", "))));
    }

    @Nullable
    String setting(String key) {
        return settings.get(key);
    }
}

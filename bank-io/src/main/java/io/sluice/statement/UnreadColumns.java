package io.sluice.statement;

import io.sluice.table.Layout;
import io.sluice.table.TableRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Watches the columns that are not read, for anything that could change a row's sign or amount. A table with such a
 * column is read only if its balances prove that it does not.
 */
final class UnreadColumns {
    /** Headings, folded, of what never bears on the money. */
    private static final Pattern HARMLESS = Pattern.compile(
            "(?!.*(?:amount|amt|fee|charge|type|revers|refund|status|direction|side$|sign$|金[额額]|手[续續]|类型|状态|狀態|方向|借[贷貸])).*(?:name|date|time|ref|number|note|remark|comment|memo|descr|narrat|purpose|branch|bank|iban|bic|account|balance|currency|rate|channel|address|payee|payer|beneficiary|名|日期|时间|時間|号|號|备注|備註|摘要|用途|附言|行|[余餘]额|餘額|[币幣]|率|渠道|人$).*|id|no|#");

    private static final Pattern REVERSAL = Pattern.compile("(?i)revers|rvsl|storno|cancel|void|[冲沖]|抹[账賬]|撤[销銷]|红字");
    private static final Pattern SIGN = Pattern.compile("(?i)\\b(?:sign|side|direction)\\b|\\+/-|方向|借[贷貸]");
    /** Too uncertain to be read as a debit, and too likely to be passed over. */
    private static final Pattern PERHAPS_DEBIT = Pattern.compile("(?i)s|soll|af|付|出|往[账賬]?");

    private static final int LONGEST_WORD = 16;

    private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|否|正常");
    private static final Pattern DECIMAL = Pattern.compile("\\D{0,5}\\d[\\d,.' ]{0,24}[.,]\\d\\d?\\D{0,4}");
    private static final Pattern NUMBER = Pattern.compile("\\D{0,5}\\d[\\d,.' ]{0,24}\\D{0,4}");
    private static final Pattern WORD = Pattern.compile("\\D{0,30}(?:\\d{1,3}\\D{0,30})?");
    /** A column with more different values than this names things, and not directions. */
    private static final int MOST_WORDS = 50;

    /** What a cell could be. */
    private enum Risk {
        AMOUNT("could be an amount that the row also moved", "fee"),
        STATUS("could mean that the row moved no money, or moved it back", "status"),
        DIRECTION("could say which way the money went, since no amount has a sign", "direction"),
        DEBIT("could say which way the money went, since its amount has no minus sign", "direction");

        final String cause;
        final String column;

        Risk(String cause, String column) {
            this.cause = cause;
            this.column = column;
        }
    }

    /** One value that is a risk, or any amount at all. */
    private record Finding(Risk risk, String value) {}

    private final class Column {
        final int index;
        final boolean money;
        final boolean reversal;
        final boolean sign;
        /** By its heading. Then only a cell that is a known word counts. */
        final boolean harmless;

        final Map<Finding, Long> counts = new HashMap<>();
        final Map<Finding, TableRow> firstRows = new LinkedHashMap<>();
        boolean manyWords;

        Column(int index, String heading) {
            this.index = index;
            this.money = TableRow.MONEY_HEADING.matcher(heading).find();
            this.reversal = REVERSAL.matcher(heading).find();
            this.sign = SIGN.matcher(heading).find();
            this.harmless =
                    index == narrative || HARMLESS.matcher(Layout.fold(heading)).matches();
        }

        @Nullable
        Finding find(TableRow row) {
            String text = TableRow.narrow(row.textAt(index));
            if (text.isEmpty()) {
                // A lone minus sign reads as an empty cell.
                return sign && unsigned ? new Finding(Risk.DIRECTION, "") : null;
            }
            if (harmless) {
                return knownWord(row, text);
            }
            if ((money ? NUMBER : DECIMAL).matcher(text).matches()) {
                String digits = digits(text);
                boolean repeated = digits.equals(digits(row.text("amount")))
                        || digits.equals(digits(row.text("debit")))
                        || digits.equals(digits(row.text("credit")));
                boolean fee = index == row.indexOf("fee");
                return digits.isEmpty() || (repeated && !fee) ? null : new Finding(Risk.AMOUNT, "");
            }
            Finding known = knownWord(row, text);
            if (known != null || (reversal && !NO.matcher(text).matches())) {
                return known != null ? known : new Finding(Risk.STATUS, "");
            }
            return unsigned && !manyWords && WORD.matcher(text).matches() ? new Finding(Risk.DIRECTION, text) : null;
        }

        private @Nullable Finding knownWord(TableRow row, String text) {
            if (text.length() > LONGEST_WORD || Character.isDigit(text.charAt(text.length() - 1))) {
                return null;
            }
            TableWords words = amounts.profile().words;
            if (index != narrative && words.saysUnbooked(text)) {
                return new Finding(Risk.STATUS, "");
            }
            // One reversal with a minus sign does not make a table's other debits signed.
            boolean debit = (harmless ? unsigned : oneColumn && !RowAmounts.hasMinus(row))
                    && (words.direction(text) < 0 || PERHAPS_DEBIT.matcher(text).matches());
            return debit ? new Finding(Risk.DEBIT, text) : null;
        }

        boolean clears(Finding finding) {
            return finding.risk() == Risk.DIRECTION
                    ? !unsigned || manyWords
                    : finding.risk() == Risk.DEBIT && harmless && !unsigned;
        }
    }

    private final RowAmounts amounts;
    private final List<Column> columns = new ArrayList<>();
    private final int narrative;
    /** The amounts' own signs are all that says which way they went. */
    private final boolean oneColumn;
    /** Nothing so far has told debits from credits. */
    private boolean unsigned;

    UnreadColumns(RowAmounts amounts, TableRow first) {
        this.amounts = amounts;
        this.narrative = first.indexOf("narrative");
        this.oneColumn = amounts.direction() < 0 && !RowAmounts.hasTwoSides(first);
        this.unsigned = oneColumn;
        if (oneColumn && narrative >= 0) {
            columns.add(new Column(narrative, ""));
        }
        for (int index : places(amounts.profile(), first)) {
            String heading = first.headings().get(index);
            boolean read = index == amounts.direction()
                    || index == amounts.status()
                    || (amounts.feeApart() && index == first.indexOf("fee"));
            if (!read) {
                columns.add(new Column(index, heading));
            }
        }
    }

    /** The columns that are not plainly read, and that the profile does not ignore. */
    static List<Integer> places(StatementProfile profile, TableRow row) {
        Set<String> unused = RowAmounts.hasTwoSides(row) ? Set.of("fee", "amount") : Set.of("fee", "debit", "credit");
        Set<Integer> read = row.columns().stream()
                .filter(column -> !unused.contains(column))
                .map(row::indexOf)
                .collect(Collectors.toSet());
        return IntStream.range(0, row.headings().size())
                .filter(index -> !read.contains(index)
                        && !profile.ignoredHeadings.contains(
                                Layout.fold(row.headings().get(index))))
                .boxed()
                .toList();
    }

    void watch(TableRow row, long amount) {
        unsigned &= amount >= 0 && !row.text("amount").startsWith("+");
        for (Column column : columns) {
            Finding finding = column.find(row);
            if (finding != null) {
                column.counts.merge(finding, 1L, Long::sum);
                column.firstRows.putIfAbsent(finding, row);
                column.manyWords |= column.counts.size() > MOST_WORDS;
            }
        }
    }

    /**
     * Refuses the first risk that no balance has proved harmless.
     *
     * @param unproved the rows whose amounts no balance proves, or null if that is all of them
     */
    void mustBeHarmless(@Nullable List<TableRow> unproved) {
        for (Column column : columns) {
            column.firstRows.forEach((finding, row) -> {
                boolean proved = unproved != null
                        && unproved.stream()
                                        .filter(one -> finding.equals(column.find(one)))
                                        .count()
                                < column.counts.getOrDefault(finding, 0L);
                if (!column.clears(finding) && !proved) {
                    StatementProfile profile = amounts.profile();
                    throw row.faultAt(
                            column.index,
                            "%s, and no balance shows whether it does. Name this column with %s, or add it to %s"
                                    .formatted(
                                            finding.risk().cause,
                                            profile.setting("column-" + finding.risk().column),
                                            profile.setting("ignored-columns")));
                }
            });
        }
    }

    /** Without the zeros that do not count, so that 5 and 5.00 are alike. */
    private static String digits(String figure) {
        return figure.replaceAll("[.,]0{1,2}(?!\\d)|\\D", "").replaceFirst("^0+", "");
    }
}

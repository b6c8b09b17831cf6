package io.sluice.statement;

import io.sluice.table.Spelling;
import io.sluice.table.WrittenDates;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a table's title rows and notes say: whose account it is, and when it was exported. */
final class TableNotes {
    private static final Pattern ACCOUNT = Pattern.compile(
            "(?i)(?:account(?: number| no\\.?)?|a/c(?: no\\.?)?|iban|(?<!对方|對方)[账帳賬][号號]|戶口號碼)[\\s:\\[]+([A-Z]{0,2}\\d[\\dA-Z*-]{5,33}(?: \\d{3,6}(?![\\d/.:-])){0,6})");
    private static final Pattern EXPORTED = Pattern.compile(
            "(?i)(?:(?:generated|exported|printed|downloaded|created)(?: at| on)?|(?:print|export|download) (?:date|time)|as (?:at|of)|(?:打印|列印|导出|下载|下載|生成)(?:时间|時間|日期))[\\s:\\[]+(.{6,20}?\\d:\\d\\d(?::\\d\\d)?(?: ?[AP]M)?(?: ?(?:Z|UTC|GMT|HKT))?(?:[+-]\\d\\d:?\\d\\d)?)");

    private final Spelling spelling;
    /** The last that was named, or empty. */
    String account = "";

    @Nullable
    Instant exportedAt;

    TableNotes(Spelling spelling) {
        this.spelling = spelling;
    }

    void take(String text) {
        Matcher number = ACCOUNT.matcher(text);
        if (number.find()) {
            account = number.group(1);
        }
        Matcher time = EXPORTED.matcher(text);
        if (time.find()) {
            try {
                WrittenDates.Written written = WrittenDates.parse(time.group(1), spelling);
                exportedAt = written.hasTime() ? written.instant() : exportedAt;
            } catch (IllegalArgumentException notADate) {
                // A note is free text, and the statement is good without it.
            }
        }
    }
}

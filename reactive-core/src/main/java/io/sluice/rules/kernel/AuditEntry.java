package io.sluice.rules.kernel;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line in the history of anything but a Procedure. Entries are sealed into the audit chain and published as events.
 *
 * @param data the subject as of this entry; strings, numbers, booleans and lists of them
 */
public record AuditEntry(
        Topic topic,
        String subjectId,
        String action,
        String operator,
        @Nullable String remark,
        Instant createdAt,
        Map<String, Object> data)
        implements Effect {

    /** What kind of thing an entry is about. */
    public enum Topic {
        ACCOUNT,
        BANK_ACCOUNT,
        MANDATE,
        REVIEW,
        CASE,
        CHANNEL,
        PAYMENT_FILE,
        SPLIT_RULE,
        AUTHORISATION,
        DEPOSIT_NOTICE,
        SETTLEMENT,
        SETTING
    }
}

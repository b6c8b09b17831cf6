package io.sluice.backoffice.matching;

import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Names;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.DocumentTable;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads deposit notices, which are documents. */
public final class NoticeTable {
    static final String SELECT = "SELECT body, number FROM document";
    static final String IS_NOTICE = "kind = 'deposit_notice'";
    static final String WAITS = IS_NOTICE + " AND due_at IS NOT NULL";

    /** These two are written as their indexes are. */
    static final String AMOUNT = "(body::json #>> '{announced,amount,minor_units}')::bigint";

    static final String REFERENCE = "body::json ->> 'reference'";

    /** What is null does not narrow a search. */
    public record Filter(
            @Nullable AccountId accountId,
            @Nullable String userId,
            @Nullable String reference,
            DepositNotice.@Nullable Stage stage) {}

    private NoticeTable() {}

    /** Newest first. */
    public static Mono<Page<DepositNotice>> search(Statements database, Filter filter, Instant now, Page.Request page) {
        var search = new Search()
                .where(IS_NOTICE)
                .where(
                        "account_id = ?",
                        filter.accountId() == null ? null : filter.accountId().value())
                .where("account_id IN (SELECT id FROM account WHERE user_id = ?)", filter.userId())
                .where(REFERENCE + " = ?", filter.reference() == null ? null : Names.fold(filter.reference()))
                .where("number < ?", page.after());
        if (filter.stage() == DepositNotice.Stage.WAITING) {
            search.where("due_at > ?", now);
        } else if (filter.stage() == DepositNotice.Stage.EXPIRED) {
            search.where("(due_at <= ? OR body::json ->> 'stage' = 'EXPIRED')", now);
        } else if (filter.stage() != null) {
            search.where("body::json ->> 'stage' = ?", filter.stage().name());
        }
        return search.page(
                database,
                SELECT,
                "number DESC",
                page.limit(),
                cells -> new Page.Entry<>(read(cells), Long.toString(cells.int8())));
    }

    static DepositNotice read(Cells cells) {
        return DocumentTable.read(DepositNotice.class, cells);
    }
}

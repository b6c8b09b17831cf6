package io.sluice.backoffice.matching;

import io.sluice.rules.cash.incoming.ApproveCredits;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.util.List;
import reactor.core.publisher.Mono;

/** Looks at one channel's waiting credits again, when something other than a file may have given them an owner. */
public final class WaitingCredits {
    private static final String ANY = """
        SELECT EXISTS (SELECT %s AND channel = $1 AND ($2 = 0 OR EXISTS (
            SELECT FROM document WHERE %s AND number >= $2 AND %s BETWEEN line.amount AND line.amount + $3)))""".formatted(DepositMatcher.WAITING, NoticeTable.WAITS, NoticeTable.AMOUNT);

    private static final String IN_REVIEW =
            "SELECT EXISTS (SELECT FROM review WHERE state IN ('PENDING', 'ASSIGNED', 'ESCALATED') AND kind = $1)";

    private final Reconciler reconciler;
    private final MatchTerms terms;

    private WaitingCredits(Reconciler reconciler, MatchTerms terms) {
        this.reconciler = reconciler;
        this.terms = terms;
    }

    /** For those of these channels that match deposits. */
    public static List<WaitingCredits> of(List<Reconciler> reconcilers) {
        return reconcilers.stream()
                .map(one -> new WaitingCredits(one, MatchSettings.of(one.channel())))
                .filter(one -> one.terms.automatic())
                .toList();
    }

    /**
     * Returns false if a file has the channel now, so that this must be asked again.
     *
     * @param firstNotice the number of the oldest notice that is news; 0 if anything may have changed
     */
    public Mono<Boolean> lookAgain(long firstNotice) {
        Statements readers = reconciler.database().readers();
        Mono<Boolean> credits = readers.first(
                ANY, Cells.reading(Cells::bool), reconciler.channel().name(), firstNotice, terms.widestTolerance());
        Mono<Boolean> reviews = firstNotice == 0
                ? readers.first(IN_REVIEW, Cells.reading(Cells::bool), ApproveCredits.KIND)
                : Mono.just(false);
        return Mono.zip(credits, reviews, Boolean::logicalOr)
                .flatMap(any -> any
                        ? reconciler.ifFree(session -> new DepositMatcher(reconciler, session, terms).run())
                        : new UsedNotices(reconciler, terms).end(firstNotice).thenReturn(true));
    }
}

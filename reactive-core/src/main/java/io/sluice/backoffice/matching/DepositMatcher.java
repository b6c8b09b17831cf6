package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.matching.StrayCredits.Stray;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.incoming.Credit;
import io.sluice.rules.cash.incoming.CreditMatcher;
import io.sluice.rules.cash.incoming.CreditOwner;
import io.sluice.rules.cash.incoming.Directory;
import io.sluice.rules.cash.incoming.Match;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.cash.incoming.Round;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;

/** Books one channel's credits whose owner is beyond doubt. It runs under the channel's lock, outside any transaction. */
final class DepositMatcher {
    /** This many are held against each other at once, in about 100 MB. */
    private static final int LINES_AT_ONCE = 20_000;

    private static final int COMMANDS_AT_ONCE = 1024;

    /** Credits that nobody has begun to book, or has closed the case of. */
    static final String WAITING = """
        FROM statement_line line WHERE procedure_id IS NULL AND amount > 0 AND NOT EXISTS (
            SELECT FROM exposure WHERE procedure_id = 0 AND line_id = line.id AND (standing <> 'open' OR booked <> 0) OFFSET 0)""";

    private static final String HOLD = """
        WITH released AS (DELETE FROM held_credit WHERE NOT lasting AND line_id = ANY(?) AND line_id <> ALL(?))
        INSERT INTO held_credit SELECT * FROM unnest(?, ?, ?)
        ON CONFLICT (line_id) DO UPDATE SET lasting = excluded.lasting, why = excluded.why
        WHERE (held_credit.lasting, held_credit.why) <> (excluded.lasting, excluded.why)""";

    private final Reconciler reconciler;
    private final BulkSession session;
    private final MatchTerms terms;
    private final String channel;
    private final Rows rows;
    private final CreditLinks links;
    private final CreditDoubts doubts;
    private final List<CreditLinks.Linked> linked = new ArrayList<>();
    private final Set<Long> unapproved = new TreeSet<>();

    DepositMatcher(Reconciler reconciler, BulkSession session, MatchTerms terms) {
        this.reconciler = reconciler;
        this.session = session;
        this.terms = terms;
        this.channel = reconciler.channel().name();
        this.rows = new Rows(reconciler.database().readers());
        this.links = new CreditLinks(session, channel);
        this.doubts = new CreditDoubts(session, channel);
    }

    /** Returns how many credits have found their deposit. */
    int run() {
        linked.addAll(links.linkAll());
        List<ProcedureId> touched = new ArrayList<>(links.linkReversals());
        new UsedNotices(reconciler, terms).end(0).block();
        for (List<Long> page = waitingAfter(0); !page.isEmpty(); page = waitingAfter(page.get(page.size() - 1))) {
            // A name that is missing from the index would pass for one that nobody else has.
            var names = new NameIndex(reconciler.database());
            for (boolean more = true; more; ) {
                more = names.enterSome();
            }
            match(page);
        }
        if (!linked.isEmpty() || !touched.isEmpty()) {
            LocalDate today = TradingDay.dateAt(reconciler.clock().instant());
            linked.stream().filter(one -> !one.day().equals(today)).forEach(one -> touched.add(one.deposit()));
            reconciler.recheck(session, touched.toArray(ProcedureId[]::new));
        }
        links.forgetTheRest();
        new UploadApprovals(session, reconciler.engine(), channel).follow(unapproved);
        return linked.size();
    }

    private void match(List<Long> lineIds) {
        Map<Long, Stray> waiting = new LinkedHashMap<>();
        Map<Long, Why> held = new HashMap<>();
        Set<Long> forGood = new HashSet<>();
        Map<String, Integer> carriers = new HashMap<>();
        for (Stray stray : new StrayCredits(rows, reconciler.vault(), terms.nameFields()).read(lineIds)) {
            waiting.put(stray.credit().lineId(), stray);
            stray.ids().forEach(id -> carriers.merge(id, 1, Integer::sum));
            if (stray.heldForGood()) {
                held.put(stray.credit().lineId(), requireNonNull(stray.held()));
                forGood.add(stray.credit().lineId());
            }
        }
        doubts.mayBeReversed().stream()
                .filter(waiting::containsKey)
                .forEach(id -> held.putIfAbsent(id, Why.MAY_BE_REVERSED));
        Instant now = reconciler.clock().instant();
        Directory directory = new CustomerLookup(rows, terms).forMatching(credits(waiting));
        var matcher = new CreditMatcher(directory, terms, now);
        Round round = Round.of(matcher, credits(waiting), held);
        for (; !round.next().isEmpty(); round = Round.of(matcher, credits(waiting), held)) {
            doubts.mayBeRepeats(round.next()).forEach(id -> held.put(id, Why.POSSIBLE_DUPLICATE));
            List<CreditOwner> commands = round.next().stream()
                    .filter(match -> !held.containsKey(match.credit().lineId()))
                    .map(match -> command(
                            match, requireNonNull(waiting.get(match.credit().lineId())), carriers))
                    .toList();
            for (Map.Entry<Long, Optional<CreditOwner.Result>> tried : book(commands)) {
                if (tried.getValue().isPresent()) {
                    waiting.remove(tried.getKey());
                    Stream.ofNullable(tried.getValue().get().usedNotice()).forEach(directory::add);
                } else {
                    held.put(tried.getKey(), Why.POSSIBLE_DUPLICATE);
                }
            }
            linked.addAll(links.link(
                    commands.stream().mapToLong(one -> one.credit().lineId()).toArray()));
        }
        for (Match left : round.rest()) {
            if (left.why().lasts()) {
                held.put(left.credit().lineId(), left.why());
                forGood.add(left.credit().lineId());
            } else if (left.why() == Why.NAMESAKES || left.why() == Why.SEVERAL_ACCOUNTS) {
                // These may rest on other credits, so the queue could not work them out from this one alone.
                held.put(left.credit().lineId(), left.why());
            } else if (left.why() == Why.AWAITS_APPROVAL) {
                unapproved.addAll(left.credit().unapproved());
            }
        }
        hold(lineIds, held, forGood);
    }

    /** An id that several lines carry names a kind of payment, or a day, and no movement. */
    private CreditOwner command(Match match, Stray stray, Map<String, Integer> carriers) {
        List<String> ids = stray.ids().stream()
                .filter(id -> carriers.getOrDefault(id, 0) == 1 || id.equals(stray.bankId()))
                .toList();
        String bankId = stray.bankId();
        boolean identifies =
                bankId != null && carriers.getOrDefault(bankId, 0) == 1 && Likeness.identifies(bankId, Set.of());
        return new CreditOwner(match.credit(), requireNonNull(match.owner()), terms, identifies ? bankId : null, ids);
    }

    /** By line. The result is empty where the rules have refused. */
    private List<Map.Entry<Long, Optional<CreditOwner.Result>>> book(List<CreditOwner> commands) {
        return requireNonNull(Flux.fromIterable(commands)
                .flatMapDelayError(
                        command -> reconciler
                                .engine()
                                .submit(command)
                                .map(Optional::of)
                                .onErrorReturn(
                                        failure -> failure instanceof Rejection refused
                                                && refused.code() != Rejection.Code.UNAVAILABLE,
                                        Optional.empty())
                                .map(result -> Map.entry(command.credit().lineId(), result)),
                        COMMANDS_AT_ONCE,
                        1)
                .collectList()
                .block());
    }

    private void hold(List<Long> looked, Map<Long, Why> held, Set<Long> forGood) {
        long[] lines = held.keySet().stream().mapToLong(Long::longValue).toArray();
        boolean[] lasting = new boolean[lines.length];
        String[] why = new String[lines.length];
        for (int place = 0; place < lines.length; place++) {
            lasting[place] = forGood.contains(lines[place]);
            why[place] = Wire.name(requireNonNull(held.get(lines[place])));
        }
        session.execute(HOLD, looked.stream().mapToLong(Long::longValue).toArray(), lines, lines, lasting, why);
    }

    private List<Long> waitingAfter(long line) {
        return session.list(
                "SELECT id " + WAITING + " AND channel = ? AND id > ? ORDER BY id LIMIT " + LINES_AT_ONCE,
                Cells::int8,
                channel,
                line);
    }

    private static List<Credit> credits(Map<Long, Stray> strays) {
        return strays.values().stream().map(Stray::credit).toList();
    }
}

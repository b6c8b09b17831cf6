package io.sluice.api.overview;

import io.sluice.api.accounts.AccountView;
import io.sluice.api.accounts.AccountViews;
import io.sluice.api.accounts.BankAccountsApi.BankAccountView;
import io.sluice.api.cases.CaseView;
import io.sluice.api.cash.DepositNoticeView;
import io.sluice.api.cash.PaymentFileView;
import io.sluice.api.procedures.ArchivedProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.api.reviews.ReviewView;
import io.sluice.backoffice.matching.NoticeTable;
import io.sluice.http.Fields;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.ReviewId;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.BankAccountTable;
import io.sluice.storage.store.CaseTable;
import io.sluice.storage.store.CustomerSearch;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.store.ProcedureSearch;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.store.ReviewTable;
import io.sluice.storage.store.ShortIds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Finds records by whatever a person has in hand. Every look-up is an exact one, in an index. */
@RestController
@Tag(name = "Overview")
class SearchApi {
    private static final Page.Request FIRST = new Page.Request(null, 50);

    private enum Reading {
        ID,
        REFERENCE,
        LAST_FOUR,
        HOLDER_NAME,
        AMOUNT
    }

    @Schema(name = "Found", description = "For each way of reading q, the newest 50 of each kind")
    record FoundView(
            List<ProcedureView> procedures,
            List<AccountView> accounts,
            List<BankAccountView> bankAccounts,
            List<ReviewView> reviews,
            List<CaseView> cases,
            List<PaymentFileView> paymentFiles,
            List<DepositNoticeView> depositNotices,

            @Schema(description = "How each record was found")
            List<Match> matches,

            @Schema(description = "q names one record and can mean nothing else, so a screen may open it unasked")
            boolean certain) {}

    record Match(
            @Schema(
                    allowableValues = {
                        "procedures",
                        "accounts",
                        "bank_accounts",
                        "reviews",
                        "cases",
                        "payment_files",
                        "deposit_notices"
                    })
            String kind,

            String id,

            @Schema(allowableValues = {"id", "reference", "last_four", "holder_name", "amount"})
            String by) {}

    private record Hit<T>(T record, Reading by) {}

    /** The records of one kind, each once, and every way in which each was found. */
    private record Group<T>(List<T> records, List<Match> matches) {}

    private final Statements database;
    private final AccountViews accountViews;

    private final InstantSource clock;
    private final Recall recall;

    SearchApi(Database database, InstantSource clock, Recall recall) {
        this.recall = recall;
        this.accountViews = new AccountViews(database, clock);
        this.clock = clock;
        this.database = database.readers();
    }

    @GetMapping("/v1/search")
    @Operation(
            summary = "Find records by any id or reference, or by name, amount or last four digits",
            description = """
            q is the id of a Procedure, account, review, case or payment file (of a UUID, the first eight digits will do); \
            a user_id or trade_acc_id; an idempotency or business key; our reference, the bank's or a deposit notice's; a holder's name; \
            an amount; or the last four digits of a bank account. It is read in every way that fits. #1234 is only an id.""")
    Mono<FoundView> search(@RequestParam String q) {
        SearchText query = SearchText.of(Fields.name("q", q));
        return new ArchivedProcedures(recall)
                .known(query.text())
                .then(recall.procedures(Stream.ofNullable(query.id()).toList()))
                .then(ShortIds.expand(database, query.text()))
                .flatMap(uuids -> find(
                        query, uuids.isEmpty() ? Stream.ofNullable(query.uuid()).toList() : uuids));
    }

    private Mono<FoundView> find(SearchText query, List<UUID> uuids) {
        var bankAccounts = page(
                Reading.LAST_FOUR, query.lastFour(), digits -> BankAccountTable.search(database, null, digits, FIRST));
        var reviews = Flux.concat(
                byId(ReviewTable.find(
                        database, uuids.stream().map(ReviewId::new).toList())),
                page(
                        Reading.REFERENCE,
                        query.text(),
                        text -> ReviewTable.search(
                                database, new ReviewTable.Filter(null, null, null, null, text), FIRST)));
        var cases =
                byId(CaseTable.find(database, uuids.stream().map(CaseId::new).toList()));
        var files = byId(PaymentFileTable.find(
                        database, uuids.stream().map(PaymentFile.Id::new).toList())
                .flatMapIterable(found -> found)
                .concatMap(file -> PaymentFileView.of(database, file))
                .collectList());
        Instant now = clock.instant();
        var notices = Flux.concat(
                byId(Flux.fromIterable(uuids)
                        .concatMap(id -> DocumentTable.find(database, DepositNotice.key(id.toString())))
                        .collectList()),
                page(
                        Reading.REFERENCE,
                        query.text(),
                        reference -> NoticeTable.search(
                                database, new NoticeTable.Filter(null, null, reference, null), now, FIRST)));
        return Mono.zip(
                        group("procedures", procedures(query), ProcedureView::of, ProcedureView::id),
                        group("accounts", accounts(query).concatMap(this::shown), view -> view, AccountView::id),
                        group("bank_accounts", bankAccounts, BankAccountView::of, BankAccountView::id),
                        group("reviews", reviews, ReviewView::of, ReviewView::id),
                        group("cases", cases, CaseView::of, CaseView::id),
                        group("payment_files", files, file -> file, PaymentFileView::id),
                        group(
                                "deposit_notices",
                                notices,
                                notice -> DepositNoticeView.of(notice, now),
                                DepositNoticeView::id))
                .map(found -> {
                    List<Match> matches = Stream.of(found.toArray())
                            .flatMap(group -> ((Group<?>) group).matches().stream())
                            .toList();
                    return new FoundView(
                            found.getT1().records(),
                            found.getT2().records(),
                            found.getT3().records(),
                            found.getT4().records(),
                            found.getT5().records(),
                            found.getT6().records(),
                            found.getT7().records(),
                            matches,
                            certain(query, matches));
                });
    }

    private Flux<Hit<Procedure>> procedures(SearchText query) {
        return Flux.concat(
                byId(ProcedureTable.find(
                        database,
                        Stream.ofNullable(query.id()).map(ProcedureId::new).toList())),
                page(
                        Reading.REFERENCE,
                        query.text(),
                        text -> ProcedureSearch.byReference(text).run(database, FIRST)),
                page(
                        Reading.LAST_FOUR,
                        query.lastFour(),
                        digits -> ProcedureSearch.byCustomer(CustomerSearch.byLastFour(digits))
                                .run(database, FIRST)),
                page(
                        Reading.HOLDER_NAME,
                        query.text(),
                        name -> ProcedureSearch.byCustomer(CustomerSearch.byName(name))
                                .run(database, FIRST)),
                page(
                        Reading.AMOUNT,
                        query.amount(),
                        amount -> ProcedureSearch.byAmount(amount).run(database, FIRST)));
    }

    private Mono<Hit<AccountView>> shown(Hit<Account> hit) {
        return accountViews.of(hit.record()).map(view -> new Hit<>(view, hit.by()));
    }

    private Flux<Hit<Account>> accounts(SearchText query) {
        return Flux.concat(
                byId(Mono.justOrEmpty(query.id())
                        .flatMap(id -> AccountTable.find(database, new AccountId(id)))
                        .map(List::of)),
                page(
                        Reading.REFERENCE,
                        query.text(),
                        user -> new CustomerSearch(user, null, null).accounts(database, null, FIRST)),
                page(
                        Reading.REFERENCE,
                        query.text(),
                        tradeAccId -> CustomerSearch.ANYONE.accounts(database, tradeAccId, FIRST)),
                page(
                        Reading.LAST_FOUR,
                        query.lastFour(),
                        digits -> CustomerSearch.byLastFour(digits).accounts(database, null, FIRST)),
                page(
                        Reading.HOLDER_NAME,
                        query.text(),
                        name -> CustomerSearch.byName(name).accounts(database, null, FIRST)));
    }

    /** Four digits may be the end of a number that was never registered, so they are never certain to be an id. */
    private static boolean certain(SearchText query, List<Match> matches) {
        Set<String> exact = Set.of(Wire.name(Reading.ID), Wire.name(Reading.REFERENCE));
        return query.lastFour() == null
                && matches.stream()
                                .map(match -> List.of(match.kind(), match.id()))
                                .distinct()
                                .count()
                        == 1
                && matches.stream().anyMatch(match -> exact.contains(match.by()));
    }

    private static <T, V> Mono<Group<V>> group(
            String kind, Flux<Hit<T>> hits, Function<T, V> view, Function<V, String> id) {
        return hits.collectList().map(all -> {
            Map<String, V> records = new LinkedHashMap<>();
            Set<Match> matches = new LinkedHashSet<>();
            for (Hit<T> hit : all) {
                V shown = view.apply(hit.record());
                records.putIfAbsent(id.apply(shown), shown);
                matches.add(new Match(kind, id.apply(shown), Wire.name(hit.by())));
            }
            return new Group<>(List.copyOf(records.values()), List.copyOf(matches));
        });
    }

    private static <T> Flux<Hit<T>> byId(Mono<List<T>> found) {
        return found.flatMapIterable(rows -> rows).map(row -> new Hit<>(row, Reading.ID));
    }

    /** Nothing, if the text cannot be read in that way. */
    private static <K, T> Flux<Hit<T>> page(Reading by, @Nullable K key, Function<K, Mono<Page<T>>> search) {
        return Mono.justOrEmpty(key).flatMap(search).flatMapIterable(Page::data).map(row -> new Hit<>(row, by));
    }
}

package io.sluice.api.overview;

import io.sluice.api.accounts.AccountView;
import io.sluice.api.cases.CaseView;
import io.sluice.api.cash.PaymentFileView;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.api.reviews.ReviewView;
import io.sluice.http.Fields;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.CaseTable;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.store.ProcedureSearch;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.store.ReviewTable;
import io.sluice.storage.store.ShortIds;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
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

    @Schema(name = "Found", description = "The newest 50 of each kind")
    record FoundView(
            List<ProcedureView> procedures,
            List<AccountView> accounts,
            List<ReviewView> reviews,
            List<CaseView> cases,
            List<PaymentFileView> paymentFiles) {}

    private final Statements database;

    SearchApi(Database database) {
        this.database = database.readers();
    }

    @GetMapping("/v1/search")
    @Operation(
            summary = "Find records by any id or reference",
            description =
                    "q is the id of a Procedure, account, review, case or payment file (of a UUID, the first eight digits will do);"
                            + " a user_id or trade_acc_id;"
                            + " an idempotency or business key; or our reference or the bank's.")
    Mono<FoundView> search(@RequestParam String q) {
        String text = Fields.name("q", q);
        return ShortIds.expand(database, text)
                .flatMap(uuids -> find(text, uuids.isEmpty() ? readAs(text, Fields::uuid) : uuids));
    }

    private Mono<FoundView> find(String text, List<UUID> uuids) {
        List<Long> ids = readAs(text, Fields::id);
        var procedures = Flux.concat(
                all(ProcedureTable.find(
                        database, ids.stream().map(ProcedureId::new).toList())),
                page(ProcedureSearch.byReference(text).run(database, FIRST)));
        var accounts = Flux.concat(
                Flux.fromIterable(ids).concatMap(id -> AccountTable.find(database, new AccountId(id))),
                page(AccountTable.search(database, text, null, FIRST)),
                page(AccountTable.search(database, null, text, FIRST)));
        var reviews = Flux.concat(
                all(ReviewTable.find(database, uuids.stream().map(ReviewId::new).toList())),
                page(ReviewTable.search(database, new ReviewTable.Filter(null, null, null, null, text), FIRST)));
        var cases = all(CaseTable.find(database, uuids.stream().map(CaseId::new).toList()));
        var files = all(PaymentFileTable.find(
                database, uuids.stream().map(PaymentFile.Id::new).toList()));
        return Mono.zip(
                        procedures
                                .distinct(Procedure::id)
                                .map(ProcedureView::of)
                                .collectList(),
                        accounts.distinct(Account::id).map(AccountView::of).collectList(),
                        reviews.distinct(Review::id).map(ReviewView::of).collectList(),
                        cases.map(CaseView::of).collectList(),
                        files.concatMap(file -> PaymentFileView.of(database, file))
                                .collectList())
                .map(found -> new FoundView(found.getT1(), found.getT2(), found.getT3(), found.getT4(), found.getT5()));
    }

    /** Nothing, if the text is not of that form. */
    private static <T> List<T> readAs(String text, Function<String, T> parser) {
        try {
            return List.of(parser.apply(text));
        } catch (IllegalArgumentException notOfThatForm) {
            return List.of();
        }
    }

    private static <T> Flux<T> all(Mono<List<T>> found) {
        return found.flatMapIterable(rows -> rows);
    }

    private static <T> Flux<T> page(Mono<Page<T>> found) {
        return found.flatMapIterable(Page::data);
    }
}

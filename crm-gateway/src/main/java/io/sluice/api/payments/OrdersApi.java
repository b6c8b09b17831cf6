package io.sluice.api.payments;

import io.sluice.api.cases.CaseView;
import io.sluice.api.procedures.ArchivedProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.api.procedures.ProceduresApi;
import io.sluice.api.reviews.ReviewView;
import io.sluice.http.Fields;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PageFiller;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.BankMessageTable;
import io.sluice.storage.store.CaseTable;
import io.sluice.storage.store.FlowRow;
import io.sluice.storage.store.ProcedureSearch;
import io.sluice.storage.store.ReviewTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Payments")
class OrdersApi {
    /** Of each list within one Procedure's story. */
    private static final Page.Request FIRST = new Page.Request(null, 200);

    @Schema(name = "OrderStep", description = "One Procedure of an order, with the first 200 of each of its records")
    record StepView(
            ProcedureView procedure,
            List<ProceduresApi.FlowView> flows,
            List<ProceduresApi.MessageView> bankMessages,
            List<ReviewView> reviews,
            List<CaseView> cases) {}

    private final Statements database;
    private final ArchivedProcedures archived;

    OrdersApi(Database database, Recall recall) {
        this.archived = new ArchivedProcedures(recall);
        this.database = database.readers();
    }

    @GetMapping("/v1/order-trace")
    @Operation(
            summary = "Find everything about one order, newest Procedure first",
            description =
                    "Its transfers, splits and refunds, with their rule versions, messages, reviews, cases and who did what.")
    Mono<Page<StepView>> traceOrder(@RequestParam("order_id") @Nullable String orderId, Page.Request page) {
        String order = Fields.name("order_id", orderId);
        return ProcedureSearch.ofOrder(database, order, page)
                .delaySubscription(archived.known(order))
                .flatMap(found -> {
                    var filler = new PageFiller<StepView>(page.limit());
                    return Flux.fromIterable(found.data())
                            .concatMap(procedure -> filler.hasRoom() ? add(procedure, filler) : Mono.empty())
                            .then(Mono.fromSupplier(
                                    () -> filler.page(found.data().size() + (found.nextCursor() == null ? 0L : 1L))));
                });
    }

    private Mono<StepView> add(Procedure procedure, PageFiller<StepView> filler) {
        return story(procedure)
                .doOnNext(step -> filler.add(
                        new Page.Entry<>(step, procedure.id().toString()),
                        step.toString().length()));
    }

    private Mono<StepView> story(Procedure procedure) {
        ProcedureId id = procedure.id();
        return Mono.zip(
                        FlowRow.of(database, id, FIRST),
                        BankMessageTable.of(database, id, FIRST),
                        ReviewTable.search(database, new ReviewTable.Filter(null, null, null, id, null), FIRST),
                        CaseTable.search(database, new CaseTable.Filter(null, null, null, id), FIRST))
                .map(all -> new StepView(
                        ProcedureView.of(procedure),
                        all.getT1().map(ProceduresApi.FlowView::of).data(),
                        all.getT2().map(ProceduresApi.MessageView::of).data(),
                        all.getT3().map(ReviewView::of).data(),
                        all.getT4().map(CaseView::of).data()));
    }
}

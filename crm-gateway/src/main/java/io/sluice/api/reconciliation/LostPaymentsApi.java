package io.sluice.api.reconciliation;

import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Remark;
import io.sluice.http.Required;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.restore.FindLostPayments;
import io.sluice.rules.restore.TieLostPayment;
import io.sluice.rules.restore.WaiveStatements;
import io.sluice.rules.settings.LostTime;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.LostPaymentTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1")
@Tag(name = "Reconciliation")
class LostPaymentsApi {
    @Schema(
            name = "LostTime",
            description = "state is open, covered or waived. Nothing is sent on a channel that has an open one.")
    record LostTimeView(String channel, String from, String until, String state, List<String> waivedBy) {
        static LostTimeView of(LostTime lost) {
            String state = lost.open() ? "open" : lost.covered() ? "covered" : "waived";
            return new LostTimeView(
                    lost.channel(), Times.format(lost.from()), Times.format(lost.until()), state, lost.waivedBy());
        }
    }

    @Schema(
            name = "LostPayment",
            description =
                    "A debit of a lost time that had no Procedure. procedure_id is the withdrawal that it has been tied to.")
    record LostPaymentView(
            String id,
            String channel,
            String date,
            String amount,
            String ccy,
            String reference,
            @Nullable String counterparty,
            @Nullable String procedureId) {
        static LostPaymentView of(LostPaymentTable.Row row) {
            StrayLine line = row.line();
            return new LostPaymentView(
                    Long.toString(line.id()),
                    line.channel(),
                    line.day().toString(),
                    line.amount().ccy().format(-line.amount().minorUnits()),
                    line.amount().ccy().code(),
                    line.reference(),
                    row.counterparty(),
                    Answers.id(row.tiedTo()));
        }
    }

    record Tie(
            @Required @Nullable String procedureId,
            @Required @Nullable String remark) {}

    record Tied(String id, String procedureId) {}

    private final Engine engine;
    private final Database database;
    private final CurrentSettings currentSettings;

    LostPaymentsApi(Engine engine, Database database, CurrentSettings currentSettings) {
        this.engine = engine;
        this.database = database;
        this.currentSettings = currentSettings;
    }

    @GetMapping("/lost-times")
    @Operation(summary = "List the times that restores have lost, one for each channel")
    Mono<Page<LostTimeView>> listLostTimes() {
        return currentSettings.read().map(settings -> times(settings.lostTimes().stream()));
    }

    @PostMapping("/lost-times/{channel}/actions/waive")
    @Operation(
            summary = "Let a channel go on without the statements of its lost time",
            description = "It takes two supervisors. The channel is then resumed as usual.")
    Mono<Page<LostTimeView>> waiveStatements(
            @By(Role.SUPERVISOR) Actor actor, @PathVariable String channel, @RequestBody Remark body) {
        return engine.submit(new WaiveStatements(channel, actor, body.checked()))
                .map(settings -> times(settings.lostTimes().stream()
                        .filter(lost -> lost.channel().equals(channel))));
    }

    @GetMapping("/lost-payments")
    @Operation(summary = "List the payments that statements show of the lost times, oldest first")
    Mono<Page<LostPaymentView>> listLostPayments(Page.Request page) {
        return search(null, page);
    }

    @GetMapping("/procedures/{id}/lost-payments")
    @Operation(summary = "List the lost payments that a withdrawal or a return in review could be")
    Mono<Page<LostPaymentView>> listLostPaymentsOfProcedure(@PathVariable String id, Page.Request page) {
        return engine.submit(new FindLostPayments(new ProcedureId(Fields.inPath("Procedure", id, Fields::id))))
                .flatMap(lines -> search(lines, page));
    }

    @PostMapping("/lost-payments/{id}/actions/tie")
    @Operation(
            summary = "Say that a withdrawal or a return in review is this payment",
            description = "That approves it, and it ends as paid without being sent.")
    Mono<Tied> tieLostPayment(@By(Role.SUPERVISOR) Actor actor, @PathVariable String id, @RequestBody Tie body) {
        long line = Fields.inPath("lost payment", id, Fields::id);
        var withdrawal = new ProcedureId(Fields.parsed("procedure_id", body.procedureId(), Fields::id));
        return engine.submit(new TieLostPayment(line, withdrawal, actor, new Remark(body.remark()).checked()))
                .map(paid -> new Tied(Long.toString(line), paid.id().toString()));
    }

    private Mono<Page<LostPaymentView>> search(@Nullable List<StrayLine> only, Page.Request page) {
        return currentSettings
                .read()
                .flatMap(settings -> LostPaymentTable.search(database.readers(), settings.lostTimes(), only, page))
                .map(found -> found.map(LostPaymentView::of));
    }

    private static Page<LostTimeView> times(Stream<LostTime> times) {
        return new Page<>(times.map(LostTimeView::of).toList(), null);
    }
}

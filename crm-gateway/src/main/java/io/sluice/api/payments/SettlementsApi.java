package io.sluice.api.payments;

import static java.util.Objects.requireNonNull;

import io.sluice.api.cases.CaseView;
import io.sluice.api.procedures.NewProcedures;
import io.sluice.backoffice.payouts.MerchantCheck;
import io.sluice.backoffice.payouts.MerchantLines;
import io.sluice.backoffice.payouts.SettlementRun;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.HolderName;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.ProcedureTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1")
@Tag(name = "Merchant settlement")
class SettlementsApi {
    record NewSchedule(
            @Required @Schema(description = "The N of T+N") @Nullable
            Integer tradingDays,

            @Required @Nullable String bankAccountId,

            @Schema(description = "Less than this waits for a later run") @Nullable
            Scalar minimum,

            @Schema(description = "The bank account's own unless given") @Nullable
            String channel,

            @Schema(description = "Hong Kong time on each trading day; 10:00 unless given") @Nullable
            String runAt,

            @Nullable Boolean paused,

            @Schema(description = "The first day whose sales count; today unless given") @Nullable
            String startDate) {}

    @Schema(name = "SettlementSchedule")
    record ScheduleView(
            String accountId,
            HolderName holderName,
            int tradingDays,
            String minimum,
            String ccy,
            String bankAccountId,
            @Nullable String channel,
            String runAt,
            boolean paused,
            String startDate,
            @Nullable String nextRunAt) {

        static ScheduleView of(Schedule schedule) {
            Schedule.Plan plan = schedule.plan();
            return new ScheduleView(
                    schedule.accountId().toString(),
                    HolderName.of(schedule.accountId()),
                    plan.tradingDays(),
                    plan.minimum().decimal(),
                    plan.minimum().ccy().code(),
                    plan.bankAccountId().toString(),
                    plan.channel(),
                    plan.runAt().toString(),
                    plan.paused(),
                    TradingDay.dateAt(schedule.startsAt()).toString(),
                    Answers.time(schedule.dueAt()));
        }
    }

    @Schema(name = "Settlement")
    record PayoutView(
            @Schema(description = "Also the id of its withdrawal")
            String id,

            String accountId,
            HolderName holderName,
            String amount,
            String ccy,
            String sales,
            String refunds,
            long lines,
            @Schema(description = "Its withdrawal's") String status,
            String extStatus,

            @Schema(
                    description =
                            "What it leaves out of its lines because their provider says otherwise; negative if that adds to them")
            String disputedAmount,

            @Schema(description = "What banks have kept out of the returned settlements whose lines it covers")
            String charges,

            @Schema(description = "The later settlement that covers its lines, if it failed") @Nullable
            String carriedInto,

            String createdAt) {

        static PayoutView of(Payout payout, State state) {
            Currency ccy = payout.ccy();
            return new PayoutView(
                    payout.withdrawal().toString(),
                    payout.accountId().toString(),
                    HolderName.of(payout.accountId()),
                    payout.amount().decimal(),
                    ccy.code(),
                    ccy.format(payout.sales().minorUnits()),
                    ccy.format(payout.refunds().minorUnits()),
                    payout.sales().count() + payout.refunds().count(),
                    state.status(),
                    state.extStatus(),
                    ccy.format(payout.disputed()),
                    ccy.format(payout.charges()),
                    Answers.id(payout.carriedInto()),
                    Times.format(payout.createdAt()));
        }
    }

    @Schema(name = "SettlementLine")
    record LineView(
            String procedureId,
            String bizType,
            @Nullable String orderId,
            @Schema(description = "Negative for a refund") String amount,
            String ccy,
            String createdAt) {

        static LineView of(MerchantLines.Line line) {
            return new LineView(
                    line.procedureId().toString(),
                    line.bizType(),
                    line.orderId(),
                    line.amount().decimal(),
                    line.amount().ccy().code(),
                    Times.format(line.createdAt()));
        }
    }

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final Switchboard switchboard;

    SettlementsApi(
            Engine engine,
            Database database,
            InstantSource clock,
            CurrentSettings currentSettings,
            Switchboard switchboard) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.switchboard = switchboard;
    }

    @PutMapping("/accounts/{id}/settlement-schedule")
    @Operation(summary = "Give a merchant's account a settlement schedule, or change it")
    Mono<ScheduleView> setSettlementSchedule(
            @By(Role.SERVICE) Actor actor, @PathVariable String id, @RequestBody NewSchedule body) {
        var change = new SetSchedule(
                account(id),
                Fields.required("trading_days", body.tradingDays()),
                body.minimum() == null ? "0" : body.minimum().text(),
                new BankAccountId(Fields.parsed("bank_account_id", body.bankAccountId(), Fields::id)),
                Fields.optionalName("channel", body.channel()),
                Fields.parsed("run_at", Objects.requireNonNullElse(body.runAt(), "10:00"), SettlementsApi::timeOfDay),
                Boolean.TRUE.equals(body.paused()),
                Fields.optional("start_date", body.startDate(), Fields::date),
                actor);
        // A new schedule would pass over the sales of archived days.
        Mono<?> salesAreLive = change.startDate() == null
                ? Mono.empty()
                : DocumentTable.find(database.readers(), Schedule.key(change.accountId()))
                        .cast(Object.class)
                        .switchIfEmpty(ArchivedTime.days(database.readers(), change.startDate(), LocalDate.MAX));
        return salesAreLive.then(engine.submit(change)).map(ScheduleView::of);
    }

    @GetMapping("/accounts/{id}/settlement-schedule")
    @Operation(summary = "Read an account's settlement schedule")
    Mono<ScheduleView> readSettlementSchedule(@PathVariable String id) {
        return schedule(id).map(ScheduleView::of);
    }

    @GetMapping("/accounts/{id}/settlement-schedule/history")
    @Operation(summary = "List a schedule's changes and runs, oldest first")
    Mono<Page<HistoryView>> listSettlementHistory(@PathVariable String id, Page.Request page) {
        return schedule(id)
                .flatMap(found -> HistoryView.of(database, found.accountId(), page, AuditEntry.Topic.SETTLEMENT));
    }

    @PostMapping("/accounts/{id}/settlement-schedule/actions/run")
    @Operation(summary = "Pay out what is due now, without waiting for the next run")
    @ApiResponse(responseCode = "201", description = "The settlement")
    @ApiResponse(responseCode = "200", description = "A repeat")
    @ApiResponse(responseCode = "204", description = "Less than the minimum is due")
    Mono<ResponseEntity<PayoutView>> runSettlement(
            @By({Role.SERVICE, Role.SUPERVISOR}) Actor actor,
            @PathVariable String id,
            @RequestHeader(name = Arguments.IDEMPOTENCY_KEY, required = false) @Nullable String key) {
        return schedule(id)
                .flatMap(schedule -> new SettlementRun(engine, database, clock, currentSettings)
                        .run(schedule, actor, Arguments.optionalKey(key)))
                .flatMap(Mono::justOrEmpty)
                .flatMap(made -> view(made.value())
                        .map(view -> Answers.created(made.first(), "/v1/settlements/" + view.id(), view)))
                .defaultIfEmpty(ResponseEntity.noContent().build());
    }

    @GetMapping("/settlement-schedules")
    @Operation(summary = "List settlement schedules, newest first")
    Mono<Page<ScheduleView>> listSettlementSchedules(Page.Request page) {
        return DocumentTable.search(database.readers(), Schedule.class, null, page)
                .map(found -> found.map(ScheduleView::of));
    }

    @GetMapping("/settlements")
    @Operation(summary = "List settlements, newest first")
    Mono<Page<PayoutView>> searchSettlements(
            @RequestParam("account_id") @Nullable String accountId, Page.Request page) {
        return DocumentTable.search(
                        database.readers(), Payout.class, NewProcedures.optionalAccount("account_id", accountId), page)
                .flatMap(found -> ProcedureTable.find(
                                database.readers(),
                                found.map(Payout::withdrawal).data())
                        .map(withdrawals -> {
                            Map<ProcedureId, State> states =
                                    withdrawals.stream().collect(Collectors.toMap(Procedure::id, Procedure::state));
                            return found.map(
                                    payout -> PayoutView.of(payout, requireNonNull(states.get(payout.withdrawal()))));
                        }));
    }

    @GetMapping("/settlements/{id}")
    @Operation(summary = "Read a settlement")
    Mono<PayoutView> readSettlement(@PathVariable String id) {
        return payout(id).flatMap(this::view);
    }

    @GetMapping("/settlements/{id}/lines")
    @Operation(summary = "Read a settlement's statement, oldest line first")
    Mono<Page<LineView>> listSettlementLines(@PathVariable String id, Page.Request page) {
        return payout(id)
                .flatMap(payout -> MerchantLines.of(database.readers(), payout, page))
                .map(lines -> lines.map(LineView::of));
    }

    @GetMapping("/settlements/{id}/lines.csv")
    @Operation(summary = "Export a settlement's statement")
    ResponseEntity<Flux<byte[]>> exportSettlementLines(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @PathVariable String id) {
        return CsvReport.of("settlement", LineView.class, page -> listSettlementLines(id, page));
    }

    @PostMapping("/merchant-checks")
    @Operation(
            summary = "Reconcile payouts, and a day of each provider's splits, now",
            description =
                    "It also runs by itself every night. The answer has the cases of the first 1,000 differences.")
    Mono<Page<CaseView>> checkMerchants(@By(Role.OPERATOR) Actor actor, @RequestParam @Nullable String date) {
        return new MerchantCheck(engine, database, switchboard)
                .run(Fields.parsed("date", date, Fields::date))
                .index()
                .filter(found -> found.getT1() < 1000)
                .map(found -> CaseView.of(found.getT2()))
                .collectList()
                .map(cases -> new Page<>(cases, null));
    }

    private Mono<PayoutView> view(Payout payout) {
        return ProcedureTable.find(database.readers(), payout.withdrawal())
                .map(withdrawal -> PayoutView.of(payout, withdrawal.state()));
    }

    private Mono<Payout> payout(String id) {
        return Answers.orNotFound(
                DocumentTable.find(
                        database.readers(), Payout.key(new ProcedureId(Fields.inPath("settlement", id, Fields::id)))),
                "settlement");
    }

    private Mono<Schedule> schedule(String id) {
        return Answers.orNotFound(
                DocumentTable.find(database.readers(), Schedule.key(account(id))), "settlement schedule");
    }

    private static AccountId account(String id) {
        return new AccountId(Fields.inPath("account", id, Fields::id));
    }

    private static LocalTime timeOfDay(String text) {
        if (!text.matches("([01][0-9]|2[0-3]):[0-5][0-9]")) {
            throw new IllegalArgumentException("must be a time such as 10:00");
        }
        return LocalTime.parse(text);
    }
}

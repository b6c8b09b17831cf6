package io.sluice.api.books;

import io.sluice.api.procedures.ProcedureView;
import io.sluice.api.procedures.ProceduresApi;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Searches as CSV. */
@RestController
@RequestMapping("/v1")
class ExportsApi {
    private static final List<String> FILTERS = List.of(
            "user_id",
            "holder_name",
            "last_four",
            "account_id",
            "biz_type",
            "status",
            "ext_status",
            "channel",
            "attention",
            "reference",
            "amount",
            "created_from",
            "created_to");

    private record ProcedureLine(
            String id,
            String bizType,
            String status,
            String extStatus,
            String amount,
            String ccy,
            @Nullable String userId,
            @Nullable String accountId,
            @Nullable String channel,
            @Nullable String businessKey,
            @Nullable String bankRefId,
            @Nullable String transferRefId,
            @Nullable String attention,
            @Nullable String reasonCode,
            @Nullable String reason,
            String transactionDate,
            String createdAt,
            String updatedAt) {
        static ProcedureLine of(ProcedureView one) {
            return new ProcedureLine(
                    one.id(),
                    one.bizType(),
                    one.status(),
                    one.extStatus(),
                    one.amount(),
                    one.ccy(),
                    one.userId(),
                    one.accountId(),
                    one.channel(),
                    one.voucher().businessKey(),
                    one.bankRefId(),
                    one.transferRefId(),
                    one.attention(),
                    one.reasonCode(),
                    one.reason() == null ? null : one.reason().forStaff(),
                    one.transactionDate(),
                    one.createdAt(),
                    one.updatedAt());
        }
    }

    private final ProceduresApi procedures;
    private final Database database;

    ExportsApi(ProceduresApi procedures, Database database) {
        this.database = database;
        this.procedures = procedures;
    }

    @GetMapping("/procedures.csv")
    @Operation(
            summary = "Export Procedures, newest first",
            description = "It takes the filters of the search.",
            tags = "Procedures")
    ResponseEntity<Flux<byte[]>> exportProcedures(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, FILTERS);
        var query = http.getQueryParams();
        return CsvReport.of(
                "procedures",
                ProcedureLine.class,
                page -> procedures
                        .searchProcedures(
                                query.getFirst("user_id"),
                                query.getFirst("holder_name"),
                                query.getFirst("last_four"),
                                query.getFirst("account_id"),
                                query.getFirst("biz_type"),
                                query.getFirst("status"),
                                query.getFirst("ext_status"),
                                query.getFirst("channel"),
                                query.getFirst("attention"),
                                query.getFirst("reference"),
                                query.getFirst("amount"),
                                query.getFirst("created_from"),
                                query.getFirst("created_to"),
                                page)
                        .delayUntil(found -> mustBeWhole(found, query.getFirst("status")))
                        .map(found -> new Page<>(found.data(), found.nextCursor()).map(ProcedureLine::of)));
    }

    /** A file has no place to say that it lacks the archived Procedures. Those have all ended. */
    private Mono<?> mustBeWhole(ProceduresApi.ProcedurePage found, @Nullable String status) {
        String through = found.archivedThrough();
        boolean onlyOpen = status != null && !status.isBlank() && !status.contains("end_");
        return through == null || onlyOpen
                ? Mono.empty()
                : ArchivedTime.days(database.readers(), LocalDate.MIN, LocalDate.parse(through));
    }
}

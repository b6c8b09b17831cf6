package io.sluice.storage.store;

import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;

/** A row of {@code flow} as it is stored and sealed, less its seal. */
@Table("flow")
public record FlowRow(
        long procedureId,
        int version,
        long batchId,
        Instant createdAt,
        @Nullable String fromState,
        String toState,
        String operator,
        @Nullable String remark,
        @Nullable String reviewId,
        @Nullable String reasonCode,
        @Nullable String attention) {

    public static final Columns<FlowRow> COLUMNS = new Columns<FlowRow>()
            .int8("procedure_id", FlowRow::procedureId)
            .int4("version", FlowRow::version)
            .int8("batch_id", FlowRow::batchId)
            .time("created_at", FlowRow::createdAt)
            .text("from_state", FlowRow::fromState)
            .text("to_state", FlowRow::toState)
            .text("operator", FlowRow::operator)
            .text("remark", FlowRow::remark)
            .text("review_id", FlowRow::reviewId)
            .text("reason_code", FlowRow::reasonCode)
            .text("attention", FlowRow::attention);

    public static FlowRow of(Flow flow, long batchId) {
        return new FlowRow(
                flow.procedureId(),
                flow.version(),
                batchId,
                flow.createdAt(),
                flow.from() == null ? null : flow.from().label(),
                flow.to().label(),
                flow.operator(),
                flow.remark(),
                flow.reviewId() == null ? null : flow.reviewId().toString(),
                Wire.nameOrNull(flow.reasonCode()),
                Wire.nameOrNull(flow.attention()));
    }

    public static FlowRow read(Cells cells) {
        return new FlowRow(
                cells.int8(),
                cells.int4(),
                cells.int8(),
                cells.time(),
                cells.optionalText(),
                cells.text(),
                cells.text(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText());
    }

    /** One Procedure's Flows, oldest first. */
    public static Mono<Page<FlowRow>> of(Statements database, ProcedureId id, Page.Request page) {
        return new PlainSearch<>(FlowRow.class)
                .where("procedure_id", id.value())
                .page(database, Sort.Order.asc("version"), FlowRow::version, page);
    }
}

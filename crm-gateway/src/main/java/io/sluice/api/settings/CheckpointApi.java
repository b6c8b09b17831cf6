package io.sluice.api.settings;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.audit.Checkpoint;
import io.sluice.backoffice.audit.CheckpointTable;
import io.sluice.backoffice.audit.Turn;
import io.sluice.http.By;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.ServiceKeys;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** How far the nightly check has got. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Settings")
class CheckpointApi {
    @Schema(name = "Checkpoint")
    record CheckpointView(
            @Schema(description = "Null until a nightly check has been clean") @Nullable
            String madeAt,

            @Schema(description = "The chain's head then") long position,

            @Schema(description = "A nightly check has failed since")
            boolean failedSince,

            @Schema(description = "Every record has been checked at or after this time") @Nullable
            String allCheckedSince,

            @Schema(description = "How far the present turn through old history has come")
            long turnPosition,

            @Schema(description = "The position at which that turn ends")
            long turnEndsAt) {
        static final CheckpointView NONE = new CheckpointView(null, 0, false, null, 0, 0);

        static CheckpointView of(CheckpointTable.Stored stored) {
            Checkpoint checkpoint = stored.checkpoint();
            Turn turn = requireNonNull(checkpoint.turn());
            return new CheckpointView(
                    Times.format(checkpoint.madeAt()),
                    checkpoint.head().position(),
                    stored.doubted(),
                    Times.format(turn.allCheckedSince()),
                    turn.position(),
                    turn.lastPosition());
        }
    }

    private final Database database;
    private final ServiceKeys keys;

    CheckpointApi(Database database, ServiceKeys keys) {
        this.database = database;
        this.keys = keys;
    }

    @GetMapping("/audit/checkpoint")
    @Operation(summary = "Read when the nightly check last sealed a checkpoint, and how far it is through old history")
    Mono<CheckpointView> readCheckpoint(@By({Role.OPERATOR, Role.ADMIN}) Actor actor) {
        return CheckpointTable.last(database.readers(), keys.audit())
                .map(CheckpointView::of)
                .defaultIfEmpty(CheckpointView.NONE);
    }
}

package io.sluice.api.reviews;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.procedure.DryRun;
import io.sluice.rules.procedure.Preview;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Tells a person why they are not offered Approve. The real rules run, and nothing changes. */
@RestController
@Tag(name = "Previews")
class ObstaclesApi {
    /** These say nothing about the review: the question itself could not be answered. */
    private static final Set<Rejection.Code> PASSING =
            Set.of(Rejection.Code.UNAVAILABLE, Rejection.Code.VERSION_CONFLICT);

    @Schema(name = "Obstacle", description = "The refusal that approving would meet. detail is null if there is none.")
    record ObstacleView(@Nullable String detail, @Nullable String detailCode, List<String> detailArguments) {
        static final ObstacleView NONE = new ObstacleView(null, null, List.of());

        static ObstacleView of(Rejection refusal) {
            return new ObstacleView(refusal.getMessage(), refusal.messageCode(), refusal.arguments());
        }
    }

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;

    ObstaclesApi(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
    }

    @GetMapping("/v1/reviews/{id}/obstacle")
    @Operation(summary = "Read why this caller cannot approve a review now")
    Mono<ObstacleView> readReviewObstacle(Actor actor, @PathVariable String id) {
        return ReviewsApi.find(database.readers(), id)
                .flatMap(review -> currentSettings.read().flatMap(settings -> obstacle(review, actor, settings)));
    }

    private Mono<ObstacleView> obstacle(Review review, Actor actor, Settings settings) {
        var vote = new WorkReview(
                review.id(), WorkReview.Action.APPROVE, review.standing().version(), null, actor, Preview.UNTYPED);
        Rejection refusal = DryRun.refusal(vote, review.id(), review, settings, clock.instant());
        if (refusal != null) {
            return Mono.just(ObstacleView.of(refusal));
        }
        // Only a Procedure is tried in the engine: to try a change of policy there would hold up every other batch.
        ProcedureRef subject = review.question().procedureId();
        return subject == null
                ? Mono.just(ObstacleView.NONE)
                : engine.submit(Preview.of(vote, ProcedureId.of(subject)))
                        .thenReturn(ObstacleView.NONE)
                        .onErrorResume(
                                Rejection.class,
                                refused -> PASSING.contains(refused.code())
                                        ? Mono.error(refused)
                                        : Mono.just(ObstacleView.of(refused)));
    }
}

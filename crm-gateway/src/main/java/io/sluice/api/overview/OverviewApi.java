package io.sluice.api.overview;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.sluice.auth.Bearer;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.Workload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** How things stand, for a dashboard. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Overview")
class OverviewApi {
    /** However many people watch, a node works the figures out this often at most. */
    private static final Duration FRESH_FOR = Duration.ofSeconds(1);

    private enum Window {
        HOUR(Duration.ofMinutes(1), 60),
        DAY(Duration.ofMinutes(30), 48),
        WEEK(Duration.ofHours(4), 42);

        private final Duration step;
        private final int steps;

        Window(Duration step, int steps) {
            this.step = step;
            this.steps = steps;
        }

        Instant stepOf(Instant moment) {
            return Instant.ofEpochSecond(moment.getEpochSecond() - moment.getEpochSecond() % step.toSeconds());
        }
    }

    @Schema(name = "Me")
    record MeView(
            String name,

            @Schema(description = "What the token calls its bearer") @Nullable
            String displayName,

            @Schema(description = "What a service may do") List<String> grants,

            @Schema(description = "With those that another implies")
            List<String> roles,

            boolean onDuty,

            @Schema(description = "The business clock, which deadlines follow")
            String now) {}

    @Schema(name = "Queues")
    record QueuesView(
            @JsonUnwrapped Workload.Counts counts,
            @Schema(description = "No count goes past this") int mostCounted) {}

    @Schema(name = "InTransit")
    record InTransitView(String ccy, long procedures, String amount) {}

    @Schema(name = "Overview")
    record OverviewView(
            ActivityView total,
            List<ActivityView> steps,
            List<ActivityView.VolumeView> volumes,

            @Schema(
                    description =
                            "False if over five million ids have yet to be summed, and the oldest of those are left out")
            boolean complete,

            List<InTransitView> inTransit) {}

    private final Database database;
    private final InstantSource clock;
    private final CurrentSettings currentSettings;
    private final RecentActivity activity;
    private final AsyncLoadingCache<Window, OverviewView> overviews;

    OverviewApi(Database database, InstantSource clock, CurrentSettings currentSettings) {
        this.database = database;
        this.clock = clock;
        this.currentSettings = currentSettings;
        this.activity = new RecentActivity(database, clock);
        this.overviews = Caffeine.newBuilder()
                .expireAfterWrite(FRESH_FOR)
                .buildAsync((window, executor) -> overview(window).toFuture());
    }

    @GetMapping("/me")
    @Operation(summary = "Read who this token names, and what time it is")
    Mono<MeView> readMe(ServerWebExchange exchange) {
        Bearer bearer = Bearer.of(exchange);
        Actor actor = bearer.actor();
        return currentSettings
                .read()
                .map(settings -> new MeView(
                        actor.name(),
                        bearer.displayName(),
                        actor.grants().stream().sorted().map(Wire::name).toList(),
                        Arrays.stream(Role.values())
                                .filter(actor::is)
                                .map(Wire::name)
                                .toList(),
                        settings.onDuty().containsKey(actor.name()),
                        Times.format(clock.instant())));
    }

    @GetMapping("/queues")
    @Operation(summary = "Count what waits for people")
    Mono<QueuesView> readQueues(Actor actor) {
        return Workload.count(database.readers(), actor.name())
                .map(counts -> new QueuesView(counts, Workload.MOST_COUNTED));
    }

    @GetMapping("/overview")
    @Operation(
            summary = "Read volume, success and time to finish, and the money in transit",
            description = "window is hour (the default), day or week. Opening balances are left out. The newest 10,000"
                    + " ids are at most a second behind, and older ones up to 15 minutes.")
    Mono<OverviewView> readOverview(@RequestParam @Nullable String window) {
        Window chosen = Fields.choice("window", Objects.requireNonNullElse(window, "hour"), Window.class);
        return Mono.fromFuture(() -> overviews.get(chosen), true);
    }

    private Mono<OverviewView> overview(Window window) {
        Instant from = window.stepOf(clock.instant()).minus(window.step.multipliedBy(window.steps - 1));
        return Mono.zip(activity.since(from), Workload.inTransit(database.readers()), (since, inTransit) -> {
            var byStep =
                    since.tallies().stream().collect(Collectors.groupingBy(tally -> window.stepOf(tally.minute())));
            return new OverviewView(
                    ActivityView.of(from, since.tallies()),
                    Stream.iterate(from, start -> start.plus(window.step))
                            .limit(window.steps)
                            .map(start -> ActivityView.of(start, byStep.getOrDefault(start, List.of())))
                            .toList(),
                    ActivityView.volumes(since.tallies()),
                    since.complete(),
                    inTransit.stream()
                            .map(one -> new InTransitView(
                                    one.ccy().code(),
                                    one.procedures(),
                                    one.amount().toPlainString()))
                            .toList());
        });
    }
}

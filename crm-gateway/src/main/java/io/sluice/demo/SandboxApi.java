package io.sluice.demo;

import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.jobs.JobRunner;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@RequestMapping("/sandbox")
@Tag(name = "Sandbox", description = "Only in the demo")
class SandboxApi {
    record SandboxTime(@Required @Nullable String now) {}

    private final SandboxClock clock;
    private final JobRunner jobs;

    SandboxApi(SandboxClock clock, JobRunner jobs) {
        this.clock = clock;
        this.jobs = jobs;
    }

    @GetMapping("/clock")
    @Operation(summary = "Read the business clock")
    SandboxTime readClock(@By(Role.ADMIN) Actor actor) {
        return new SandboxTime(Times.format(clock.instant()));
    }

    @PostMapping("/clock")
    @Operation(summary = "Move the business clock forward")
    Mono<SandboxTime> moveClock(@By(Role.ADMIN) Actor actor, @RequestBody SandboxTime body) {
        Instant later = Fields.parsed("now", body.now(), Fields::time);
        return Mono.fromCallable(() -> {
                    clock.moveTo(later);
                    jobs.nudge();
                    return readClock(actor);
                })
                .subscribeOn(Schedulers.boundedElastic());
    }
}

package io.sluice.demo;

import io.sluice.banksim.Booking;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.decision.Actor;
import io.sluice.decision.Rejection;
import io.sluice.decision.Role;
import io.sluice.decision.Times;
import io.sluice.decision.Wire;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.jobs.JobRunner;
import io.sluice.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@RequestMapping("/sandbox")
@Tag(name = "Sandbox", description = "Only in the demo")
class SandboxApi {
    private static final int LONGEST_OUTAGE_SECONDS = 3600;

    record SandboxTime(@Required @Nullable String now) {}

    record Resolution(
            @Required @Schema(allowableValues = {"paid", "refused"}) @Nullable
            String outcome) {}

    record Outage(@Required @Nullable Integer seconds) {}

    private enum Ending {
        PAID,
        REFUSED
    }

    @Schema(name = "BankTransfer")
    record BookingView(
            String reference,
            String bankReference,
            String direction,
            String amount,
            String ccy,

            @Schema(allowableValues = {"processing", "paid", "refused", "returned"})
            String state,

            int submissions) {

        static BookingView of(Booking booking) {
            Booking.Order order = booking.order();
            Booking.Stage stage = booking.stage() == Booking.Stage.TAKEN ? Booking.Stage.PROCESSING : booking.stage();
            return new BookingView(
                    order.reference(),
                    booking.bankReference(),
                    order.direction(),
                    order.amount(),
                    order.ccy(),
                    Wire.name(stage),
                    booking.submissions());
        }
    }

    private final SandboxClock clock;
    private final SimulatedBanks banks;
    private final JobRunner jobs;

    SandboxApi(SandboxClock clock, SimulatedBanks banks, JobRunner jobs) {
        this.clock = clock;
        this.banks = banks;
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

    @GetMapping("/banks/{channel}/transfers")
    @Operation(summary = "Read a simulated bank's own book, oldest first", description = "With no limit, all of it.")
    Mono<Page<BookingView>> listBankTransfers(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String channel,
            @RequestParam @Nullable String reference,
            @RequestParam @Nullable String limit,
            Page.Request page) {
        long after = Objects.requireNonNullElse(page.after(), -1L);
        return bank(channel).book().transfers().map(book -> {
            List<Page.Entry<BookingView>> rows = book.stream()
                    .filter(booking -> booking.serial() > after)
                    .filter(booking ->
                            reference == null || booking.order().reference().equals(reference))
                    .map(booking -> new Page.Entry<>(BookingView.of(booking), Integer.toString(booking.serial())))
                    .toList();
            return Page.of(rows, limit == null ? rows.size() : page.limit());
        });
    }

    @PostMapping("/banks/{channel}/transfers/{reference}/resolve")
    @Operation(summary = "End a transfer that a simulated bank keeps processing")
    Mono<BookingView> resolveBankTransfer(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String channel,
            @PathVariable String reference,
            @RequestBody Resolution body) {
        boolean paid = Fields.choice("outcome", body.outcome(), Ending.class) == Ending.PAID;
        return bank(channel).book().resolve(reference, paid).map(BookingView::of);
    }

    @PostMapping("/banks/{channel}/outage")
    @Operation(summary = "Drop a simulated bank's connections, and refuse new ones for some real seconds")
    Mono<Outage> startOutage(@By(Role.ADMIN) Actor actor, @PathVariable String channel, @RequestBody Outage body) {
        int seconds = Fields.required("seconds", body.seconds());
        if (seconds < 0 || seconds > LONGEST_OUTAGE_SECONDS) {
            throw Rejection.invalid("seconds", "must be from 0 to " + LONGEST_OUTAGE_SECONDS);
        }
        return bank(channel).outage(Duration.ofSeconds(seconds)).thenReturn(body);
    }

    private SimulatedBank bank(String channel) {
        return banks.find(channel).orElseThrow(() -> Rejection.notFound("simulated bank"));
    }
}

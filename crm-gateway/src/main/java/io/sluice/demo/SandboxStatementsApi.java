package io.sluice.demo;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.BankStatements;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
@Tag(name = "Sandbox")
class SandboxStatementsApi {
    private final SimulatedBanks banks;

    SandboxStatementsApi(SimulatedBanks banks) {
        this.banks = banks;
    }

    @GetMapping("/sandbox/banks/{channel}/statement")
    @Operation(
            summary = "Fetch a simulated bank's statement of one day",
            description = "format is csv (the default), mt940 or camt053. With no date, today's so far.")
    Mono<ResponseEntity<byte[]>> fetchBankStatement(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String channel,
            @RequestParam @Nullable String date,
            @RequestParam @Nullable String format) {
        SimulatedBank found = banks.find(channel).orElseThrow(() -> Rejection.notFound("simulated bank"));
        BankBook bank = found.book();
        LocalDate day = date == null ? bank.today() : Fields.parsed("date", date, Fields::date);
        var chosen = Fields.choice("format", Objects.requireNonNullElse(format, "csv"), BankStatements.Format.class);
        MediaType type = MediaType.parseMediaType(
                switch (chosen) {
                    case CSV -> "text/csv;charset=UTF-8";
                    case MT940 -> "text/plain;charset=UTF-8";
                    case CAMT053 -> "application/xml";
                });
        return bank.transfers()
                .publishOn(Schedulers.boundedElastic())
                .map(book -> ResponseEntity.ok()
                        .contentType(type)
                        .body(BankStatements.write(book, day, chosen, found.account())));
    }
}

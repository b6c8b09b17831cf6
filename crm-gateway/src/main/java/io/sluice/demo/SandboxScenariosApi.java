package io.sluice.demo;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/sandbox")
@Tag(name = "Sandbox")
class SandboxScenariosApi {
    @Schema(name = "StaffMember")
    record MemberView(String name, String token) {}

    private final Scenarios scenarios;
    private final SharedSecret secret;

    SandboxScenariosApi(
            Engine engine,
            Database database,
            InstantSource clock,
            CurrentSettings currentSettings,
            NumberVault vault,
            SimulatedBanks banks,
            SharedSecret secret) {
        this.scenarios = new Scenarios(engine, database, clock, currentSettings, vault, banks);
        this.secret = secret;
    }

    @GetMapping("/staff")
    @Operation(summary = "List the demo's staff, each with a new token")
    Page<MemberView> listStaff(@By(Role.ADMIN) Actor actor) {
        return new Page<>(List.copyOf(Staff.tokens(secret).entrySet()), null)
                .map(member -> new MemberView(member.getKey(), member.getValue()));
    }

    @GetMapping("/scenarios")
    @Operation(summary = "List the ready-made scenarios")
    Page<String> listScenarios(@By(Role.ADMIN) Actor actor) {
        return new Page<>(List.of(Scenario.values()), null).map(Wire::name);
    }

    @PostMapping("/scenarios/{name}")
    @Operation(summary = "Start a scenario, with a new customer")
    Mono<Scenarios.Started> startScenario(@By(Role.ADMIN) Actor actor, @PathVariable String name) {
        return scenarios.play(Fields.inPath("scenario", name, text -> Wire.parse(Scenario.class, text)));
    }
}

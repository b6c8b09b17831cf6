package io.sluice.demo;

import io.sluice.auth.SharedSecret;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Duty;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.store.CurrentSettings;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Who can sign in to the demo. */
final class Staff {
    static final Actor SERVICE = Actor.service("service", Grant.ALL);

    static final Actor SUPERVISOR = Actor.of("supervisor1", Role.SUPERVISOR);
    static final Actor SECOND_SUPERVISOR = Actor.of("supervisor2", Role.SUPERVISOR);
    static final Actor ADMIN = Actor.of("admin", Role.ADMIN);
    static final List<Actor> ALL = List.of(
            SERVICE,
            Actor.of("viewer", Role.VIEWER),
            Actor.of("operator1", Role.OPERATOR),
            Actor.of("operator2", Role.OPERATOR),
            SUPERVISOR,
            SECOND_SUPERVISOR,
            ADMIN);

    private static final Map<String, String> NAMES = Map.of(
            "operator1",
            "First operator",
            "operator2",
            "Second operator",
            "supervisor1",
            "First supervisor",
            "supervisor2",
            "Second supervisor");

    private static final Duration TOKEN_LIFE = Duration.ofDays(7);

    private Staff() {}

    /** The service, with an idempotency key. */
    static Caller calling(String key) {
        return new Caller(SERVICE, null, key);
    }

    static Map<String, String> tokens(SharedSecret secret) {
        Map<String, String> tokens = new LinkedHashMap<>();
        ALL.forEach(actor -> tokens.put(
                actor.name(),
                secret.issue(actor, NAMES.get(actor.name()), Instant.now().plus(TOKEN_LIFE))));
        return tokens;
    }

    static Mono<Void> setDuty(Engine engine, CurrentSettings currentSettings, boolean onDuty) {
        return currentSettings
                .read()
                .flatMapMany(settings -> Flux.fromIterable(ALL)
                        .filter(actor ->
                                actor.is(Role.OPERATOR) && settings.onDuty().containsKey(actor.name()) != onDuty))
                .concatMap(actor -> engine.submit(new ChangeSetting(
                        List.of(new Duty(actor.name(), actor.is(Role.SUPERVISOR), onDuty)), actor, null)))
                .then();
    }
}

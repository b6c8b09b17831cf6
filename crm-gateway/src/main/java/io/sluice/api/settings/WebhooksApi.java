package io.sluice.api.settings;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.relay.FollowerTable;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.vault.NumberVault;
import io.sluice.webhooks.AllowedHosts;
import io.sluice.webhooks.NoteWebhookChange;
import io.sluice.webhooks.Signing;
import io.sluice.webhooks.Webhook;
import io.sluice.webhooks.WebhookTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** A change is written to the audit chain before it takes effect, so none goes unrecorded. */
@RestController
@RequestMapping("/v1/webhooks")
@Tag(name = "Webhooks")
class WebhooksApi {
    private static final int MAX_URL_LENGTH = 2000;

    record NewWebhook(
            @Required @Nullable String url,
            @Required @Nullable List<@Nullable String> eventTypes,
            @Nullable String description) {}

    record WebhookChange(
            @Nullable String url,
            @Nullable List<@Nullable String> eventTypes,
            @Nullable String description,
            @Nullable Boolean paused) {}

    record WebhookReplay(
            @Required @Schema(description = "An event's id, or 0 for the beginning") @Nullable
            String after) {}

    record WebhookOptions(List<String> eventTypes, List<String> allowedHosts) {}

    record WebhookView(
            String id,
            String url,
            List<String> eventTypes,
            String description,
            boolean paused,

            @Schema(description = "Every event up to here is delivered")
            String cursor,

            long commitsBehind,
            @Nullable String failure,
            @Nullable String failingSince,
            String createdAt,

            @Schema(description = "Shown only when it is made") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String secret) {

        static WebhookView of(Webhook webhook, @Nullable String secret) {
            FollowerTable.Place place = webhook.place();
            return new WebhookView(
                    Long.toString(webhook.id()),
                    webhook.url(),
                    webhook.eventTypes(),
                    webhook.description(),
                    webhook.paused(),
                    place.cursor().toString(),
                    place.commitsBehind(),
                    place.failure(),
                    Answers.time(place.failingSince()),
                    Times.format(webhook.createdAt()),
                    secret);
        }
    }

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final NumberVault vault;
    private final AllowedHosts allowed;

    WebhooksApi(Engine engine, Database database, InstantSource clock, NumberVault vault, AllowedHosts allowed) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.vault = vault;
        this.allowed = allowed;
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Register a webhook",
            description = "It gets the events from now on. Keep the answer's secret. A repeat under one key gets 200.")
    Mono<ResponseEntity<WebhookView>> registerWebhook(
            @By(Role.ADMIN) Actor actor,
            @RequestHeader(name = Arguments.IDEMPOTENCY_KEY, required = false) @Nullable String key,
            @RequestBody NewWebhook body) {
        String url = url(Fields.required("url", body.url()));
        List<String> types = eventTypes(Fields.required("event_types", body.eventTypes()));
        String description = Objects.toString(Fields.optionalName("description", body.description()), "");
        String requestKey = key == null ? null : actor.name() + "\n" + Arguments.key(key);
        String secret = Signing.newSecret();
        var start = new WebhookTable.Change(url, types, null, false);
        Mono<WebhookView> repeated = Mono.justOrEmpty(requestKey)
                .flatMap(known -> WebhookTable.findByRequest(database.background(), known))
                .flatMap(first -> repeat(actor, first, start, description));
        return WebhookTable.insertPaused(
                        database.background(),
                        url,
                        types,
                        description,
                        vault.encrypt(secret),
                        clock.instant(),
                        requestKey)
                .flatMap(id -> start(actor, id, start).then(view(id, secret)))
                .map(made -> ResponseEntity.status(HttpStatus.CREATED).body(made))
                .switchIfEmpty(repeated.map(ResponseEntity::ok))
                .switchIfEmpty(Mono.error(() -> Rejection.illegal(
                        "There are " + WebhookTable.MAX_WEBHOOKS + " webhooks already. Delete one first.")));
    }

    @GetMapping
    @Operation(summary = "List webhooks, newest first")
    Mono<Page<WebhookView>> listWebhooks(@By(Role.ADMIN) Actor actor, Page.Request page) {
        return WebhookTable.list(database.readers(), page)
                .map(found -> found.map(webhook -> WebhookView.of(webhook, null)));
    }

    @GetMapping("/options")
    @Operation(summary = "List the event types, and the hosts that configuration allows")
    WebhookOptions readWebhookOptions(@By(Role.ADMIN) Actor actor) {
        return new WebhookOptions(Webhook.EVENT_TYPES, allowed.origins());
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a webhook, and how its deliveries stand")
    Mono<WebhookView> readWebhook(@By(Role.ADMIN) Actor actor, @PathVariable String id) {
        return view(id(id), null);
    }

    @PatchMapping("/{id}")
    @Operation(
            summary = "Change, pause or resume a webhook",
            description = "It keeps its place, and is tried again at once.")
    Mono<WebhookView> changeWebhook(
            @By(Role.ADMIN) Actor actor, @PathVariable String id, @RequestBody WebhookChange body) {
        var change = new WebhookTable.Change(
                body.url() == null ? null : url(body.url()),
                body.eventTypes() == null ? null : eventTypes(body.eventTypes()),
                Fields.optionalName("description", body.description()),
                body.paused());
        return noteAndMake(
                        actor,
                        id(id),
                        "changed",
                        audited(change),
                        WebhookTable.change(database.background(), id(id), change))
                .then(view(id(id), null));
    }

    @PostMapping("/{id}/replay")
    @Operation(
            summary = "Send a webhook the events after a given one",
            description = "A later event skips those before it.")
    Mono<WebhookView> replayWebhook(
            @By(Role.ADMIN) Actor actor, @PathVariable String id, @RequestBody WebhookReplay body) {
        return FeedHead.read(database.readers())
                .map(head -> Fields.parsed("after", body.after(), text -> Cursor.parse(text, head)))
                .flatMap(after -> noteAndMake(
                        actor,
                        id(id),
                        "replayed",
                        Map.of("after", after.toString()),
                        WebhookTable.moveTo(database.background(), id(id), after)))
                .then(view(id(id), null));
    }

    @PostMapping("/{id}/secret")
    @Operation(
            summary = "Replace a webhook's secret",
            description = "For 24 hours, deliveries are signed with the old secret too.")
    Mono<WebhookView> replaceWebhookSecret(@By(Role.ADMIN) Actor actor, @PathVariable String id) {
        String secret = Signing.newSecret();
        return noteAndMake(
                        actor,
                        id(id),
                        "secret_replaced",
                        Map.of(),
                        WebhookTable.changeSecret(database.background(), id(id), vault.encrypt(secret)))
                .then(view(id(id), secret));
    }

    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Delete a webhook")
    Mono<Void> deleteWebhook(@By(Role.ADMIN) Actor actor, @PathVariable String id) {
        return noteAndMake(actor, id(id), "deleted", Map.of(), WebhookTable.delete(database.background(), id(id)));
    }

    private Mono<Void> start(Actor actor, long id, WebhookTable.Change start) {
        return noteAndMake(
                actor, id, "registered", audited(start), WebhookTable.change(database.background(), id, start));
    }

    /** The first answer may have been lost, so this one has the secret too, unless that has been replaced since. */
    private Mono<WebhookView> repeat(Actor actor, Webhook first, WebhookTable.Change start, String description) {
        if (!first.url().equals(start.url())
                || !first.eventTypes().equals(start.eventTypes())
                || !first.description().equals(description)) {
            throw new Rejection(
                    Rejection.Code.IDEMPOTENCY_KEY_REUSED,
                    Arguments.IDEMPOTENCY_KEY,
                    "This key registered the webhook " + first.id() + ", which has other terms.");
        }
        String secret = first.previousSecretCipher() == null ? vault.decrypt(first.secretCipher()) : null;
        boolean neverStarted = first.revision() == 1;
        return (neverStarted ? start(actor, first.id(), start) : Mono.<Void>empty()).then(view(first.id(), secret));
    }

    /** History comes first, so that no change goes unrecorded. A caller that disconnects cannot part the two. */
    private Mono<Void> noteAndMake(Actor actor, long id, String action, Map<String, Object> data, Mono<?> change) {
        Mono<Void> both = engine.submit(new NoteWebhookChange(id, action, actor, data))
                .then(change)
                .then();
        return view(id, null).then(Mono.fromFuture(both::toFuture, true));
    }

    private Mono<WebhookView> view(long id, @Nullable String secret) {
        return Answers.orNotFound(WebhookTable.find(database.readers(), id), "webhook")
                .map(webhook -> WebhookView.of(webhook, secret));
    }

    private String url(String text) {
        return Fields.parsed("url", Fields.text("url", text, MAX_URL_LENGTH, false), allowed::check);
    }

    /** Of a URL only the host is kept in history, since the rest may hold a secret. */
    private static Map<String, Object> audited(WebhookTable.Change change) {
        Map<String, Object> data = new TreeMap<>();
        Optional.ofNullable(change.url()).ifPresent(url -> data.put("host", url.split("[/?]", -1)[2]));
        Optional.ofNullable(change.eventTypes()).ifPresent(types -> data.put("event_types", types));
        Optional.ofNullable(change.paused()).ifPresent(paused -> data.put("paused", paused));
        return data;
    }

    private static List<String> eventTypes(List<@Nullable String> given) {
        List<String> types =
                Webhook.EVENT_TYPES.stream().filter(given::contains).toList();
        if (types.isEmpty() || types.size() != new HashSet<>(given).size()) {
            throw Rejection.invalid(
                    "event_types", "must list one or more of " + String.join(", ", Webhook.EVENT_TYPES));
        }
        return types;
    }

    private static long id(String text) {
        return Fields.inPath("webhook", text, Fields::id);
    }
}

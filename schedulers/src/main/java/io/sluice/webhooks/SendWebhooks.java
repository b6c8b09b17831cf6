package io.sluice.webhooks;

import io.sluice.jobs.Routine;
import io.sluice.relay.Relays;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;
import reactor.netty.resources.ConnectionProvider;
import reactor.util.retry.Retry;

/**
 * Runs every webhook, on the node that leases it. Each has its own place in the feed and its own connections, so one
 * that is dead slows no other.
 */
public final class SendWebhooks implements Routine {
    private static final String VERSIONS =
            "SELECT string_agg(id || ':' || revision, ' ' ORDER BY id) FROM webhook WHERE NOT paused";

    private static final Duration READ_AGAIN = Duration.ofMillis(500);
    private static final Duration RETRY = Duration.ofSeconds(2);

    private record Version(long id, int revision) {}

    private final Database database;
    private final NumberVault vault;
    private final Relays relays;
    private final AllowedHosts allowed;

    public SendWebhooks(Database database, NumberVault vault, Relays relays, AllowedHosts allowed) {
        this.database = database;
        this.vault = vault;
        this.relays = relays;
        this.allowed = allowed;
        HttpClient.newConnection().warmup().block();
    }

    @Override
    public String name() {
        return "send webhooks";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Map<Version, Disposable> running = new ConcurrentHashMap<>();
        return Mono.using(
                Disposables::composite,
                all -> relays.changesOf(VERSIONS)
                        // While the database is away, those that are running carry on.
                        .concatMap(
                                change -> WebhookTable.running(database.background())
                                        .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, READ_AGAIN)),
                                0)
                        .doOnNext(webhooks -> adjust(webhooks, running, all))
                        .then(Mono.never()),
                Disposable::dispose);
    }

    private void adjust(List<Webhook> webhooks, Map<Version, Disposable> running, Disposable.Composite all) {
        Map<Version, Webhook> wanted = new HashMap<>();
        webhooks.forEach(webhook -> wanted.put(new Version(webhook.id(), webhook.revision()), webhook));
        running.forEach((version, run) -> {
            if (!wanted.containsKey(version)) {
                run.dispose();
                all.remove(run);
                running.remove(version);
            }
        });
        wanted.forEach((version, webhook) -> running.computeIfAbsent(version, absent -> {
            Disposable run = send(webhook).subscribe();
            all.add(run);
            return run;
        }));
    }

    private Mono<Void> send(Webhook webhook) {
        return Mono.using(
                        () -> ConnectionProvider.builder("webhook")
                                .maxConnections(Receiver.LANES)
                                .maxIdleTime(Duration.ofSeconds(20))
                                .build(),
                        connections -> relays.follow(receiver(webhook, connections)),
                        connections ->
                                connections.disposeLater().onErrorComplete().subscribe())
                .onErrorResume(failure -> relays.report(webhook.place().name(), String.valueOf(failure.getMessage())))
                .then(Mono.delay(RETRY))
                .repeat()
                .then();
    }

    /** Its host may have been taken off the list since it was registered. A redirect could lead anywhere. */
    private Receiver receiver(Webhook webhook, ConnectionProvider connections) {
        try {
            allowed.check(webhook.url());
        } catch (IllegalArgumentException e) {
            throw new IllegalStateException("Its URL " + e.getMessage(), e);
        }
        String previous = webhook.previousSecretCipher();
        var signing = new Signing(
                vault.decrypt(webhook.secretCipher()),
                previous == null ? null : vault.decrypt(previous),
                webhook.previousSecretUntil());
        return new Receiver(
                webhook, signing, HttpClient.create(connections).followRedirect(false), relays, database.background());
    }
}

package io.sluice.webhooks;

import io.sluice.relay.FollowerTable;
import io.sluice.runtime.feed.Cursor;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code webhook}. Each row has one in {@code feed_follower}, which is made and removed with it. */
public final class WebhookTable {
    public static final int MAX_WEBHOOKS = 100;

    private static final String SELECT = """
            SELECT id, revision, created_at, paused, url, event_types, description, secret_cipher,
                   previous_secret_cipher, coalesce(previous_secret_until, 'epoch'), %s
            FROM webhook JOIN feed_follower ON name = 'webhook:' || id, feed_head""".formatted(FollowerTable.COLUMNS);

    /** What is null stays as it is. */
    public record Change(
            @Nullable String url,
            @Nullable List<String> eventTypes,
            @Nullable String description,
            @Nullable Boolean paused) {}

    private WebhookTable() {}

    /** Once resumed, it gets the events from now on. Returns its id, or nothing if there are too many or the key is taken. */
    public static Mono<Long> insertPaused(
            Statements database,
            String url,
            List<String> eventTypes,
            String description,
            String secretCipher,
            Instant now,
            @Nullable String requestKey) {
        return database.first(
                """
                WITH made AS (
                    INSERT INTO webhook (url, event_types, description, secret_cipher, created_at, request_key)
                    SELECT $1, $2, $3, $4, $5, nullif($7, '') WHERE (SELECT count(*) FROM webhook) < $6
                    ON CONFLICT (request_key) DO NOTHING RETURNING id),
                placed AS (
                    INSERT INTO feed_follower (name, position, delivered)
                    SELECT 'webhook:' || id, position + 1, 0 FROM made, feed_head)
                SELECT id FROM made""",
                Cells.reading(Cells::int8),
                url,
                String.join(" ", eventTypes),
                description,
                secretCipher,
                now,
                MAX_WEBHOOKS,
                Objects.toString(requestKey, ""));
    }

    public static Mono<Webhook> findByRequest(Statements database, String requestKey) {
        return database.first(SELECT + " WHERE request_key = $1", Cells.reading(WebhookTable::read), requestKey);
    }

    public static Mono<Webhook> find(Statements database, long id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(WebhookTable::read), id);
    }

    /** Newest first. */
    public static Mono<Page<Webhook>> list(Statements database, Page.Request page) {
        return new Search().where("id < ?", page.after()).page(database, SELECT, "id DESC", page.limit(), cells -> {
            Webhook webhook = read(cells);
            return new Page.Entry<>(webhook, Long.toString(webhook.id()));
        });
    }

    static Mono<List<Webhook>> running(Statements database) {
        return database.query(SELECT + " WHERE NOT paused", Cells.reading(WebhookTable::read));
    }

    public static Mono<Long> change(Statements database, long id, Change change) {
        return database.execute(
                """
                UPDATE webhook SET revision = revision + 1, url = coalesce(nullif($2, ''), url),
                    event_types = coalesce(nullif($3, ''), event_types), description = coalesce(nullif($4, ''), description),
                    paused = coalesce(nullif($5, '')::boolean, paused)
                WHERE id = $1""",
                id,
                Objects.toString(change.url(), ""),
                change.eventTypes() == null ? "" : String.join(" ", change.eventTypes()),
                Objects.toString(change.description(), ""),
                Objects.toString(change.paused(), ""));
    }

    /** The secret that it replaces goes on signing for a day. */
    public static Mono<Long> changeSecret(Statements database, long id, String secretCipher) {
        return database.execute("""
                UPDATE webhook SET revision = revision + 1, secret_cipher = $2, previous_secret_cipher = secret_cipher,
                    previous_secret_until = now() + interval '24 hours'
                WHERE id = $1""", id, secretCipher);
    }

    /** Back to send events again, or forward to skip some. */
    public static Mono<Long> moveTo(Statements database, long id, Cursor after) {
        return database.execute("""
                WITH changed AS (UPDATE webhook SET revision = revision + 1 WHERE id = $1 RETURNING id)
                UPDATE feed_follower SET position = $2, delivered = $3, failure = NULL, failing_since = NULL
                FROM changed WHERE name = 'webhook:' || id""", id, after.position(), after.index());
    }

    public static Mono<Long> delete(Statements database, long id) {
        return database.execute("""
                WITH gone AS (DELETE FROM webhook WHERE id = $1 RETURNING id)
                DELETE FROM feed_follower USING gone WHERE name = 'webhook:' || id""", id);
    }

    private static Webhook read(Cells cells) {
        return new Webhook(
                cells.int8(),
                cells.int4(),
                cells.time(),
                cells.bool(),
                cells.text(),
                List.of(cells.text().split(" ", -1)),
                cells.text(),
                cells.text(),
                cells.optionalText(),
                cells.time(),
                FollowerTable.Place.read(cells));
    }
}

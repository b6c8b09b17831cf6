package io.sluice.runtime.continuity;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.keys.Secret;
import io.sluice.rules.cash.withdrawal.BankDays;
import io.sluice.rules.funds.ForgottenSteps;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.DoubtAfterRestore;
import io.sluice.rules.restore.LoseTime;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Clearance;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.FundsStepTable;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.vault.NumberVault;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Takes into account all that may have happened in the time that a database has lost. Each step is safe to repeat, so a
 * run that fails is simply run again.
 *
 * @param configured the settings before anything that people have changed
 */
public record Restoration(
        Database database, Settings configured, NumberVault vault, Secret auditKey, InstantSource clock) {
    private static final Logger LOG = LoggerFactory.getLogger(Restoration.class);
    private static final int AT_ONCE = 500;

    /** More than one PostgreSQL can take, so that the references skipped cover all that can have been used. */
    private static final int MOST_IDS_PER_SECOND = 50_000;

    /**
     * The highest id that can have been issued by a time, for a database that has been kept from knowing. Both this and
     * the epoch follow the clock: one backup may be restored twice, and must not use again what it used the first time.
     */
    private static final String HIGHEST_ID = """
            (SELECT greatest(last_value, id) + %d * ceil(1 + greatest(0, extract(epoch FROM $1 - created_at)))::bigint
             FROM record_id, (
                 (SELECT id, created_at FROM procedure ORDER BY id DESC LIMIT 1)
                 UNION ALL SELECT 0, min(installed_on) FROM flyway_schema_history
                 ORDER BY id DESC LIMIT 1) newest)""".formatted(MOST_IDS_PER_SECOND);

    private static final String RAISE_EPOCH = """
            UPDATE feed_head SET epoch = greatest(epoch + 1, $1 + 1, extract(epoch FROM now() - '2026-01-01T00:00Z')::integer)""";

    /**
     * When a channel's lost time can have begun, and its currencies. If the loss went unnoticed at first, the newest
     * Procedure is from after it, so the end of the channel's statements counts too.
     */
    private static final String LAST_KNOWN = """
            SELECT least($2, (SELECT created_at FROM procedure ORDER BY id DESC LIMIT 1),
                         (SELECT max(until) FROM statement_day WHERE channel = $1)),
                   ARRAY(SELECT DISTINCT replace(ccy, 'CNY', 'CNH') FROM (
                       (SELECT ccy FROM procedure WHERE channel = $1 AND state <> 'pending/transfer_auto'
                        ORDER BY id DESC LIMIT 10000)
                       UNION SELECT ccy FROM day_total
                       WHERE day <= (SELECT max(last_day) FROM archive) AND 'bank:' || $1 IN (from_book, to_book)) used)""";

    /** The second condition repeats the first so that the index of open Procedures is used. */
    private static final String OPEN =
            "SELECT id FROM procedure WHERE state NOT LIKE 'end%' AND state NOT LIKE 'end\\_ok/%'";

    /** Whether an id lies ahead of those that the database has issued, and near enough to have been issued once. */
    Mono<Boolean> couldBeLost(Statements through, long id) {
        return through.first(
                "SELECT $2 > last_value AND $2 <= " + HIGHEST_ID + " FROM record_id",
                Cells.reading(Cells::bool),
                clock.instant(),
                id);
    }

    /**
     * Blocks. It has an engine of its own with no lines, so that no bank is called.
     *
     * @param knownEpoch the latest that this node has seen, which the database may have lost too
     */
    void run(String why, int knownEpoch) {
        Statements statements = database.background();
        var parts = new Engine.Parts(
                database,
                new SettingTable(configured),
                new Switchboard(List.of(), vault),
                auditKey,
                clock,
                Clearance.ALWAYS);
        try (var engine = new Engine(parts, Engine.Limits.DEFAULT)) {
            long nextId = requireNonNull(statements
                    .first(
                            "SELECT 1 + setval('record_id', " + HIGHEST_ID + ")",
                            Cells.reading(Cells::int8),
                            clock.instant())
                    .block());
            Flux.fromIterable(configured.channels().values())
                    .concatMap(channel -> lostTime(statements, channel, nextId))
                    .collectList()
                    .flatMap(times -> engine.submit(new LoseTime(times, why)))
                    .block();
            FundsStepTable.inUse(statements)
                    .filter(used -> used)
                    .flatMap(used -> engine.submit(new ForgottenSteps()))
                    .block();
            Long inDoubt = statements
                    .query(OPEN, Cells.reading(cells -> new DoubtAfterRestore(new ProcedureId(cells.int8()))))
                    .flatMapIterable(open -> open)
                    .flatMap(engine::submit, AT_ONCE)
                    .filter(doubted -> doubted)
                    .count()
                    .block();
            statements.execute(RAISE_EPOCH, knownEpoch).block();
            LOG.warn("{} open Procedures may have been sent or paid in the lost time.", inDoubt);
        }
    }

    private Mono<LostTime> lostTime(Statements statements, ChannelRules channel, long nextId) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        Instant until = Stream.of(channel.withdrawals(), channel.pulls(), channel.splits())
                .filter(Objects::nonNull)
                .map(polling -> now.plus(polling.interval().multipliedBy(polling.polls())))
                .max(Comparator.naturalOrder())
                .orElseGet(() -> channel.filing() == null ? now : BankDays.paidBy(configured, channel.filing(), now));
        return statements.first(
                LAST_KNOWN,
                Cells.reading(cells -> new LostTime(
                        channel.name(),
                        nextId,
                        cells.time(),
                        now,
                        until,
                        List.of(cells.value(String[].class)),
                        List.of(),
                        false)),
                channel.name(),
                now);
    }
}

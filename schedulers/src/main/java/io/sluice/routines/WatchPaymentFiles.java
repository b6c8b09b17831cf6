package io.sluice.routines;

import io.sluice.backoffice.matching.FiledBatches;
import io.sluice.backoffice.matching.Reconciler;
import io.sluice.bank.Filing;
import io.sluice.jobs.Routine;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.StateCase;
import io.sluice.rules.cash.paymentfile.FileTrouble;
import io.sluice.rules.cash.withdrawal.BankDays;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.CurrentSettings;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Keeps one case for each payment file whose day has passed and whose payments still wait. */
record WatchPaymentFiles(
        Engine engine,
        Database database,
        InstantSource clock,
        CurrentSettings currentSettings,
        List<Reconciler> reconcilers)
        implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(10);

    /** A payment that has a line is about to end, or has an exposure of its own. */
    private static final String WAITING = """
            SELECT file, channel, day, count(*), coalesce(max(spoken), 'epoch')
            FROM (SELECT progress::json ->> 'payment_file' AS file, channel, replace(ccy, 'CNY', 'CNH') AS ccy,
                         coalesce(progress::json ->> 'due_on', transaction_date::text)::date AS day
                  FROM procedure
                  WHERE state = 'pending/transfer_manual' AND state NOT LIKE 'end\\_ok/%' AND transaction_date < $1
                    AND progress LIKE '%"payment_file"%'
                    AND NOT EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id)) waiting,
            LATERAL (SELECT max(until) AS spoken FROM statement_day
                     WHERE (channel, day) = (waiting.channel, waiting.day) AND ccy IN ('', waiting.ccy)) statements
            GROUP BY file, channel, day, ccy ORDER BY day""";

    private static final String OPEN_CASES = "SELECT id FROM operations_case WHERE open AND kind = 'payment_file'";

    /** A batch's debit fits only once its rejections are known, and those may come after it. */
    private static final String BATCHES = "SELECT DISTINCT channel " + FiledBatches.UNSPLIT + " AND day >= $1";

    private static final int DAYS_TO_FIT = 14;

    /** A file's payments of one day and currency, and up to when the statements speak for those. */
    private record Waiting(String file, String channel, LocalDate day, long payments, Instant spokenUntil) {}

    @Override
    public String name() {
        return "watch payment files";
    }

    @Override
    public Optional<String> workDue() {
        return Optional.of(Lookout.dueIfAny("""
                SELECT WHERE job.cursor IS NOT NULL
                UNION ALL SELECT FROM procedure WHERE state = 'pending/transfer_manual' AND state NOT LIKE 'end\\_ok/%'
                UNION ALL SELECT FROM statement_line WHERE procedure_id IS NULL"""));
    }

    /** There is a cursor while cases are open, which a later run has to close. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = clock.instant();
        LocalDate today = TradingDay.dateAt(now);
        Statements readers = database.readers();
        return readers.query(BATCHES, Cells.reading(Cells::text), today.minusDays(DAYS_TO_FIT))
                .flatMapIterable(channels -> reconcilers.stream()
                        .filter(one -> channels.contains(one.channel().name()))
                        .toList())
                .concatMap(Reconciler::recheck)
                .then(readers.query(
                        WAITING,
                        Cells.reading(cells -> new Waiting(
                                cells.text(), cells.text(), cells.value(LocalDate.class), cells.int8(), cells.time())),
                        TradingDay.digits(today)))
                .zipWith(currentSettings.read(), (waiting, settings) -> findings(waiting, settings, now))
                .delayUntil(findings -> readers.query(
                                OPEN_CASES, Cells.reading(cells -> new CaseId(UUID.fromString(cells.text()))))
                        .flatMapIterable(open -> open)
                        .filter(id -> !findings.containsKey(id))
                        .<Command<CaseId>>map(id -> new CloseCase(id, "None of its payments is overdue now."))
                        .concatWith(Flux.fromIterable(findings.entrySet())
                                .map(one -> new StateCase(one.getKey(), one.getValue())))
                        .flatMap(engine::submit))
                .map(findings -> new Next(now.plus(EVERY), findings.isEmpty() ? null : "cases open"));
    }

    private Map<CaseId, Case.Finding> findings(List<Waiting> all, Settings settings, Instant now) {
        Map<String, List<Waiting>> late = all.stream()
                .filter(one -> statementCame(one, settings) || !now.isBefore(statementDue(one, settings)))
                .collect(Collectors.groupingBy(Waiting::file));
        Map<CaseId, Case.Finding> findings = new HashMap<>();
        late.forEach((file, parts) -> {
            Waiting first = parts.get(0);
            FileTrouble trouble = statementCame(first, settings)
                    ? FileTrouble.FILE_NOT_ON_STATEMENT
                    : FileTrouble.FILE_STATEMENT_OVERDUE;
            CaseKind kind = CaseKind.PAYMENT_FILE;
            findings.put(
                    CaseId.of(kind, file),
                    new Case.Finding(
                            kind,
                            kind.priority(),
                            trouble.with(
                                    file,
                                    first.day(),
                                    parts.stream().mapToLong(Waiting::payments).sum()),
                            null,
                            null,
                            first.channel()));
        });
        return findings;
    }

    private static boolean statementCame(Waiting one, Settings settings) {
        return !one.spokenUntil()
                .plus(settings.statementGrace(one.channel()))
                .isBefore(TradingDay.beginningOf(one.day().plusDays(1)));
    }

    /** On the bank's next working day. For a channel that is no longer configured, nothing will come. */
    private Instant statementDue(Waiting one, Settings settings) {
        return reconcilers.stream()
                .map(Reconciler::channel)
                .filter(channel -> channel.name().equals(one.channel()))
                .findFirst()
                .map(channel -> BankDays.onOrAfter(
                                settings,
                                Objects.requireNonNullElse(
                                        settings.channel(channel.name()).filing(), Filing.PLAIN),
                                one.day().plusDays(1))
                        .atTime(NightlyReconciliation.dueAt(channel, "").orElse(LocalTime.NOON))
                        .atZone(TradingDay.HONG_KONG)
                        .toInstant())
                .orElse(Instant.EPOCH);
    }
}

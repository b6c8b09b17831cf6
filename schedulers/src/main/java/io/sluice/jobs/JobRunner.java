package io.sluice.jobs;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.rules.review.ReviewClock;
import io.sluice.rules.review.ReviewId;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.DueJobs;
import io.sluice.storage.store.JobTable;
import io.sluice.storage.store.JobTable.Lease;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Leases due jobs and hands them to the engine. Timers have one loop and each channel has its own, so a dead bank holds
 * up nothing else. A job that fails stays leased, and comes up again when the lease runs out. A loop asks for
 * jobs only when its {@link Alarm} rings, which this node's commits and its {@link Lookout} set.
 */
public final class JobRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);
    private static final Duration PAUSE = Duration.ofMillis(200);

    private static final int JOBS_AT_ONCE = 500;

    /** A round waits this long for its jobs. One that is stuck behind a lock carries on by itself. */
    private static final Duration ROUND = Duration.ofSeconds(2);

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;
    private final Switchboard switchboard;
    private final WakeUps wakeUps;
    private final Map<Job.Subject, Routine> routines = new HashMap<>();
    private final RoutineRuns routineRuns;
    private final Alarm timersDue;
    private final Loop timers;

    /** Of the routines that wait for work. */
    private final Map<Job.Subject, Alarm> workDue = new HashMap<>();

    private final Map<String, Alarm> callsDue = new HashMap<>();
    private final Map<String, Loop> calls = new HashMap<>();
    private final Loop leases;
    private final Disposable.Composite questions = Disposables.composite();

    /** Channels that have calls waiting for a permit. */
    private final Set<String> backlog = ConcurrentHashMap.newKeySet();

    public JobRunner(
            Engine engine,
            Database database,
            InstantSource clock,
            Switchboard switchboard,
            WakeUps wakeUps,
            List<Routine> routines) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
        this.switchboard = switchboard;
        this.wakeUps = wakeUps;
        this.routineRuns = new RoutineRuns(database.background(), clock);
        routines.forEach(routine -> this.routines.put(new Job.Subject(Job.Kind.ROUTINE, routine.name()), routine));
        this.routines.forEach(
                (subject, routine) -> routine.workDue().ifPresent(query -> workDue.put(subject, new Alarm(clock))));
        timersDue = new Alarm(clock);
        timers = Loop.whenDue(
                "Running timers",
                PAUSE,
                () -> timersDue.ringing() || workDue.values().stream().anyMatch(Alarm::ringing),
                this::runTimers);
        for (Line line : switchboard.lines()) {
            var due = new Alarm(clock);
            callsDue.put(line.name(), due);
            calls.put(
                    line.name(),
                    Loop.whenDue("Calling " + line.name(), PAUSE, due::ringing, () -> runCalls(line, due)));
        }
        leases = Loop.whenDue("Freeing expired leases", Duration.ofSeconds(1), () -> false, this::freeLeases);
    }

    /** Blocks until the routines have their rows. */
    public void start() {
        Flux.fromIterable(routines.keySet())
                .concatMap(routine -> JobTable.enrol(database.background(), routine, clock.instant()))
                .blockLast();
        engine.afterCommit(this::nudgeAfter);
        wakeUps.whenHeard(WakeUps.Kind.CALLS, () -> calls.values().forEach(Loop::nudge));
        askLookout(wakeUps.lookout());
        routineRuns.startRenewing();
        loops().forEach(Loop::start);
    }

    /** Looks for due jobs now, as after a jump of the clock. */
    public void nudge() {
        lookForJobs();
        leases.nudge();
    }

    @Override
    public void close() {
        questions.dispose();
        loops().forEach(Loop::close);
        // Calls that are under way may need a link that a routine holds.
        engine.drain();
        routineRuns.close();
    }

    private Stream<Loop> loops() {
        return Stream.concat(Stream.of(timers, leases), calls.values().stream());
    }

    private void askLookout(Lookout lookout) {
        List<Job.Subject> byTheClock = routines.keySet().stream()
                .filter(routine -> !workDue.containsKey(routine))
                .toList();
        questions.add(lookout.whenDue(DueJobs.nextTimer(byTheClock), setting(timersDue, timers)));
        workDue.forEach((routine, due) -> questions.add(lookout.whenDue(
                DueJobs.nextRun(
                        routine, requireNonNull(routines.get(routine)).workDue().orElseThrow()),
                setting(due, timers))));
        callsDue.forEach((channel, due) -> questions.add(
                lookout.whenDue(DueJobs.nextCall(channel), setting(due, requireNonNull(calls.get(channel))))));
        questions.add(lookout.whenAny(DueJobs.EXPIRED_LEASES, leases::nudge));
        questions.add(lookout.whenDue(DueJobs.LAST_PLANNED, planned -> {
            if (planned.isAfter(clock.instant().plus(JobTable.CLOCK_SKEW))) {
                leases.nudge();
            }
        }));
    }

    /** Work that is due already does not wait for the loop's pause as well. */
    private static Consumer<Instant> setting(Alarm alarm, Loop loop) {
        return time -> {
            alarm.setFor(time);
            if (alarm.ringing()) {
                loop.nudge();
            }
        };
    }

    private void lookForJobs() {
        workDue.values().forEach(Alarm::ring);
        timers.nudge();
        callsDue.values().forEach(Alarm::ring);
        calls.values().forEach(Loop::nudge);
    }

    private Mono<Boolean> freeLeases() {
        return JobTable.freeExpired(database.background())
                .zipWhen(freed -> JobTable.wakeMisplanned(database.background(), clock.instant()), Long::sum)
                .filter(changed -> changed > 0)
                .doOnNext(changed -> lookForJobs())
                .thenReturn(false);
    }

    /** A commit may have left a call waiting, or freed the permit that one was waiting for. */
    private void nudgeAfter(Facts facts) {
        Instant now = clock.instant();
        boolean forOthers = false;
        for (Object value : facts.changed().values()) {
            if (value instanceof Job job && !job.leased()) {
                setAlarms(job);
                if (job.callAt() != null && !job.callAt().isAfter(now)) {
                    backlog.add(requireNonNull(job.channel()));
                    forOthers = forOthers || !switchboard.reaches(job.channel());
                }
            }
        }
        if (facts.effects(Setting.class).stream().anyMatch(Setting::movesWaitingProcedures)) {
            timersDue.ring();
        }
        if (forOthers) {
            wakeUps.tell(WakeUps.Kind.CALLS);
        }
        backlog.forEach(channel -> Optional.ofNullable(calls.get(channel)).ifPresent(Loop::nudge));
    }

    private void setAlarms(Job job) {
        if (job.wakeAt() != null) {
            timersDue.setFor(job.wakeAt());
        }
        Alarm callDue = callsDue.get(job.channel());
        if (job.callAt() != null && callDue != null) {
            callDue.setFor(job.callAt());
        }
    }

    private Mono<Boolean> runTimers() {
        timersDue.silence();
        Set<Job.Subject> wanted = new HashSet<>(routines.keySet());
        workDue.forEach((routine, due) -> {
            if (!due.silence()) {
                wanted.remove(routine);
            }
        });
        return JobTable.takeTimers(database.background(), clock.instant(), JOBS_AT_ONCE, wanted)
                .flatMap(taken -> run(taken).thenReturn(taken.size() == JOBS_AT_ONCE));
    }

    private Mono<Boolean> runCalls(Line line, Alarm due) {
        int room = Math.min(line.room(), JOBS_AT_ONCE);
        if (room == 0) {
            return Mono.just(false);
        }
        backlog.remove(line.name());
        due.silence();
        return JobTable.takeCalls(database.background(), clock.instant(), room, line.name())
                .flatMap(taken -> {
                    if (taken.size() == room) {
                        backlog.add(line.name());
                    }
                    return run(taken).thenReturn(taken.size() == room);
                });
    }

    private Mono<Void> run(List<Lease> taken) {
        List<Mono<?>> commands = new ArrayList<>();
        for (Lease lease : taken) {
            if (lease.subject().kind() == Job.Kind.ROUTINE) {
                routineRuns.start(
                        requireNonNull(routines.get(lease.subject())), lease, next -> planned(lease.subject(), next));
            } else {
                commands.add(engine.submit(wake(lease))
                        .doOnError(failure -> LOG.warn("The job {} failed: {}", lease.subject(), failure.toString()))
                        .onErrorComplete());
            }
        }
        return commands.isEmpty() ? Mono.empty() : Mono.when(commands).timeout(ROUND, Mono.empty());
    }

    /** A routine that waits for work is left to the lookout, unless it has said that more is waiting. */
    private void planned(Job.Subject routine, Instant next) {
        Alarm due = workDue.get(routine);
        if (due == null) {
            timersDue.setFor(next);
        } else if (!next.isAfter(clock.instant())) {
            due.ring();
        }
    }

    private static Command<?> wake(Lease lease) {
        String id = lease.subject().id();
        return switch (lease.subject().kind()) {
            case PROCEDURE ->
                new WakeProcedure(new ProcedureId(Long.parseLong(id)), lease.accountId(), lease.revision());
            case MANDATE -> new Mandates.Wake(new BankAccountId(Long.parseLong(id)), lease.revision());
            case REVIEW -> new ReviewClock(new ReviewId(UUID.fromString(id)), lease.revision());
            case ROUTINE -> throw new IllegalArgumentException("A routine is not a command");
        };
    }
}

package io.sluice.demo;

import io.sluice.datafolder.DataFolder;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Times;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.scheduler.Schedulers;

/** Business time in the demo. It runs at normal speed, only goes forward, and carries on from where it stopped. */
public final class SandboxClock implements InstantSource, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SandboxClock.class);
    private static final Duration SAVE_EVERY = Duration.ofSeconds(1);

    /** The saved time is this far ahead, so that it is still ahead after a kill between two saves. */
    private static final Duration SAVE_AHEAD = Duration.ofSeconds(3);

    private final Path file;
    private final Disposable saving;

    /** The business time at which {@link System#nanoTime} was zero. */
    private volatile Instant origin;

    /** The start counts only if the file does not exist yet. */
    SandboxClock(Path file, Instant start) throws IOException {
        this.file = file;
        Instant now = Files.exists(file) ? Instant.parse(Files.readString(file).strip()) : start;
        this.origin = now.minusNanos(System.nanoTime());
        save(now);
        long millis = SAVE_EVERY.toMillis();
        this.saving = Schedulers.boundedElastic()
                .schedulePeriodically(this::keepSaved, millis, millis, TimeUnit.MILLISECONDS);
    }

    /** 10:00 in Hong Kong on the latest day, up to today, on which all three markets trade. */
    static Instant usualStart(Instant realNow) {
        TradingCalendar calendar = TradingCalendar.of(Map.of(), CalendarFile.shipped());
        LocalDate day = Stream.iterate(
                        TradingDay.dateAt(realNow), date -> date.getYear() > 2000, date -> date.minusDays(1))
                .filter(date -> Arrays.stream(Market.values())
                        .allMatch(market -> calendar.covers(market, date.getYear()) && calendar.trades(market, date)))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalStateException("This machine's date is before every calendar. Give --clock."));
        return day.atTime(10, 0).atZone(TradingDay.HONG_KONG).toInstant();
    }

    @Override
    public Instant instant() {
        return origin.plusNanos(System.nanoTime());
    }

    /** Blocks, to save the new time before anything can see it. */
    public synchronized void moveTo(Instant later) throws IOException {
        if (later.isBefore(instant())) {
            throw Rejection.invalid(
                    "now", "must not be before " + Times.format(instant()) + ": the clock only goes forward");
        }
        save(later);
        Instant moved = later.minusNanos(System.nanoTime());
        origin = moved.isAfter(origin) ? moved : origin;
    }

    @Override
    public synchronized void close() {
        saving.dispose();
    }

    private synchronized void keepSaved() {
        try {
            save(instant());
        } catch (IOException e) {
            LOG.warn("The sandbox clock could not be saved: {}", e.toString());
        }
    }

    private void save(Instant now) throws IOException {
        DataFolder.write(file, now.plus(SAVE_AHEAD).toString());
    }
}

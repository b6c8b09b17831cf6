package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Person;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BinaryOperator;
import reactor.core.publisher.Mono;

/** The table {@code setting}, and this node's copy of what it adds up to. */
public final class SettingTable {
    static final Map<String, Class<? extends Setting>> KINDS = Map.of(
            "policy",
            Policy.class,
            "blacklist",
            BlacklistEntry.class,
            "calendar_year",
            CalendarYear.class,
            "special_day",
            SpecialDay.class,
            "channel_pause",
            ChannelPause.class,
            "lost_time",
            LostTime.class,
            "duty",
            Duty.class,
            "person",
            Person.class);

    private static final Columns<Setting> COLUMNS =
            new Columns<Setting>().text("kind", SettingTable::kind).text("body", StoredJson::write);

    private static final String INSERT = COLUMNS.insertInto("setting");

    /** A restore uses revisions again, so they compare only within one count of restores. */
    private record Known(Settings settings, int restores, long revision) {}

    private static final Comparator<Known> AGE =
            Comparator.comparingInt(Known::restores).thenComparingLong(Known::revision);

    private final Settings configured;
    private final AtomicReference<Known> known;

    public SettingTable(Settings configured) {
        this.configured = configured;
        this.known = new AtomicReference<>(new Known(configured, 0, 0));
    }

    /** After a restore or a failover: the changes that this node has read may be gone. */
    public void forget() {
        known.updateAndGet(old -> new Known(configured, old.restores() + 1, 0));
    }

    /** As this node last read them. */
    public Settings lastRead() {
        return known().settings();
    }

    /** As they are now. */
    public Mono<Settings> read(Statements database) {
        return Mono.defer(() -> {
            Known base = known();
            return database.query(
                            "SELECT revision, kind, body FROM setting WHERE revision > $1 ORDER BY revision",
                            Cells.reading(cells -> Map.entry(cells.int8(), parse(cells.text(), cells.text()))),
                            base.revision())
                    .map(rows -> rows.isEmpty() ? base.settings() : remember(base, rows));
        });
    }

    /** Costs no statement unless they have changed. */
    Mono<Settings> at(Statements session, long revision) {
        Known base = known();
        return base.revision() >= revision ? Mono.just(base.settings()) : read(session);
    }

    static void insert(List<Write> writes, List<Setting> settings) {
        Write.add(writes, INSERT, COLUMNS, settings);
    }

    private Settings remember(Known base, List<Map.Entry<Long, Setting>> rows) {
        Settings settings =
                base.settings().with(rows.stream().map(Map.Entry::getValue).toList());
        var newer =
                new Known(settings, base.restores(), rows.get(rows.size() - 1).getKey());
        known.accumulateAndGet(newer, BinaryOperator.maxBy(AGE));
        return settings;
    }

    private Known known() {
        return requireNonNull(known.get());
    }

    public static Setting parse(String kind, String body) {
        return StoredJson.read(body, requireNonNull(KINDS.get(kind), kind));
    }

    private static String kind(Setting setting) {
        return KINDS.entrySet().stream()
                .filter(kind -> kind.getValue().isInstance(setting))
                .findFirst()
                .orElseThrow()
                .getKey();
    }
}

package io.sluice.rules.settings;

import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.MarketHours;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.ledger.Book;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the rules are run with, as of one moment. Immutable.
 *
 * @param clearing each clearing account, with the services that may touch it
 */
public record Settings(
        Map<String, ChannelRules> channels,
        Map<Book, Set<String>> clearing,
        Timings timings,
        TradingCalendar calendar,
        Policy policy,
        Blacklist blacklist,
        Set<String> pausedChannels,
        List<LostTime> lostTimes,
        Map<String, Duty> onDuty,
        People people,
        Map<String, Duration> statementGraces) {

    /** Names the settings among a batch's facts. Every batch has them. */
    public static final Key<Settings> CURRENT = new Key<>() {};

    /** A decision that asks for this fact runs while no other batch does. */
    public enum Lock implements Key<Lock> {
        EXCLUSIVE
    }

    /** A deployment's configuration, before anything that people have changed. */
    public static Settings configured(List<ChannelRules> channels, Timings timings, Map<Market, MarketHours> hours) {
        Map<String, ChannelRules> byName = new TreeMap<>();
        channels.forEach(channel -> byName.put(channel.name(), channel));
        var calendar = TradingCalendar.of(hours, CalendarFile.shipped());
        return new Settings(
                byName,
                Map.of(),
                timings,
                calendar,
                Policy.SHIPPED,
                Blacklist.EMPTY,
                Set.of(),
                List.of(),
                Map.of(),
                People.NOBODY,
                Map.of());
    }

    public static Settings of(Decision decision) {
        return decision.get(CURRENT);
    }

    /**
     * Changes a setting, with its line of history, while no other batch on any node is being decided.
     *
     * @param more what that line says besides the setting itself
     */
    public static void change(
            Decision decision, Setting setting, Actor actor, @Nullable String remark, Map<String, Object> more) {
        decision.get(Lock.EXCLUSIVE);
        decision.put(CURRENT, of(decision).with(List.of(setting)));
        decision.add(setting);
        SettingChange line = SettingChange.of(setting);
        Map<String, Object> data = new HashMap<>(line.terms());
        data.putAll(more);
        decision.add(new AuditEntry(
                line.topic(), line.subject(), line.action(), actor.name(), remark, decision.now(), data));
    }

    /** Facts that hold these settings, and nothing else yet. */
    public Facts asFacts() {
        var facts = new Facts();
        facts.found(CURRENT, this);
        return facts;
    }

    /** With these clearing accounts, by name. */
    public Settings withClearing(Map<String, Set<String>> services) {
        Map<Book, Set<String>> books = new HashMap<>();
        services.forEach((name, callers) -> books.put(Book.clearing(name), Set.copyOf(callers)));
        return new Settings(
                channels,
                books,
                timings,
                calendar,
                policy,
                blacklist,
                pausedChannels,
                lostTimes,
                onDuty,
                people,
                statementGraces);
    }

    /** With each channel's {@code statement-grace}, by its name. */
    public Settings withStatementGraces(Map<String, Duration> graces) {
        return new Settings(
                channels,
                clearing,
                timings,
                calendar,
                policy,
                blacklist,
                pausedChannels,
                lostTimes,
                onDuty,
                people,
                graces);
    }

    /** How long before midnight a channel's movements begin to be carried to the next day's statement. */
    public Duration statementGrace(String channel) {
        return statementGraces.getOrDefault(channel, Duration.ZERO);
    }

    public Settings with(List<Setting> changes) {
        TradingCalendar newCalendar = calendar;
        Policy newPolicy = policy;
        People newPeople = people;
        List<BlacklistEntry> listings = new ArrayList<>();
        Set<String> newPaused = new HashSet<>(pausedChannels);
        List<LostTime> newLostTimes = lostTimes;
        Map<String, Duty> newOnDuty = new TreeMap<>(onDuty);
        for (Setting change : changes) {
            if (change instanceof CalendarYear year) {
                newCalendar = newCalendar.with(year);
            } else if (change instanceof SpecialDay day) {
                newCalendar = newCalendar.with(day);
            } else if (change instanceof Policy approved) {
                newPolicy = approved;
            } else if (change instanceof BlacklistEntry entry) {
                listings.add(entry);
            } else if (change instanceof ChannelPause pause) {
                newPaused.remove(pause.channel());
                if (pause.paused()) {
                    newPaused.add(pause.channel());
                }
            } else if (change instanceof Person person) {
                newPeople = newPeople.with(person);
            } else if (change instanceof LostTime lost) {
                newLostTimes = lost.replacing(newLostTimes);
            } else if (change instanceof Duty duty) {
                newOnDuty.compute(duty.person(), (person, old) -> duty.onDuty() ? duty : null);
            } else {
                throw new IllegalArgumentException("Unknown setting " + change.getClass());
            }
        }
        return new Settings(
                channels,
                clearing,
                timings,
                newCalendar,
                newPolicy,
                blacklist.with(listings),
                newPaused,
                newLostTimes,
                newOnDuty,
                newPeople,
                statementGraces);
    }

    /** For a channel that a caller named. */
    public ChannelRules channelOrReject(String name) {
        ChannelRules channel = channels.get(name);
        if (channel == null) {
            throw Rejection.invalid("channel", "must be one of " + String.join(", ", channels.keySet()));
        }
        return channel;
    }

    /** For a channel that a caller named, and that must lead to a bank. */
    public ChannelRules bankOrReject(String name) {
        ChannelRules channel = channelOrReject(name);
        if (channel.splits() != null) {
            throw Rejection.invalid("channel", "must be a bank's, and " + name + " carries out splits only");
        }
        return channel;
    }

    /** For a channel that a record names. */
    public ChannelRules channel(String name) {
        ChannelRules channel = channels.get(name);
        if (channel == null) {
            throw Rejection.unavailable("The channel " + name + " is no longer configured on this node.");
        }
        return channel;
    }

    public boolean blacklisted(BlacklistEntry.Kind kind, String match) {
        return blacklist.has(kind, match);
    }
}

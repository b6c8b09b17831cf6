package io.sluice.rules.settings;

import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How history records one change of a setting. {@code verify} holds each stored change to its line. */
public record SettingChange(AuditEntry.Topic topic, String subject, String action, Map<String, Object> terms) {
    /** The histories of the topic {@code setting} that are made of these changes. */
    public static final List<String> SUBJECTS =
            List.of("policy", "blacklist", "calendar", "duty", "people", "lost_time");

    public static SettingChange of(Setting setting) {
        if (setting instanceof ChannelPause pause) {
            return new SettingChange(
                    AuditEntry.Topic.CHANNEL,
                    pause.channel(),
                    pause.paused() ? "paused" : "resumed",
                    Map.of("channel", pause.channel(), "paused", pause.paused()));
        }
        if (setting instanceof LostTime lost) {
            return changed(
                    "lost_time",
                    Map.of(
                            "channel",
                            lost.channel(),
                            "from",
                            Times.format(lost.from()),
                            "until",
                            Times.format(lost.until()),
                            "waived_by",
                            lost.waivedBy(),
                            "covered",
                            lost.covered()));
        }
        if (setting instanceof Policy policy) {
            return changed("policy", Map.of("version", policy.version(), "thresholds", policy.inWords()));
        }
        if (setting instanceof Duty duty) {
            return changed(
                    "duty", Map.of("person", duty.person(), "on_duty", duty.onDuty(), "supervisor", duty.supervisor()));
        }
        if (setting instanceof Person person) {
            return changed(
                    "people",
                    Map.of("person", person.subject(), "name", person.name(), "since", Times.format(person.since())));
        }
        if (setting instanceof BlacklistEntry entry) {
            return changed(
                    "blacklist",
                    Map.of(
                            "id",
                            entry.id(),
                            "kind",
                            Wire.name(entry.kind()),
                            "value",
                            entry.shown(),
                            "listed",
                            entry.listed()));
        }
        if (setting instanceof CalendarYear year) {
            List<String> days = year.days().stream()
                    .map(day -> day.date() + " " + Wire.name(day.kind()))
                    .toList();
            return changed("calendar", Map.of("exchange", year.exchange().name(), "year", year.year(), "days", days));
        }
        SpecialDay day = (SpecialDay) setting;
        return changed(
                "calendar",
                Map.of(
                        "market", day.market().name(),
                        "date", day.date().toString(),
                        "closed", day.closed(),
                        "cut_off", Objects.toString(day.cutOff(), "")));
    }

    private static SettingChange changed(String subject, Map<String, Object> terms) {
        return new SettingChange(AuditEntry.Topic.SETTING, subject, "changed", terms);
    }
}

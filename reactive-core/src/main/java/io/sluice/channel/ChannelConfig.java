package io.sluice.channel;

import io.sluice.bank.ChannelRules;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The settings under {@code sluice.channels.NAME}. It prints without them, since some are secrets. */
public record ChannelConfig(String name, Map<String, String> settings) {
    public static final String MANUAL = "manual";
    public static final String SFTP = "sftp";

    /** The most that a call to a bank may take. A job's lease is twice this. */
    public static final Duration LONGEST_CALL = Duration.ofSeconds(15);

    /** Environment variables cannot spell dashes or lower case, so neither counts in a setting's name. */
    public ChannelConfig {
        if (!name.matches("[a-z][a-z0-9_]{0,39}")) {
            throw new IllegalArgumentException("A channel's name must be lower-case letters, digits and _: " + name);
        }
        settings = settings.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        setting -> plain(setting.getKey()), Map.Entry::getValue, (earlier, later) -> later));
    }

    /** The same channel with more settings, which win over its own. */
    public ChannelConfig with(Map<String, String> more) {
        Map<String, String> all = new LinkedHashMap<>(settings);
        more.forEach((key, value) -> all.put(plain(key), value));
        return new ChannelConfig(name, all);
    }

    public String kind() {
        return get("kind", kind -> kind);
    }

    /** It cannot end in a digit, because the Procedure's number follows it. */
    public String prefix() {
        String usual = name.replaceAll("[^a-z]", "").toUpperCase(Locale.ROOT);
        return get("prefix", usual.substring(0, Math.min(6, usual.length())), prefix -> {
            if (!prefix.matches("[A-Z0-9]{0,15}[A-Z]")) {
                throw new IllegalArgumentException("must be up to 16 capitals and digits, and end in a capital");
            }
            return prefix;
        });
    }

    /** Off unless someone knows that the bank does. */
    public boolean deduplicates() {
        return flag("deduplicates");
    }

    /** Whether its bank accounts hold only customers' money. Off unless the firm says so. */
    public boolean segregated() {
        return flag("segregated");
    }

    private boolean flag(String key) {
        return get(key, "false", text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException("must be true or false");
        });
    }

    public Duration timeout() {
        Duration timeout = duration("timeout", "5s");
        if (timeout.compareTo(LONGEST_CALL) > 0) {
            throw new IllegalArgumentException(path("timeout") + " must be 15s at most, to end within a job's lease");
        }
        return timeout;
    }

    /** Reads {@code WHAT-polls} and {@code WHAT-poll-interval}. */
    public ChannelRules.Polling polling(String what, int polls, String interval) {
        return new ChannelRules.Polling(number(what + "-polls", polls), duration(what + "-poll-interval", interval));
    }

    public int number(String key, int usual) {
        return get(key, Integer.toString(usual), text -> {
            if (!text.matches("[1-9][0-9]{0,8}")) {
                throw new IllegalArgumentException("must be a whole number above 0");
            }
            return Integer.parseInt(text);
        });
    }

    public Duration duration(String key, String usual) {
        return get(key, usual, text -> {
            Matcher parts = Pattern.compile("([1-9][0-9]{0,8})(ms|s|m|h)").matcher(text);
            if (!parts.matches()) {
                throw new IllegalArgumentException("must be a time such as 500ms, 5s, 2m or 2h");
            }
            Map<String, ChronoUnit> units = Map.of(
                    "ms", ChronoUnit.MILLIS, "s", ChronoUnit.SECONDS, "m", ChronoUnit.MINUTES, "h", ChronoUnit.HOURS);
            return Duration.of(Long.parseLong(parts.group(1)), units.get(parts.group(2)));
        });
    }

    /** A setting that must be there. The parser's complaint follows the setting's name. */
    public <T> T get(String key, Function<String, T> parse) {
        if (!settings.containsKey(plain(key))) {
            throw new IllegalArgumentException(path(key) + " is required");
        }
        return get(key, "", parse);
    }

    public <T> T get(String key, String usual, Function<String, T> parse) {
        try {
            return parse.apply(settings.getOrDefault(plain(key), usual));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(path(key) + " " + e.getMessage());
        }
    }

    private String path(String key) {
        return "sluice.channels." + name + "." + key;
    }

    private static String plain(String key) {
        return key.replaceAll("[-_.]", "").toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name;
    }
}

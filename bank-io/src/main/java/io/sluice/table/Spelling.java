package io.sluice.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Wire;
import java.nio.charset.Charset;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a file cannot say about how it is written.
 *
 * @param settingPrefix what comes before a setting's name where the user sets it, such as {@code --}
 */
public record Spelling(
        Charset charset,
        @Nullable DateOrder dateOrder,
        @Nullable Character decimalMark,
        String settingPrefix) {
    private static final Pattern DECLARED =
            Pattern.compile("(?i)<(?:\\?xml[^>]{0,200}encoding|meta[^>]{0,200}charset)\\s*=\\s*[\"']?([a-z][\\w.-]*)");

    /** The order of a date that does not start with a four-digit year. */
    public enum DateOrder {
        DMY,
        MDY,
        YMD
    }

    /** Finds settings by name. A setting that is not there is null. */
    public interface Source {
        @Nullable
        String get(String name);
    }

    /** Reads {@code charset}, {@code date-order} and {@code decimal-mark}. */
    public static Spelling of(Source settings, String prefix) {
        return new Spelling(
                Objects.requireNonNullElse(setting(settings, prefix, "charset", Spelling::charset), UTF_8),
                setting(settings, prefix, "date-order", name -> Wire.parse(DateOrder.class, name)),
                setting(settings, prefix, "decimal-mark", Spelling::mark),
                prefix);
    }

    /** An XML or HTML file names its own charset, which holds unless the settings name another than UTF-8. */
    public Spelling orAsDeclaredIn(String head) {
        Matcher declared = DECLARED.matcher(head);
        if (!charset.equals(UTF_8) || !declared.find() || !Charset.isSupported(declared.group(1))) {
            return this;
        }
        // Files that say GB2312 or GBK hold rarer characters too, in names above all.
        return in(Charset.forName(declared.group(1).replaceFirst("(?i)^gb(?:2312|k)$", "GB18030")));
    }

    Spelling in(Charset other) {
        return new Spelling(other, dateOrder, decimalMark, settingPrefix);
    }

    public static <T> @Nullable T setting(Source settings, String prefix, String name, Function<String, T> parse) {
        String text = settings.get(name);
        try {
            return text == null || text.isEmpty() ? null : parse.apply(text);
        } catch (IllegalArgumentException e) {
            throw Rejection.invalid(prefix + name, String.valueOf(e.getMessage()));
        }
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("must be a charset such as UTF-8, GB18030 or Big5", e);
        }
    }

    private static Character mark(String name) {
        return switch (name) {
            case ".", "point" -> '.';
            case ",", "comma" -> ',';
            default -> throw new IllegalArgumentException("must be point or comma");
        };
    }
}

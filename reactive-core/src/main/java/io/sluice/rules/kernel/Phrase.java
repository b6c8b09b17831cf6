package io.sluice.rules.kernel;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One thing that Sluice can tell people. It is an enum's constant, whose name in lower case is its code. */
public interface Phrase {
    Pattern PLACE = Pattern.compile("\\{(\\d)}");

    String name();

    /** In English, with {1} for the first argument. */
    String template();

    default Message with(Object... values) {
        List<String> arguments = Stream.of(values).map(String::valueOf).toList();
        String text = arguments.isEmpty()
                ? template()
                : PLACE.matcher(template())
                        .replaceAll(
                                place -> Matcher.quoteReplacement(arguments.get(Integer.parseInt(place.group(1)) - 1)));
        return new Message(name().toLowerCase(Locale.ROOT), arguments, text);
    }
}

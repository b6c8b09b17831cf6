package io.sluice.statement;

import io.sluice.rules.cash.incoming.LineMark;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The other party's name in a SWIFT message, and how far it can be believed. It is empty if there is none. */
record SwiftName(String text, Set<LineMark> marks) {
    static final SwiftName NONE = new SwiftName("", Set.of());

    private static final Pattern TAGGED = Pattern.compile("/(?:NAME|ORDP)/([^/]{1,70})");
    private static final Pattern NAME = Pattern.compile("/NAME/([^/]{1,70})");
    private static final Pattern NUMBERED = Pattern.compile("\\?32([^?]{1,27})(?:\\?33([^?]{1,27}))?");

    /** A bank that writes a field in tags begins it with one, or with its three-digit code. */
    private static final Pattern IN_TAGS = Pattern.compile("(?:\\d{3})?/[A-Z]{2,4}/");

    /** The payer writes what follows these, slashes and all. */
    private static final Pattern PAYERS_TAG = Pattern.compile("/(?:REMI|EREF|PREF|KREF|MREF|MARF)/");

    private static final Pattern IN_NUMBERS = Pattern.compile("\\d{3}\\?\\d\\d");
    private static final Pattern JOINT = Pattern.compile("(?i)(?:&|AND\\b|OR\\b).*");
    private static final int NUMBERED_LENGTH = 27;
    private static final int LINE_OF_50F = 33;

    /** From field 86 on one line, which also holds what the payer has typed. */
    static SwiftName inNarrative(String field, boolean credit) {
        Matcher numbered = NUMBERED.matcher(field);
        Matcher tagged = (credit ? TAGGED : NAME).matcher(field);
        boolean inNumbers = IN_NUMBERS.matcher(field).lookingAt();
        if (!inNumbers && tagged.find()) {
            return of(tagged.group(1), !writtenByBank(field, field.substring(0, tagged.start())), false);
        }
        if (!numbered.find()) {
            return tagged.find(0) ? of(tagged.group(1), true, false) : NONE;
        }
        String name = numbered.group(1) + Objects.toString(numbered.group(2), "");
        return of(name, !inNumbers || numbered.find(), fills(name, NUMBERED_LENGTH));
    }

    /** Some banks put the payer's reference first. A name after that must have its full form, and no rival that the payer's hides. */
    private static boolean writtenByBank(String field, String beforeName) {
        return IN_TAGS.matcher(field).lookingAt()
                && (!PAYERS_TAG.matcher(beforeName + "/").find()
                        || (!beforeName.contains("/REMI/")
                                && beforeName.endsWith("/ORDP/")
                                && TAGGED.matcher(field).results().count() == 1));
    }

    /** From field 50. Option F numbers the lines of the name. Otherwise a second line is the address, unless it joins a second holder. */
    static SwiftName ofOrderingCustomer(String field) {
        List<String> lines = field.lines().filter(line -> !line.startsWith("/")).toList();
        List<String> numbered = lines.stream()
                .filter(line -> line.startsWith("1/"))
                .map(line -> line.substring(2))
                .toList();
        if (!numbered.isEmpty()) {
            return of(String.join(" ", numbered), false, fills(numbered.get(numbered.size() - 1), LINE_OF_50F));
        }
        boolean joint = lines.size() > 1 && JOINT.matcher(lines.get(1)).matches();
        return of(lines.stream().limit(joint ? 2 : 1).collect(Collectors.joining(" ")), false, false);
    }

    /** A cut just after a space leaves one character fewer. */
    private static boolean fills(String name, int length) {
        return name.length() % length == 0 || name.length() % length == length - 1;
    }

    private static SwiftName of(String name, boolean typed, boolean cut) {
        Set<LineMark> marks = EnumSet.noneOf(LineMark.class);
        if (typed) {
            marks.add(LineMark.TYPED_NAME);
        }
        if (cut) {
            marks.add(LineMark.CUT_NAME);
        }
        return new SwiftName(name.strip(), marks);
    }
}

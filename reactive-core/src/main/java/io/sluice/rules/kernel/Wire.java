package io.sluice.rules.kernel;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The names that enum constants go by outside Java: their own, in lower case. */
public final class Wire {
    private static final ClassValue<List<String>> NAMES = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
                    .toList();
        }
    };

    private Wire() {}

    @SuppressWarnings("EnumOrdinal") // The list is built from the same constants, in the same order.
    public static String name(Enum<?> constant) {
        return NAMES.get(constant.getDeclaringClass()).get(constant.ordinal());
    }

    public static @Nullable String nameOrNull(@Nullable Enum<?> constant) {
        return constant == null ? null : name(constant);
    }

    /**
     * Reads a name in any letter case.
     *
     * @throws IllegalArgumentException with words that follow a field's name
     */
    public static <E extends Enum<E>> E parse(Class<E> type, String name) {
        int index = NAMES.get(type).indexOf(name.toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException("must be one of " + String.join(", ", NAMES.get(type)));
        }
        return type.getEnumConstants()[index];
    }
}

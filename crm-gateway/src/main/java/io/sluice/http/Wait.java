package io.sluice.http;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How long a caller is willing to wait for a Procedure to come to rest: the header {@code Prefer: wait=N}. */
public record Wait(@Nullable Duration asked) {
    private static final Pattern WAIT = Pattern.compile("(?i)(?:^|,)\\s*wait\\s*=\\s*\"?([0-9]+)\"?\\s*(?:$|[,;])");
    private static final BigInteger LONGEST_SECONDS = BigInteger.valueOf(90);

    /** A preference that cannot be understood is ignored, as RFC 7240 says. */
    static Wait of(List<String> preferHeaders) {
        Matcher wait = WAIT.matcher(String.join(",", preferHeaders));
        return new Wait(
                wait.find()
                        ? Duration.ofSeconds(new BigInteger(wait.group(1))
                                .min(LONGEST_SECONDS)
                                .longValue())
                        : null);
    }

    /** No time at all, unless the caller has asked. */
    public Duration atMost() {
        return orElse(Duration.ZERO);
    }

    public Duration orElse(Duration usual) {
        return Objects.requireNonNullElse(asked, usual);
    }
}

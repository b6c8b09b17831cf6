package io.sluice.rules.calendar;

import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Where an account trades. */
public enum Market {
    HK(1, "Asia/Hong_Kong", "16:15", EnumSet.of(Exchange.HKEX)),
    US(2, "America/New_York", "16:00", EnumSet.of(Exchange.NYSE)),
    HKCC(4, "Asia/Hong_Kong", "16:15", EnumSet.of(Exchange.HKEX, Exchange.SSE));

    private final int code;
    private final ZoneId zone;
    private final LocalTime cutOff;

    @SuppressWarnings("ImmutableEnumChecker") // List.copyOf
    private final List<Exchange> exchanges;

    Market(int code, String zone, String cutOff, Set<Exchange> exchanges) {
        this.code = code;
        this.zone = ZoneId.of(zone);
        this.cutOff = LocalTime.parse(cutOff);
        this.exchanges = List.copyOf(exchanges);
    }

    /** Reads a name or a code. */
    public static Optional<Market> find(String text) {
        return Arrays.stream(values())
                .filter(market -> market.name().equals(text)
                        || Integer.toString(market.code).equals(text))
                .findFirst();
    }

    public static Market parse(String text) {
        return find(text).orElseThrow(() -> new IllegalArgumentException("must be HK (1), US (2) or HKCC (4)"));
    }

    public ZoneId zone() {
        return zone;
    }

    /** In the market's own zone. */
    public LocalTime usualCutOff() {
        return cutOff;
    }

    public List<Exchange> exchanges() {
        return exchanges;
    }
}

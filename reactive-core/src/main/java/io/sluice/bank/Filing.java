package io.sluice.bank;

import org.jspecify.annotations.Nullable;

/**
 * How a channel with no adapter pays by files.
 *
 * @param calendar the exchange on whose days the paying bank works; null if it works on every weekday
 * @param unattended Sluice makes and uploads the files itself
 */
public record Filing(Format format, @Nullable String calendar, boolean unattended) {
    public static final Filing PLAIN = new Filing(new Format(null, null, null), "HKEX", false);

    /** What a file says of how to pay. Where it says nothing, the bank's defaults apply. */
    public record Format(
            @Nullable Scheme scheme,
            @Nullable String serviceLevel,
            @Nullable String chargeBearer) {}
}

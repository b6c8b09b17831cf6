package io.sluice.pain001;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.Filing;
import io.sluice.bank.Scheme;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.mandates.Iban;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what a channel's settings say of its payment files. Each throws {@link IllegalArgumentException} for one that is wrong. */
public final class FileSettings {
    private FileSettings() {}

    public static Filing filing(ChannelConfig channel) {
        Scheme scheme = channel.get(
                        "scheme",
                        "",
                        name -> Optional.of(name)
                                .filter(given -> !given.isEmpty())
                                .map(given -> Wire.parse(Scheme.class, given)))
                .orElse(null);
        var format = new Filing.Format(
                scheme,
                code(
                        channel,
                        "service-level",
                        scheme == null ? "" : scheme.usualServiceLevel(),
                        "[A-Z0-9]{4}",
                        "an ISO 20022 code of four characters, such as NURG"),
                code(
                        channel,
                        "charge-bearer",
                        scheme == null ? "" : scheme.usualChargeBearer(),
                        "DEBT|CRED|SHAR|SLEV",
                        "DEBT, CRED, SHAR or SLEV"));
        String calendar = switch (requireNonNull(
                code(channel, "calendar", "HK", "HK|HKEX|US|NYSE|CN|SSE|WEEKDAYS", "HK, US, CN or weekdays"))) {
            case "HK", "HKEX" -> Exchange.HKEX.name();
            case "US", "NYSE" -> Exchange.NYSE.name();
            case "CN", "SSE" -> Exchange.SSE.name();
            default -> null;
        };
        boolean unattended = channel.get("kind", "", ChannelConfig.SFTP::equals);
        if (unattended) {
            // Nobody is there to pay by hand what a file could not carry.
            Stream.of("scheme", "payer-name", "payer-bank").forEach(key -> channel.get(key, given -> given));
        }
        return new Filing(format, calendar, unattended);
    }

    /** The firm's account for one currency. */
    public static PaymentFile.Payer payer(ChannelConfig channel, Currency ccy, NumberVault vault) {
        Scheme scheme = filing(channel).format().scheme();
        Function<String, String> carried = text -> {
            if (text.isBlank() || (scheme != null && !scheme.carries(text))) {
                throw new IllegalArgumentException("must be text that the channel's scheme can carry");
            }
            return text;
        };
        String own = "payer-account-" + ccy.code().toLowerCase(Locale.ROOT);
        boolean addressed =
                !channel.get("payer-town", "", String::isEmpty) || !channel.get("payer-country", "", String::isEmpty);
        return new PaymentFile.Payer(
                channel.get("payer-name", carried),
                channel.get(channel.get(own, "", String::isEmpty) ? "payer-account" : own, typed -> {
                    SealedNumber number = vault.seal(typed);
                    Iban.checked(vault.reveal(number));
                    return number;
                }),
                channel.get("payer-bank", BankCode::checked),
                addressed
                        ? new Address(
                                channel.get("payer-country", Address::country),
                                channel.get("payer-town", carried),
                                List.of())
                        : null);
    }

    private static @Nullable String code(ChannelConfig channel, String key, String usual, String form, String words) {
        String code = channel.get(key, usual, typed -> {
            String capitals = (typed.isEmpty() ? usual : typed).toUpperCase(Locale.ROOT);
            if (!capitals.isEmpty() && !capitals.matches(form)) {
                throw new IllegalArgumentException("must be " + words);
            }
            return capitals;
        });
        return code.isEmpty() ? null : code;
    }
}

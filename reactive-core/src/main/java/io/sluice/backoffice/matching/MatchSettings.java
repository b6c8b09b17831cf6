package io.sluice.backoffice.matching;

import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.ledger.Name;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what a channel's settings say of matching deposits. */
final class MatchSettings {
    private static final Pattern ALLOWANCE = Pattern.compile("([A-Za-z]{3})[\\s:=]*(\\S+)");
    private static final int SHORTEST_NAME_FIELD = 16;

    private MatchSettings() {}

    /** Throws {@link IllegalArgumentException} for a setting that is wrong. */
    static MatchTerms of(ChannelConfig channel) {
        boolean automatic = channel.get("match-deposits", "false", text -> switch (text) {
            case "true" -> true;
            case "false" -> false;
            default -> throw new IllegalArgumentException("must be true or false");
        });
        Map<String, Long> tolerances = new HashMap<>(MatchTerms.USUAL.tolerances());
        tolerances.putAll(channel.get("fee-tolerance", "", MatchSettings::tolerances));
        for (Currency ccy : Currency.all()) {
            tolerances.putAll(
                    channel.get("fee-tolerance." + ccy, "", text -> text.isEmpty() ? Map.of() : in(ccy, text)));
        }
        Set<Integer> fields = new HashSet<>(Name.FIELDS_ON_THE_WAY);
        fields.add(channel.get("name-length", "35", text -> {
            if (!text.matches("[1-9][0-9]{1,2}") || Integer.parseInt(text) < SHORTEST_NAME_FIELD) {
                throw new IllegalArgumentException("must be a whole number from " + SHORTEST_NAME_FIELD + " to 999");
            }
            return Integer.parseInt(text);
        }));
        return new MatchTerms(automatic, tolerances, fields);
    }

    private static Map<String, Long> tolerances(String text) {
        Map<String, Long> all = new HashMap<>();
        if (text.equals("0")) {
            MatchTerms.USUAL.tolerances().keySet().forEach(code -> all.put(code, 0L));
        } else if (!text.isEmpty()) {
            for (String one : text.split(",", -1)) {
                Matcher parts = ALLOWANCE.matcher(one.strip());
                if (!parts.matches()) {
                    throw new IllegalArgumentException("must be 0, or currencies and amounts such as HKD 300, USD 40");
                }
                all.putAll(in(Currency.of(parts.group(1).toUpperCase(Locale.ROOT)), parts.group(2)));
            }
        }
        return all;
    }

    private static Map<String, Long> in(Currency ccy, String decimal) {
        Money amount = Money.parse(decimal, ccy).asReconciled();
        return Map.of(amount.ccy().code(), amount.minorUnits());
    }
}

package io.sluice.webhooks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where webhooks may lead. An admin's token alone must not be enough to send events out of the firm, or to make a node
 * call its neighbours.
 *
 * @param origins each as {@code scheme://host:port}
 */
public record AllowedHosts(List<String> origins) {
    /** No user name, escape or backslash, so that every parser finds the same host. */
    private static final Pattern URL = Pattern.compile(
            "(?i)(https?)://([a-z0-9.-]+|\\[[0-9a-f:]+])(?::([1-9][0-9]{0,4}))?([/?](?:[\\w.~/?&=:@+,-]|%\\p{XDigit}{2})*+)?");

    /** Reads the setting. A host stands for HTTPS on port 443, unless it names a scheme or a port. */
    public static AllowedHosts of(List<String> hosts) {
        List<String> origins = new ArrayList<>();
        for (String host : hosts) {
            Matcher url = URL.matcher(host.contains("://") ? host : "https://" + host);
            if (!url.matches() || url.group(4) != null) {
                throw new IllegalArgumentException(
                        "sluice.webhooks.allowed-hosts must list HOST, HOST:PORT or http://HOST:PORT, with no path or wildcard");
            }
            origins.add(origin(url));
        }
        return new AllowedHosts(List.copyOf(origins));
    }

    /**
     * Returns the URL, if it is allowed.
     *
     * @throws IllegalArgumentException with words that follow a field's name
     */
    public String check(String text) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            throw new IllegalArgumentException("must be an http or https URL, with no user name or fragment");
        }
        if (!origins.contains(origin(url))) {
            throw new IllegalArgumentException(
                    "leads to " + origin(url) + ", which is not in sluice.webhooks.allowed-hosts");
        }
        return text;
    }

    private static String origin(Matcher url) {
        String usualPort = url.group(1).equalsIgnoreCase("https") ? "443" : "80";
        return (url.group(1) + "://" + url.group(2) + ":" + Objects.requireNonNullElse(url.group(3), usualPort))
                .toLowerCase(Locale.ROOT);
    }
}

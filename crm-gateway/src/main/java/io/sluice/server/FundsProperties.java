package io.sluice.server;

import io.sluice.assetsystem.FundsClient;
import io.sluice.keys.Secret;
import io.sluice.signedrest.RestClient;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The settings under {@code sluice.funds}: the firm's asset system. */
public record FundsProperties(
        @Nullable String url, @Nullable String secret) {
    /** Null if neither is set. Throws {@link IllegalArgumentException} for one that is missing or wrong. */
    public FundsClient.@Nullable Address address() {
        if (url == null && secret == null) {
            return null;
        }
        return new FundsClient.Address(read("url", url, RestClient::address), read("secret", secret, Secret::parse));
    }

    private static <T> T read(String name, @Nullable String text, Function<String, T> parser) {
        if (text == null) {
            throw new IllegalArgumentException(
                    "sluice.funds." + name + " is not set. The asset system needs a url and a secret.");
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("sluice.funds." + name + " " + e.getMessage());
        }
    }

    @Override
    public String toString() {
        return "(the asset system's address and secret)";
    }
}

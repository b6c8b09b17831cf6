package io.sluice.console;

import io.sluice.server.SluiceProperties;
import java.net.URI;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Tells a browser where to sign in. It is open to all, and holds nothing secret. */
@RestController
class SignIn {
    /** An OIDC provider that knows the console as a public client. */
    record Provider(
            String issuer,
            String clientId,
            String scope,
            @Nullable String audience) {}

    /** With no provider, people paste a token. */
    record Ways(@Nullable Provider provider) {}

    private final @Nullable Provider provider;

    SignIn(SluiceProperties properties) {
        String issuer = properties.auth().issuer();
        String clientId = properties.console().clientId();
        if (clientId != null && (issuer == null || !issuer.matches("https?://[\\w.:\\[\\]-]+(/.*)?"))) {
            throw new IllegalArgumentException("sluice.console.client-id needs a URL in sluice.auth.issuer.");
        }
        provider = issuer == null || clientId == null
                ? null
                : new Provider(
                        issuer,
                        clientId,
                        Objects.requireNonNullElse(properties.console().scope(), "openid"),
                        properties.auth().audience());
    }

    @GetMapping("/console/sign-in")
    Ways ways() {
        return new Ways(provider);
    }

    /** The one other place that the console may call. */
    Optional<String> providerOrigin() {
        return Optional.ofNullable(provider)
                .map(known -> URI.create(known.issuer()))
                .map(issuer -> issuer.getScheme() + "://" + issuer.getRawAuthority());
    }
}

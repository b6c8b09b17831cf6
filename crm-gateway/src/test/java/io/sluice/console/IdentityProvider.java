package io.sluice.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jose.util.Base64URL;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.sluice.sandbox.Api;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An OIDC provider on loopback that signs everyone in as one operator, and holds its client to PKCE. */
final class IdentityProvider implements AutoCloseable {
    static final String CLIENT = "console";
    static final String AUDIENCE = "cash";

    final String url;
    final AtomicInteger renewals = new AtomicInteger();

    /** Whether the token that comes with a code has already expired, so that only a renewed one works. */
    volatile boolean firstTokenExpired;

    private final RSAKey key = new RSAKeyGenerator(2048).keyID("one").generate();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final Map<String, Map<String, String>> requestsByCode = new ConcurrentHashMap<>();
    private final Set<String> refreshTokens = ConcurrentHashMap.newKeySet();

    IdentityProvider() throws IOException, JOSEException {
        url = "http://127.0.0.1:" + server.getAddress().getPort();
        server.createContext(
                "/.well-known/openid-configuration",
                exchange -> answer(
                        exchange,
                        200,
                        Map.of("authorization_endpoint", url + "/authorize", "token_endpoint", url + "/token")));
        server.createContext("/keys", exchange -> answer(exchange, 200, new JWKSet(key).toJSONObject()));
        server.createContext("/authorize", this::authorize);
        server.createContext("/token", this::redeem);
        server.start();
    }

    String token(String subject, String role, Duration life) {
        var claims = new JWTClaimsSet.Builder()
                .subject(subject)
                .issuer(url)
                .audience(AUDIENCE)
                .claim("roles", List.of(role))
                .claim("exp", Instant.now().plus(life).getEpochSecond());
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims.build());
        try {
            token.sign(new RSASSASigner(key));
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
        return token.serialize();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void authorize(HttpExchange exchange) throws IOException {
        Map<String, String> request = form(exchange.getRequestURI().getRawQuery());
        String code = UUID.randomUUID().toString();
        requestsByCode.put(code, request);
        exchange.getResponseHeaders()
                .add("Location", request.get("redirect_uri") + "?code=" + code + "&state=" + request.get("state"));
        answer(exchange, 302, Map.of());
    }

    private void redeem(HttpExchange exchange) throws IOException {
        Map<String, String> grant = form(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
        boolean renewal = grant.get("grant_type").equals("refresh_token");
        if (!CLIENT.equals(grant.get("client_id"))
                || !(renewal ? refreshTokens.remove(grant.get("refresh_token")) : proves(grant))) {
            answer(exchange, 400, Map.of("error", "invalid_grant"));
            return;
        }
        renewals.addAndGet(renewal ? 1 : 0);
        String refreshToken = UUID.randomUUID().toString();
        refreshTokens.add(refreshToken);
        Duration life = Duration.ofMinutes(firstTokenExpired && !renewal ? -10 : 10);
        answer(
                exchange,
                200,
                Map.of("access_token", token("someone", "operator", life), "refresh_token", refreshToken));
    }

    private boolean proves(Map<String, String> grant) {
        Map<String, String> request = requestsByCode.remove(grant.get("code"));
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256")
                    .digest(grant.get("code_verifier").getBytes(UTF_8));
            return request != null
                    && request.get("response_type").equals("code")
                    && request.get("scope").contains("openid")
                    && request.get("redirect_uri").equals(grant.get("redirect_uri"))
                    && request.get("code_challenge_method").equals("S256")
                    && request.get("code_challenge")
                            .equals(Base64URL.encode(digest).toString());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Map<String, String> form(String encoded) {
        return Stream.of(encoded.split("&"))
                .map(pair -> pair.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> URLDecoder.decode(pair[1], UTF_8)));
    }

    private static void answer(HttpExchange exchange, int status, Object json) throws IOException {
        exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
        exchange.getResponseHeaders().add("Content-Type", "application/json");
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(Api.JSON.writeValueAsBytes(json));
        exchange.close();
    }
}

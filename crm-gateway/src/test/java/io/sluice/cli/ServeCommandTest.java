package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import io.sluice.keys.Secret;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.servers.Servers;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ServeCommandTest {
    private static final String KEY = Secret.random().encoded();

    @TempDir
    Path folder;

    @Test
    void fromNothingToAFirstDeposit() throws Exception {
        Map<String, String> environment = new HashMap<>(
                Map.of("SLUICE_DATABASE_URL", TestDatabase.empty().address().url()));
        Running.toEnd(folder, Map.of(), "keygen")
                .substring(2)
                .lines()
                .map(line -> line.split("=", 2))
                .forEach(pair -> environment.put(pair[0], pair[1]));
        Files.writeString(folder.resolve("application.yaml"), """
                server: {port: 0, address: 127.0.0.1}
                sluice:
                  reference-start: 12345
                  channels:
                    boc_fps: {kind: manual, prefix: BOC}
                """);
        assertThat(Running.toEnd(folder, environment, "serve")).matches("2 sluice: .* Run `sluice migrate`.");
        assertThat(Running.toEnd(folder, environment, "migrate")).startsWith("0 ");
        String token = Running.toEnd(folder, environment, "token", "--name=crm", "--role=service", "--role=admin")
                .substring(2);

        try (Running node = new Running(
                        folder,
                        environment,
                        "serve",
                        "--logging.structured.format.console=ecs",
                        "--sluice.redis.url=redis://:hunter2@127.0.0.1:" + Servers.freePort())
                .untilReady()) {
            var api = new Api(
                    "http://127.0.0.1:" + node.output().replaceAll("(?s).*ready on port (\\d+).*", "$1"), token);
            String account = Sandbox.id(api.post(
                            "/v1/accounts",
                            body(
                                    "user_id",
                                    "u",
                                    "trade_acc_id",
                                    "t",
                                    "market",
                                    "HK",
                                    "ccy",
                                    "HKD",
                                    "holder_name",
                                    "Holder"))
                    .expect(201));

            JsonNode deposit = api.create("/v1/deposits", Sandbox.arrival(account, "5", "t1", "channel", "boc_fps"));

            assertThat(Sandbox.state(deposit)).isEqualTo("end_ok/deposit_ok");
            assertThat(deposit.get("bank_ref_id").asString()).isEqualTo("BOC000012346");
            api.send("GET", "/sandbox/clock", null).refused(404, "not_found");

            String complaint = Rig.eventually(node::output, output -> output.contains("Reaching Redis"))
                    .lines()
                    .filter(line -> line.contains("Reaching Redis"))
                    .findFirst()
                    .orElseThrow();
            assertThat(Api.JSON.readTree(complaint).at("/log/level").asString()).isEqualTo("WARN");
            assertThat(node.output()).doesNotContain("hunter2");
        }
    }

    @Test
    void aProvidersTokenCountsOnlyWithItsKeyIssuerAndAudience() throws Exception {
        RSAKey key = new RSAKeyGenerator(2048).keyID("one").generate();
        HttpServer provider = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        provider.createContext("/keys", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(new JWKSet(key).toString().getBytes(UTF_8));
            exchange.close();
        });
        provider.start();
        Setup setup = Setup.isolated(List.of(
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--sluice.database.url=" + TestDatabase.create().address().url(),
                "--sluice.keys.audit=" + KEY,
                "--sluice.keys.encryption=" + KEY,
                "--sluice.auth.issuer=provider",
                "--sluice.auth.audience=cash",
                "--sluice.auth.jwk-set-uri=http://127.0.0.1:"
                        + provider.getAddress().getPort() + "/keys",
                "--sluice.auth.roles-claim=realm.groups",
                "--sluice.auth.roles.viewer=cash-readers"));
        try (Server server = Server.start(Server.Plan.production(setup))) {
            Function<String, Integer> status = token -> new Api("http://127.0.0.1:" + server.port(), token)
                    .send("GET", "/v1/accounts", null)
                    .status();

            assertThat(status.apply(token(key, "provider", "cash", "cash-readers")))
                    .isEqualTo(200);
            assertThat(status.apply(token(key, "provider", "cash", "viewer"))).isEqualTo(403);
            assertThat(status.apply(token(key, "provider", "other", "cash-readers")))
                    .isEqualTo(401);
            assertThat(status.apply(token(key, "other", "cash", "cash-readers")))
                    .isEqualTo(401);
            assertThat(status.apply(token(
                            new RSAKeyGenerator(2048).keyID("one").generate(), "provider", "cash", "cash-readers")))
                    .isEqualTo(401);
        } finally {
            provider.stop(0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            serve                                                      | sluice.database.url is not set
            serve --sluice.database.url=mysql://u:hunter2@h/d          | must look like postgresql://
            serve DATABASE                                             | sluice.keys.audit is not set
            serve DATABASE --sluice.keys.audit=hunter2                 | sluice.keys.audit must be 32 bytes
            serve DATABASE KEYS                                        | Set either sluice.auth.issuer
            serve DATABASE KEYS --sluice.auth.issuer=provider          | sluice.auth.jwk-set-uri is not set
            serve DATABASE KEYS AUTH --sluice.redis.url=hunter2        | sluice.redis.url must look like
            serve DATABASE KEYS AUTH --sluice.limits.window=0s         | sluice.limits.window must be from
            serve DATABASE KEYS AUTH --sluice.kafka.topics.deposits=in | needs sluice.kafka.bootstrap-servers
            serve DATABASE KEYS AUTH --sluice.webhooks.allowed-hosts=* | no path or wildcard
            serve DATABASE KEYS AUTH --sluice.tracing.sample=10        | sluice.tracing.sample must be
            serve DATABASE KEYS AUTH,OTHER                             | sluice.auth.secret takes one key
            verify DATABASE KEYS                                       | The database cannot be used: Connection
            migrate DATABASE                                           | The database cannot be used
            migrate --sluice.databse.url=hunter2                       | no setting called sluice.databse.url
            migrate --sluice.engine.lanes=hunter2                      | sluice.engine.lanes has a value
            demo --prot=1                                              | Unknown option --prot
            demo --port=eighty                                         | --port
            demo --clock=tomorrow                                      | --clock must be an RFC 3339 time
            demo --server.address=0.0.0.0                              | loopback only
            verify --data-dir=nowhere                                  | No demo is running
            frobnicate                                                 | frobnicate
            """)
    void aMistakeGetsOneClearLineAndNoSecret(String command, String complaint) throws IOException {
        int closedPort;
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        String[] arguments = command.replace(
                        "DATABASE", "--sluice.database.url=postgresql://u:hunter2@127.0.0.1:" + closedPort + "/d")
                .replace("AUTH", "--sluice.auth.secret=" + KEY)
                .replace("OTHER", Secret.random().encoded())
                .replace("KEYS", "--sluice.keys.audit=" + KEY + " --sluice.keys.encryption=" + KEY)
                .split(" ", -1);
        var printed = new StringWriter();

        int exit = Sluice.commandLine().setErr(new PrintWriter(printed)).execute(arguments);

        assertThat(exit).isEqualTo(2);
        assertThat(printed.toString()).hasLineCount(1).contains(complaint).doesNotContain("hunter2");
    }

    @SuppressWarnings("JavaUtilDate")
    private static String token(RSAKey key, String issuer, String audience, String group) throws JOSEException {
        var claims = new JWTClaimsSet.Builder()
                .subject("someone")
                .issuer(issuer)
                .audience(audience)
                .claim("realm", Map.of("groups", List.of(group)))
                .expirationTime(java.util.Date.from(Instant.now().plusSeconds(600)))
                .build();
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(key.getKeyID()).build(), claims);
        token.sign(new RSASSASigner(key));
        return token.serialize();
    }
}

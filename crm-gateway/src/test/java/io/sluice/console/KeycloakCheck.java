package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.sluice.sandbox.Api;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.testing.Installed;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.node.ObjectNode;

/**
 * The console and Prometheus's way in, against a real Keycloak with the realm in the docs. It takes minutes of real time,
 * so its name keeps it out of a normal build: docs/deployment.md has the command.
 */
class KeycloakCheck {
    private static final String FORM = "application/x-www-form-urlencoded";
    private static final String TOKEN = "return JSON.parse(sessionStorage.getItem('sluice.session'))?.token";

    private final Path home = Path.of(System.getProperty("keycloak.home"));
    private final int keycloakPort = Installed.freePort();
    private final int port = Installed.freePort();
    private final String issuer = "http://127.0.0.1:" + keycloakPort + "/realms/staff";
    private final String url = "http://127.0.0.1:" + port;

    KeycloakCheck() throws IOException {}

    @Test
    @Timeout(value = 6, unit = TimeUnit.MINUTES)
    void theConsoleSignsInRenewsAndExpires() throws Exception {
        Process keycloak = startKeycloak();
        try (Server node = serve()) {
            assertThat(node.port()).isEqualTo(port);
            await().atMost(Duration.ofMinutes(4))
                    .ignoreExceptions()
                    .until(() -> new Api(issuer, null).send("GET", "", null).status() == 200);

            Api.Reply scraped =
                    asClient("prometheus").send("GET", "/actuator/prometheus", null, "Accept", "text/plain");
            assertThat(scraped.text()).contains("sluice_");
            assertThat(asClient("no-audience")
                            .send("GET", "/v1/me", null)
                            .expect(401)
                            .toString())
                    .contains("audience (aud) lacks sluice");

            Browser browser = Browser.shared();
            browser.open(url + "/#/cases?priority=P0");
            signIn(browser);
            Object first = browser.run(TOKEN);

            Browser.eventually(() -> assertThat(browser.run(TOKEN)).isNotNull().isNotEqualTo(first));
            browser.shows(".connection", "Live");
            new Api(url, (String) first).send("GET", "/v1/me", null).refused(401, "unauthenticated");

            browser.shows(".notice", "Your session has ended");
            signIn(browser);
            assertThat(browser.errors()).isEmpty();
        } finally {
            Browser.leave();
            keycloak.descendants().forEach(ProcessHandle::destroyForcibly);
            keycloak.destroyForcibly().waitFor();
        }
    }

    private void signIn(Browser browser) {
        browser.press("main", "Sign in with your company account");
        browser.type("#username", "someone");
        browser.type("#password", "password");
        browser.click("#kc-login");
        browser.shows(".sidebar footer", "Operator");
        browser.shows(".connection", "Live");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(url + "/#/cases?priority=P0");
    }

    private Api asClient(String client) {
        String grant = "grant_type=client_credentials&client_secret=secret&client_id=" + client;
        return new Api(
                url,
                new Api(issuer, null)
                        .post("/protocol/openid-connect/token", grant, "Content-Type", FORM)
                        .expect(200)
                        .get("access_token")
                        .asString());
    }

    /** A token lasts 10 seconds, and a session 30. */
    private ObjectNode realm() throws IOException {
        String example = Files.readString(Path.of(System.getProperty("sluice.root"), "docs/keycloak-realm.json"));
        var realm = (ObjectNode) Api.JSON.readTree(example.replace("https://sluice.example.com", url));
        realm.put("accessTokenLifespan", 10).put("ssoSessionMaxLifespan", 30);
        realm.withArray("users")
                .addPOJO(body(
                        "username", "someone",
                        "enabled", true,
                        "email", "someone@example.com",
                        "firstName", "Some",
                        "lastName", "One",
                        "realmRoles", List.of("operator"),
                        "credentials", List.of(body("type", "password", "value", "password"))));
        for (String client : List.of("prometheus", "no-audience")) {
            Object mappers = client.equals("prometheus") ? realm.at("/clients/0/protocolMappers") : List.of();
            realm.withArray("clients")
                    .addPOJO(body(
                            "clientId",
                            client,
                            "secret",
                            "secret",
                            "serviceAccountsEnabled",
                            true,
                            "protocolMappers",
                            mappers));
            realm.withArray("users")
                    .addPOJO(body(
                            "username",
                            "service-account-" + client,
                            "enabled",
                            true,
                            "serviceAccountClientId",
                            client,
                            "realmRoles",
                            List.of("viewer")));
        }
        return realm;
    }

    private Process startKeycloak() throws IOException {
        Api.JSON.writeValue(Files.createDirectories(home.resolve("data/import")).resolve("staff-realm.json"), realm());
        var keycloak = new ProcessBuilder(
                        home.resolve("bin/kc.sh").toString(),
                        "start-dev",
                        "--db=dev-mem",
                        "--import-realm",
                        "--http-host=127.0.0.1",
                        "--http-port=" + keycloakPort)
                .redirectErrorStream(true)
                .redirectOutput(new File("target/keycloak.log"));
        keycloak.environment().put("JAVA_HOME", System.getProperty("keycloak.java", System.getProperty("java.home")));
        return keycloak.start();
    }

    private Server serve() {
        return Server.start(Server.Plan.production(Setup.isolated(List.of(
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--sluice.database.url=" + TestDatabase.create().address().url(),
                "--sluice.keys.audit=" + Rig.KEYS.audit().encoded(),
                "--sluice.keys.encryption=" + Rig.KEYS.encryption().encoded(),
                "--sluice.auth.issuer=" + issuer,
                "--sluice.auth.jwk-set-uri=" + issuer + "/protocol/openid-connect/certs",
                "--sluice.auth.audience=sluice",
                "--sluice.auth.roles-claim=realm_access.roles",
                "--sluice.console.client-id=sluice-console"))));
    }
}

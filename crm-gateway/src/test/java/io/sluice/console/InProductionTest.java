package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.nimbusds.jose.JOSEException;
import io.sluice.channel.ChannelConfig;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WindowType;

/** The console on a node as {@code serve} runs it, behind an OIDC provider. */
class InProductionTest {
    private static final String SIGN_IN = "Sign in with your company account";

    private static Browser browser;
    private static IdentityProvider provider;
    private static TestDatabase database;
    private static Server server;

    @BeforeAll
    static void start() throws IOException, JOSEException {
        browser = Browser.shared();
        provider = new IdentityProvider();
        database = TestDatabase.create();
        server = serve(0);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            Browser.leave();
            server.close();
            provider.close();
        }
    }

    @AfterEach
    void forgetTheSession() {
        browser.run("sessionStorage.clear()");
        provider.firstTokenExpired = false;
        assertThat(browser.errors()).isEmpty();
    }

    @Test
    void signingInReturnsToTheLinkAndATokenIsRenewedOnce() {
        provider.firstTokenExpired = true;
        signIn("#/cases?priority=P0");

        browser.shows(".sidebar footer", "someone", "Operator");
        browser.shows("main", "No cases here.");
        assertThat(browser.driver.getCurrentUrl()).isEqualTo(url() + "#/cases?priority=P0");
        assertThat(provider.renewals).hasValue(1);
        assertThat(browser.texts(".sandbox-switch")).isEmpty();
    }

    @Test
    void aNewTabIsSignedInAndSigningOutEndsBoth() {
        signIn("");
        String first = browser.driver.getWindowHandle();
        browser.driver.switchTo().newWindow(WindowType.TAB).get(url() + "#/accounts");
        try {
            browser.shows(".person", "someone");
            browser.press(".sidebar", "Sign out");
        } finally {
            browser.driver.close();
            browser.driver.switchTo().window(first);
        }

        browser.shows("h1", "Sign in to the console");
    }

    @Test
    void anAnswerThatThisTabDidNotAskForIsRefused() {
        browser.open(url() + "?code=theirs&state=theirs");

        browser.shows(".notice", "This sign-in was not started in this tab.");
        assertThat(browser.driver.getCurrentUrl()).doesNotContain("code");
    }

    @Test
    void itSaysThatItIsDisconnectedAndCatchesUpAfterARestart() {
        signIn("#/procedures");
        browser.shows("main", "No Procedures match.");
        browser.run("window.neverReloaded = true");
        int port = server.port();

        server.close();
        browser.shows(".disconnected", "What you see may be out of date");
        Rig.Client client;
        try (var otherNode = new Rig(database, new TestClock())) {
            client = otherNode.client(ChannelConfig.MANUAL, "88001234", "7654.32");
        }
        server = serve(port);

        browser.shows("tbody tr", "7,654.32 HKD", "Credited");
        browser.shows(".connection", "Live");
        Browser.eventually(() -> assertThat(browser.texts(".disconnected")).isEmpty());
        new Api(url().replaceAll("/$", ""), provider.token("crm", "service", Duration.ofMinutes(10)))
                .create("/v1/deposits", Sandbox.arrival(client.account().toString(), "1111.11", "after"));
        browser.shows("tbody tr", "1,111.11 HKD");
        assertThat(browser.run("return window.neverReloaded")).isEqualTo(true);
    }

    private static void signIn(String link) {
        browser.open(url() + link);
        browser.press("main", SIGN_IN);
        browser.shows(".connection", "Live");
    }

    private static String url() {
        return "http://127.0.0.1:" + server.port() + "/";
    }

    private static Server serve(int port) {
        return Server.start(Server.Plan.production(Setup.isolated(List.of(
                "--server.address=127.0.0.1",
                "--server.port=" + port,
                "--sluice.database.url=" + database.address().url(),
                "--sluice.keys.audit=" + Rig.KEYS.audit().encoded(),
                "--sluice.keys.encryption=" + Rig.KEYS.encryption().encoded(),
                "--sluice.auth.issuer=" + provider.url,
                "--sluice.auth.jwk-set-uri=" + provider.url + "/keys",
                "--sluice.auth.audience=" + IdentityProvider.AUDIENCE,
                "--sluice.console.client-id=" + IdentityProvider.CLIENT))));
    }
}

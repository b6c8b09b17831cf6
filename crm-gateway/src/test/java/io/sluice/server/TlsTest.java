package io.sluice.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.servers.Fleet;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest {
    @Test
    void withACertificateANodeSpeaksOnlyTls(@TempDir Path folder) throws Exception {
        Path store = folder.resolve("node.p12");
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(), "-keystore", store.toString()));
        keytool.addAll(List.of(
                "-genkeypair -keyalg EC -dname CN=sluice -ext san=ip:127.0.0.1 -storepass changeit".split(" ", -1)));
        assertThat(new ProcessBuilder(keytool).start().waitFor()).isZero();
        var trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(KeyStore.getInstance(store.toFile(), "changeit".toCharArray()));
        SSLContext tls = SSLContext.getInstance("TLS");
        tls.init(null, trust.getTrustManagers(), null);

        try (var fleet = new Fleet(folder)) {
            Fleet.Member node =
                    fleet.start("--server.ssl.key-store=" + store, "--server.ssl.key-store-password=changeit");
            HttpRequest request = HttpRequest.newBuilder(
                            URI.create("https://127.0.0.1:" + node.server.port() + "/v1/accounts"))
                    .header("Authorization", "Bearer " + node.viewer.token())
                    .build();
            var answer =
                    HttpClient.newBuilder().sslContext(tls).build().send(request, HttpResponse.BodyHandlers.ofString());

            assertThat(answer.statusCode()).isEqualTo(200);
            assertThat(answer.sslSession().orElseThrow().getProtocol()).isEqualTo("TLSv1.3");
            assertThatThrownBy(() -> node.viewer.get("/v1/accounts")).hasCauseInstanceOf(IOException.class);
        }
    }
}

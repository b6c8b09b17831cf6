package io.sluice.sm2;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.logging.Level;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.TrustManager;
import javax.net.ssl.X509TrustManager;
import org.bouncycastle.jsse.BCSSLEngine;
import org.bouncycastle.jsse.BCSSLParameters;
import org.bouncycastle.jsse.provider.BouncyCastleJsseProvider;

/**
 * Mutual TLS 1.3 with the ShangMi suite of RFC 8998, and nothing else. A peer is trusted if it shows one of the given
 * certificates, within its dates. There is no certificate authority.
 */
public final class Sm2Tls {
    /** It would write several lines about each connection, from the event loop. Held so that its level is kept. */
    private static final java.util.logging.Logger CHATTER = java.util.logging.Logger.getLogger("org.bouncycastle.jsse");

    static {
        CHATTER.setLevel(Level.OFF);
    }

    private static final Provider JSSE = new BouncyCastleJsseProvider(Sm2.PROVIDER);

    private final Sm2Identity own;
    private final List<Sm2Certificate> peers;
    private final SSLContext context;

    /** May block. */
    public Sm2Tls(Sm2Identity own, List<Sm2Certificate> peers) {
        this.own = own;
        this.peers = List.copyOf(peers);
        try {
            // The store never leaves memory, so it needs no password.
            char[] password = {};
            KeyStore store = KeyStore.getInstance("PKCS12", Sm2.PROVIDER);
            store.load(null, password);
            store.setKeyEntry("own", own.key(), password, new Certificate[] {
                own.certificate().x509()
            });
            KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX", JSSE);
            keys.init(store, password);
            context = SSLContext.getInstance("TLSv1.3", JSSE);
            context.init(keys.getKeyManagers(), new TrustManager[] {new KnownPeers()}, new PromptRandom());
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    public Sm2Identity own() {
        return own;
    }

    public SSLEngine engine(boolean client) {
        SSLEngine engine = context.createSSLEngine();
        engine.setUseClientMode(client);
        var parameters = new BCSSLParameters(new String[] {"TLS_SM4_GCM_SM3"}, new String[] {"TLSv1.3"});
        parameters.setNamedGroups(new String[] {"curveSM2"});
        parameters.setSignatureSchemes(new String[] {"sm2sig_sm3"});
        parameters.setNeedClientAuth(true);
        ((BCSSLEngine) engine).setParameters(parameters);
        return engine;
    }

    /** The certificate that the other side showed in a finished handshake. */
    public Sm2Certificate peerOf(SSLEngine engine) {
        try {
            return known(engine.getSession().getPeerCertificates()[0]);
        } catch (SSLPeerUnverifiedException | CertificateException e) {
            throw new IllegalStateException("The peer is not authenticated", e);
        }
    }

    private Sm2Certificate known(Certificate shown) throws CertificateException {
        return peers.stream()
                .filter(peer -> peer.x509().equals(shown))
                .findFirst()
                .orElseThrow(() -> new CertificateException("The peer's certificate is not among those configured"));
    }

    /** Each handshake asks for a seed, which the JDK would read from {@code /dev/random}, where a read may wait. */
    private static final class PromptRandom extends SecureRandom {
        private static final long serialVersionUID = 1;

        @Override
        public byte[] generateSeed(int length) {
            byte[] seed = new byte[length];
            nextBytes(seed);
            return seed;
        }
    }

    private final class KnownPeers implements X509TrustManager {
        @Override
        public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
            known(chain[0]).x509().checkValidity();
        }

        @Override
        public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
            checkClientTrusted(chain, authType);
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}

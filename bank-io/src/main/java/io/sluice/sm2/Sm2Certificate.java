package io.sluice.sm2;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.List;
import org.bouncycastle.asn1.gm.GMObjectIdentifiers;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.util.PublicKeyFactory;

/** An X.509 certificate of an SM2 public key. */
public final class Sm2Certificate {
    static final String PEM_TYPE = "CERTIFICATE";

    private final X509Certificate x509;
    private final AsymmetricKeyParameter key;

    Sm2Certificate(byte[] der) {
        try {
            x509 = (X509Certificate) CertificateFactory.getInstance("X.509", Sm2.PROVIDER)
                    .generateCertificate(new ByteArrayInputStream(der));
            var publicKey = SubjectPublicKeyInfo.getInstance(x509.getPublicKey().getEncoded());
            if (!GMObjectIdentifiers.sm2p256v1.equals(publicKey.getAlgorithm().getParameters())) {
                throw new IllegalArgumentException("holds a certificate whose key is not on the SM2 curve");
            }
            key = PublicKeyFactory.createKey(publicKey);
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalArgumentException("holds a certificate that cannot be read", e);
        }
    }

    /** Every certificate in a PEM file, which must have one at least. */
    public static List<Sm2Certificate> readAll(Path file) {
        List<Sm2Certificate> all = Pem.read(file).stream()
                .filter(block -> block.getType().equals(PEM_TYPE))
                .map(block -> new Sm2Certificate(block.getContent()))
                .toList();
        if (all.isEmpty()) {
            throw new IllegalArgumentException("names " + file + ", which holds no certificate");
        }
        return all;
    }

    public boolean signed(byte[] message, byte[] signature) {
        return Sm2.verify(key, message, signature);
    }

    X509Certificate x509() {
        return x509;
    }
}

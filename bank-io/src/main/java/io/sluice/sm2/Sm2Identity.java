package io.sluice.sm2;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Set;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.gm.GMObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.asn1.sec.ECPrivateKey;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.X500NameBuilder;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.asn1.x509.ExtensionsGenerator;
import org.bouncycastle.asn1.x509.KeyUsage;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.signers.SM2Signer;
import org.bouncycastle.crypto.util.PrivateKeyFactory;
import org.bouncycastle.util.io.pem.PemObject;

/** An SM2 private key and its certificate. */
public final class Sm2Identity {
    private static final String PKCS8 = "PRIVATE KEY";
    private static final Set<String> SEC1 = Set.of("EC PRIVATE KEY", "SM2 PRIVATE KEY");

    /** A peer's clock may be behind ours. */
    private static final Duration BACKDATED = Duration.ofDays(1);

    private final PrivateKey key;
    private final SM2Signer signer;
    private final Sm2Certificate certificate;

    private Sm2Identity(PrivateKey key, Sm2Certificate certificate) throws IOException {
        this.key = key;
        this.signer = signer(key);
        this.certificate = certificate;
    }

    /** A new key with a self-signed certificate. */
    public static Sm2Identity generate(String name, Instant expiresAt) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", Sm2.PROVIDER);
            generator.initialize(new ECGenParameterSpec("sm2p256v1"), Sm2.RANDOM);
            KeyPair pair = generator.generateKeyPair();
            return new Sm2Identity(pair.getPrivate(), selfSigned(pair, name, expiresAt));
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Reads an unencrypted key in either form that OpenSSL writes.
     *
     * @throws IllegalArgumentException with words that follow a setting's name
     */
    public static Sm2Identity read(Path keyFile, Sm2Certificate certificate) {
        PemObject block = Pem.read(keyFile).stream()
                .filter(found -> found.getType().equals(PKCS8) || SEC1.contains(found.getType()))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("names " + keyFile + ", which holds no unencrypted private key"));
        Sm2Identity identity;
        try {
            var curve = new AlgorithmIdentifier(X9ObjectIdentifiers.id_ecPublicKey, GMObjectIdentifiers.sm2p256v1);
            byte[] pkcs8 = block.getType().equals(PKCS8)
                    ? block.getContent()
                    : new PrivateKeyInfo(curve, ECPrivateKey.getInstance(block.getContent())).getEncoded();
            identity = new Sm2Identity(
                    KeyFactory.getInstance("EC", Sm2.PROVIDER).generatePrivate(new PKCS8EncodedKeySpec(pkcs8)),
                    certificate);
        } catch (GeneralSecurityException | IOException | RuntimeException e) {
            throw new IllegalArgumentException("names " + keyFile + ", which holds no SM2 key", e);
        }
        byte[] probe = {1};
        if (!certificate.signed(probe, identity.sign(probe))) {
            throw new IllegalArgumentException("names " + keyFile + ", which is not the key of the certificate");
        }
        return identity;
    }

    /** Only the owner can read the key's file. Neither file may exist. */
    public void write(Path keyFile, Path certificateFile) throws IOException {
        Files.createFile(keyFile, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.writeString(
                keyFile, Pem.text(PKCS8, key.getEncoded()), StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        try {
            String text = Pem.text(Sm2Certificate.PEM_TYPE, certificate.x509().getEncoded());
            Files.writeString(certificateFile, text, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public Sm2Certificate certificate() {
        return certificate;
    }

    public synchronized byte[] sign(byte[] message) {
        return Sm2.sign(signer, message);
    }

    PrivateKey key() {
        return key;
    }

    private static SM2Signer signer(PrivateKey key) throws IOException {
        return Sm2.signer(PrivateKeyFactory.createKey(key.getEncoded()), Sm2.RANDOM);
    }

    private static Sm2Certificate selfSigned(KeyPair pair, String name, Instant expiresAt) throws IOException {
        var algorithm = new AlgorithmIdentifier(GMObjectIdentifiers.sm2sign_with_sm3);
        X500Name subject = new X500NameBuilder().addRDN(BCStyle.CN, name).build();
        var extensions = new ExtensionsGenerator();
        extensions.addExtension(Extension.keyUsage, true, new KeyUsage(KeyUsage.digitalSignature));
        var fields = new V3TBSCertificateGenerator();
        fields.setSerialNumber(new ASN1Integer(new BigInteger(127, Sm2.RANDOM).setBit(126)));
        fields.setSignature(algorithm);
        fields.setIssuer(subject);
        fields.setSubject(subject);
        fields.setStartDate(new Time(Date.from(Instant.now().minus(BACKDATED))));
        fields.setEndDate(new Time(Date.from(expiresAt)));
        fields.setSubjectPublicKeyInfo(
                SubjectPublicKeyInfo.getInstance(pair.getPublic().getEncoded()));
        fields.setExtensions(extensions.generate());
        TBSCertificate signed = fields.generateTBSCertificate();
        byte[] signature = Sm2.sign(signer(pair.getPrivate()), signed.getEncoded(ASN1Encoding.DER));
        return new Sm2Certificate(
                new DERSequence(new ASN1Encodable[] {signed, algorithm, new DERBitString(signature)}).getEncoded());
    }
}

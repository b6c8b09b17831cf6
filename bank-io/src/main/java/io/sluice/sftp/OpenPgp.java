package io.sluice.sftp;

import io.sluice.backoffice.matching.Spool;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.table.BadFile;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.api.KeyPassphraseProvider;
import org.bouncycastle.openpgp.api.OpenPGPApi;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPKey;
import org.bouncycastle.openpgp.api.OpenPGPMessageInputStream;
import org.bouncycastle.openpgp.api.bc.BcOpenPGPApi;

/** Signs and encrypts what goes to one bank, and decrypts and verifies what comes from it. It blocks. */
public final class OpenPgp {
    private static final OpenPGPApi API = new BcOpenPGPApi();

    /** The bank's clock may be a little ahead. */
    private static final Duration CLOCK_SKEW = Duration.ofMinutes(10);

    private final OpenPGPKey own;
    private final char[] passphrase;
    private final OpenPGPCertificate bank;

    private interface KeyReader<K> {
        K read(byte[] bytes) throws IOException;
    }

    private OpenPgp(OpenPGPKey own, char[] passphrase, OpenPGPCertificate bank) {
        this.own = own;
        this.passphrase = passphrase;
        this.bank = bank;
    }

    /** Empty if neither key is set. One without the other is an error, so a slip cannot switch signatures off. */
    static Optional<OpenPgp> of(ChannelConfig channel) {
        if (Stream.of("pgp-key", "pgp-bank-key", "pgp-passphrase")
                .allMatch(key -> channel.get(key, "", String::isEmpty))) {
            return Optional.empty();
        }
        return Optional.of(new OpenPgp(
                channel.get("pgp-key", path -> read(path, "secret", API.readKeyOrCertificate()::parseKey)),
                channel.get("pgp-passphrase", "", String::toCharArray),
                channel.get(
                        "pgp-bank-key", path -> read(path, "public", API.readKeyOrCertificate()::parseCertificate))));
    }

    @SuppressWarnings("NullAway") // Bouncy Castle's word for a key with no passphrase.
    byte[] seal(byte[] plain) {
        var sealed = new ByteArrayOutputStream();
        try (OutputStream out = API.signAndOrEncryptMessage()
                .addEncryptionCertificate(bank)
                .addSigningKey(own, (KeyPassphraseProvider) key -> passphrase.length == 0 ? null : passphrase)
                .setArmored(false)
                .setAllowPadding(false)
                .open(sealed)) {
            out.write(plain);
        } catch (IOException | PGPException e) {
            throw Rejection.illegal(
                    "It cannot be signed and encrypted. Check pgp-passphrase, and that neither OpenPGP key has expired.");
        }
        return sealed.toByteArray();
    }

    /** Throws a {@link Rejection} unless the bank has signed all of it. What was written is then worthless. */
    @SuppressWarnings("JavaUtilDate")
    void open(Path sealed, Path plain) throws IOException {
        try (InputStream file = new BufferedInputStream(Files.newInputStream(sealed));
                OutputStream out = Files.newOutputStream(plain)) {
            boolean signed = false;
            try {
                OpenPGPMessageInputStream in = API.decryptAndOrVerifyMessage()
                        .addDecryptionKey(own, passphrase)
                        .addVerificationCertificate(bank)
                        .verifyNotAfter(Date.from(Instant.now().plus(CLOCK_SKEW)))
                        .process(file);
                // It may be compressed, so its own size says nothing.
                Spool.mustFit(IOUtils.copyLarge(in, out, 0, StatementReader.MAX_BYTES + 1));
                in.close();
                for (var signature : in.getResult().getSignatures()) {
                    signed |= signature.isValid()
                            && signature
                                    .getIssuerCertificate()
                                    .getKeyIdentifier()
                                    .equals(bank.getKeyIdentifier());
                }
            } catch (Rejection tooLarge) {
                throw tooLarge;
            } catch (IOException | PGPException | RuntimeException e) {
                throw BadFile.because(
                        "It is not a whole OpenPGP message that pgp-key can decrypt, with a good signature.");
            }
            if (!signed) {
                throw BadFile.because("It has no good signature by pgp-bank-key.");
            }
        }
    }

    private static <K> K read(String path, String kind, KeyReader<K> reader) {
        try {
            return reader.read(Files.readAllBytes(Path.of(path)));
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException("must name a file with one OpenPGP " + kind + " key: " + path, e);
        }
    }
}

package io.sluice.banksim;

import io.sluice.keys.Secret;
import io.sluice.sm2.Sm2Certificate;
import io.sluice.sm2.Sm2Identity;
import io.sluice.sm2.Sm2Tls;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.time.Instant;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.keyprovider.KeyPairProvider;

/** The keys that simulated banks share with Sluice. Each is made at random the first time, and kept in a folder. */
record BankKeys(Path folder) {
    private static final Duration CERTIFICATES_LAST = Duration.ofDays(3650);

    /** The PEM files of both ends of one socket. */
    record Pair(Path bankKey, Path bankCertificate, Path sluiceKey, Path sluiceCertificate) {
        Sm2Tls banksSide() {
            return new Sm2Tls(
                    Sm2Identity.read(
                            bankKey, Sm2Certificate.readAll(bankCertificate).get(0)),
                    Sm2Certificate.readAll(sluiceCertificate));
        }
    }

    static BankKeys in(Path folder) throws IOException {
        Files.createDirectories(
                folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        return new BankKeys(folder.toAbsolutePath().normalize());
    }

    Secret secret(String bank) throws IOException {
        Path file = folder.resolve(bank + ".secret");
        if (missing(file)) {
            Files.writeString(file, Secret.random().encoded() + "\n");
        }
        return Secret.parse(Files.readString(file));
    }

    Pair pair(String bank) throws IOException {
        return new Pair(key(bank), certificate(bank), key("sluice-at-" + bank), certificate("sluice-at-" + bank));
    }

    /** An SSH private key, in OpenSSH's format. */
    Path sshKey(String owner) throws IOException {
        Path file = folder.resolve(owner + ".ssh");
        if (missing(file)) {
            try (OutputStream out = Files.newOutputStream(file)) {
                OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(
                        KeyUtils.generateKeyPair(KeyPairProvider.ECDSA_SHA2_NISTP256, 256), owner, null, out);
            } catch (GeneralSecurityException e) {
                throw new IOException(e);
            }
        }
        return file;
    }

    private Path key(String owner) throws IOException {
        Path key = folder.resolve(owner + ".key");
        if (missing(certificate(owner))) {
            Files.deleteIfExists(key);
            Files.deleteIfExists(certificate(owner));
            Sm2Identity.generate(owner, Instant.now().plus(CERTIFICATES_LAST)).write(key, certificate(owner));
        }
        return key;
    }

    private Path certificate(String owner) {
        return folder.resolve(owner + ".crt");
    }

    /** A crash can leave a file that was created and not yet written. */
    private static boolean missing(Path file) throws IOException {
        return !Files.exists(file) || Files.size(file) == 0;
    }
}

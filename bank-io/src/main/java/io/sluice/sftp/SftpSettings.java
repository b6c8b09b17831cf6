package io.sluice.sftp;

import io.sluice.channel.ChannelConfig;
import io.sluice.pain001.Pain001;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.sshd.common.NamedResource;
import org.apache.sshd.common.config.keys.FilePasswordProvider;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.PublicKeyEntryResolver;
import org.apache.sshd.common.util.security.SecurityUtils;
import org.jspecify.annotations.Nullable;

/**
 * How to reach one bank's SFTP server. It prints without its keys.
 *
 * @param hostKeys the only ones that the server may have
 * @param quiet how long a file must have stayed the same before it is read, in real time
 * @param pgp null if files travel as they are
 */
public record SftpSettings(
        String host,
        int port,
        String user,
        KeyPair key,
        List<PublicKey> hostKeys,
        String uploadFolder,
        String downloadFolder,
        Duration timeout,
        Duration interval,
        Duration quiet,
        Pain001.Version version,
        @Nullable OpenPgp pgp) {
    /** As in a {@code .pub} file, or in what {@code ssh-keyscan} prints. */
    private static final Pattern PUBLIC_KEY = Pattern.compile("(?:ssh|ecdsa)-\\S+ +AAAA[A-Za-z0-9+/=]+");

    /** It blocks. Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public static SftpSettings of(ChannelConfig channel) {
        String passphrase = channel.get("private-key-passphrase", "", text -> text);
        return new SftpSettings(
                channel.get("host", text -> text),
                channel.number("port", 22),
                channel.get("user", text -> text),
                channel.get("private-key", path -> privateKey(Path.of(path), passphrase)),
                channel.get("host-key", SftpSettings::publicKeys),
                channel.get("upload-folder", text -> text),
                channel.get("download-folder", text -> text),
                channel.duration("timeout", "30s"),
                channel.duration("file-interval", "1m"),
                channel.duration("file-quiet", "30s"),
                channel.get("pain-version", "09", text -> switch (text) {
                    case "03", "3" -> Pain001.Version.V03;
                    case "09", "9" -> Pain001.Version.V09;
                    default -> throw new IllegalArgumentException("must be 03 or 09");
                }),
                OpenPgp.of(channel).orElse(null));
    }

    /** Reads OpenSSH's format or PEM. Throws {@link IllegalArgumentException} with words that follow a setting's name. */
    public static KeyPair privateKey(Path file, String passphrase) {
        String fault = "must name a file with an SSH private key, and its passphrase must be right: " + file;
        try (InputStream in = Files.newInputStream(file)) {
            Iterable<KeyPair> keys = SecurityUtils.loadKeyPairIdentities(
                    null, NamedResource.ofName(file.toString()), in, FilePasswordProvider.of(passphrase));
            if (keys == null || !keys.iterator().hasNext()) {
                throw new IllegalArgumentException(fault);
            }
            return keys.iterator().next();
        } catch (IOException | GeneralSecurityException e) {
            throw new IllegalArgumentException(fault, e);
        }
    }

    private static List<PublicKey> publicKeys(String text) {
        String fault = "must be the server's public key, such as ssh-ed25519 AAAA…";
        List<PublicKey> keys = new ArrayList<>();
        for (Matcher found = PUBLIC_KEY.matcher(text); found.find(); ) {
            try {
                keys.add(PublicKeyEntry.parsePublicKeyEntry(found.group())
                        .resolvePublicKey(null, Map.of(), PublicKeyEntryResolver.FAILING));
            } catch (IOException | GeneralSecurityException | RuntimeException e) {
                throw new IllegalArgumentException(fault, e);
            }
        }
        if (keys.isEmpty()) {
            throw new IllegalArgumentException(fault);
        }
        return keys;
    }

    @Override
    public String toString() {
        return user + "@" + host + ":" + port;
    }
}

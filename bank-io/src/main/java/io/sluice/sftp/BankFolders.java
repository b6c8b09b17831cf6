package io.sluice.sftp;

import io.sluice.backoffice.matching.Spool;
import io.sluice.rules.kernel.RepeatedRequests;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PublicKey;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import org.apache.sshd.client.SshClient;
import org.apache.sshd.client.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.client.config.hosts.HostConfigEntryResolver;
import org.apache.sshd.client.session.ClientSession;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.keyprovider.KeyIdentityProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.sftp.SftpModuleProperties;
import org.apache.sshd.sftp.client.SftpClient;
import org.apache.sshd.sftp.client.SftpClientFactory;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;

/** One session with a bank's SFTP server. Every call blocks, for no longer than the channel's time-out at a stretch. */
public final class BankFolders implements AutoCloseable {
    /** What writers call a file until it is whole. */
    private static final Pattern UNFINISHED = Pattern.compile("(?i)\\..*|.*\\.(tmp|temp|part|partial|filepart)");

    /** A file in the bank's folder, as it was listed. */
    public record Entry(String name, long size, Instant modified) {
        static Entry of(String name, SftpClient.Attributes attributes) {
            return new Entry(
                    name,
                    attributes.getSize(),
                    attributes.getModifyTime() == null
                            ? Instant.EPOCH
                            : attributes.getModifyTime().toInstant());
        }

        String key() {
            return RepeatedRequests.id(name, Long.toString(size), modified.toString())
                    .toString();
        }
    }

    /** The server is not the bank's, or the bank has changed its key. Waiting will not help. */
    public static final class WrongHostKey extends IOException {
        private static final long serialVersionUID = 1;

        WrongHostKey(PublicKey shown) {
            super("The server's key is " + KeyUtils.getFingerPrint(shown) + ", which is not host-key.");
        }
    }

    private final SftpSettings settings;
    private final SshClient client = SshClient.setUpDefaultClient();
    private final SftpClient sftp;

    public BankFolders(SftpSettings settings) throws IOException {
        this.settings = settings;
        var stranger = new AtomicReference<PublicKey>();
        client.setServerKeyVerifier((session, address, shown) -> {
            boolean pinned = settings.hostKeys().stream().anyMatch(key -> KeyUtils.compareKeys(key, shown));
            stranger.set(pinned ? null : shown);
            return pinned;
        });
        configure();
        try {
            client.start();
            ClientSession session = client.connect(settings.user(), settings.host(), settings.port())
                    .verify(settings.timeout())
                    .getSession();
            session.addPublicKeyIdentity(settings.key());
            session.auth().verify(settings.timeout());
            sftp = SftpClientFactory.instance().createSftpClient(session);
        } catch (IOException | RuntimeException e) {
            client.stop();
            PublicKey shown = stranger.get();
            if (shown != null) {
                throw new WrongHostKey(shown);
            }
            throw e;
        }
    }

    /** Signs and encrypts it if the channel has keys, and returns once the server has confirmed all of it. */
    public void write(String name, byte[] plain) throws IOException {
        byte[] content = settings.pgp() == null ? plain : settings.pgp().seal(plain);
        try (OutputStream out = sftp.write(outgoing(name))) {
            out.write(content);
        }
        if (sftp.stat(outgoing(name)).getSize() != content.length) {
            throw new IOException("The server has not kept all of " + name);
        }
    }

    /** Gives a temporary file the name under which the bank takes it. */
    public void release(String temporary, String messageId) throws IOException {
        sftp.rename(outgoing(temporary), outgoing(messageId + (settings.pgp() == null ? ".xml" : ".xml.pgp")));
    }

    /** False only if the server says that there is no such file. */
    public boolean has(String name) throws IOException {
        return found(() -> sftp.stat(outgoing(name)));
    }

    /** Returns whether it was there. */
    public boolean remove(String name) throws IOException {
        return found(() -> sftp.remove(outgoing(name)));
    }

    /** What the bank has put out, oldest first, less what is plainly still being written. */
    public List<Entry> list() throws IOException {
        return sftp.readEntries(settings.downloadFolder()).stream()
                .filter(one -> one.getAttributes().isRegularFile()
                        && one.getAttributes().getSize() > 0
                        && !UNFINISHED.matcher(one.getFilename()).matches())
                .map(one -> Entry.of(one.getFilename(), one.getAttributes()))
                .sorted(Comparator.comparing(Entry::modified).thenComparing(Entry::name))
                .toList();
    }

    /** Returns false if it has changed or gone since it was listed. Throws a {@link Rejection} for one that cannot be trusted. */
    public boolean fetch(Entry entry, Path to) throws IOException {
        Spool.mustFit(entry.size());
        String path = settings.downloadFolder() + "/" + entry.name();
        OpenPgp pgp = settings.pgp();
        Path raw = pgp == null ? to : Files.createTempFile("sluice-", ".pgp");
        try {
            if (!found(() -> copy(path, entry.size() + 1, raw))
                    || Files.size(raw) != entry.size()
                    || changed(path, entry)) {
                return false;
            }
            if (pgp != null) {
                pgp.open(raw, to);
            }
            return true;
        } finally {
            if (pgp != null) {
                Files.deleteIfExists(raw);
            }
        }
    }

    @Override
    public void close() {
        client.stop();
    }

    private void configure() {
        // Nothing is taken from the home folder of whoever runs Sluice.
        client.setHostConfigEntryResolver(HostConfigEntryResolver.EMPTY);
        client.setKeyIdentityProvider(KeyIdentityProvider.EMPTY_KEYS_PROVIDER);
        client.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE));
        // A server that has several keys shows the one of the first kind that the client names.
        Set<String> pinned =
                settings.hostKeys().stream().map(KeyUtils::getKeyType).collect(Collectors.toSet());
        client.setSignatureFactories(client.getSignatureFactories().stream()
                .sorted(Comparator.comparing(kind -> !pinned.contains(KeyUtils.getCanonicalKeyType(kind.getName()))))
                .toList());
        CoreModuleProperties.NIO_WORKERS.set(client, 1);
        CoreModuleProperties.TCP_NODELAY.set(client, true);
        // It bounds each wait for an answer. Heartbeats keep the session while Sluice works on what it has fetched.
        CoreModuleProperties.IDLE_TIMEOUT.set(client, settings.timeout());
        CoreModuleProperties.HEARTBEAT_INTERVAL.set(client, settings.timeout().dividedBy(3));
        SftpModuleProperties.SFTP_CHANNEL_OPEN_TIMEOUT.set(client, settings.timeout());
    }

    /** Some banks take a file away once it has been read. That is no change. */
    private boolean changed(String path, Entry listed) throws IOException {
        var now = new AtomicReference<>(listed);
        found(() -> now.set(Entry.of(listed.name(), sftp.stat(path))));
        return !listed.equals(now.get());
    }

    private void copy(String path, long atMost, Path to) throws IOException {
        try (InputStream in = sftp.read(path);
                OutputStream out = Files.newOutputStream(to)) {
            IOUtils.copyLarge(in, out, 0, atMost);
        }
    }

    private String outgoing(String name) {
        return settings.uploadFolder() + "/" + name;
    }

    private static boolean found(IORunnable call) throws IOException {
        try {
            call.run();
            return true;
        } catch (SftpException e) {
            if (e.getStatus() != SftpConstants.SSH_FX_NO_SUCH_FILE) {
                throw e;
            }
            return false;
        }
    }
}

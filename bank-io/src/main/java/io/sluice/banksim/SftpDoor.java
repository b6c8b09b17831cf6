package io.sluice.banksim;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.PublicKey;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.core.CoreModuleProperties;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.auth.pubkey.UserAuthPublicKeyFactory;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.DirectoryHandle;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.Handle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** A real SFTP server on loopback, over one folder, that lets in whoever has one key. */
public final class SftpDoor implements Door {
    /** The moments of an upload and of a fetch at which a test can step in. */
    public enum Step {
        BEFORE_WRITE,
        AFTER_WRITE,
        AFTER_CLOSE,
        BEFORE_RENAME,
        AFTER_RENAME,
        BEFORE_LIST,
        BEFORE_READ,
        AFTER_READ,
        AFTER_FETCH
    }

    /** Runs before the server answers, and returns whether the connection is cut there. */
    public interface Interference {
        boolean cuts(Step step, String user);
    }

    private final SshServer server = SshServer.setUpDefaultServer();
    private volatile Interference interference = (step, user) -> false;
    private volatile long downUntilNanos = System.nanoTime();

    /** Port 0 picks a free one. */
    SftpDoor(Path root, KeyPair hostKey, PublicKey customer, int port) throws IOException {
        var sftp = new SftpSubsystemFactory();
        sftp.addSftpEventListener(new Steps());
        server.setHost("127.0.0.1");
        server.setPort(port);
        server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
        server.setUserAuthFactories(List.of(UserAuthPublicKeyFactory.INSTANCE));
        server.setPublickeyAuthenticator(
                (user, key, session) -> System.nanoTime() - downUntilNanos >= 0 && KeyUtils.compareKeys(key, customer));
        server.setFileSystemFactory(new VirtualFileSystemFactory(root));
        server.setSubsystemFactories(List.of(sftp));
        CoreModuleProperties.NIO_WORKERS.set(server, 1);
        CoreModuleProperties.TCP_NODELAY.set(server, true);
        server.start();
    }

    public void interfere(Interference with) {
        interference = with;
    }

    int port() {
        return server.getPort();
    }

    @Override
    public Mono<Void> outage(Duration length) {
        return Mono.<Void>fromRunnable(() -> {
                    downUntilNanos = System.nanoTime() + length.toNanos();
                    server.getActiveSessions().forEach(session -> session.close(true));
                })
                .subscribeOn(Schedulers.boundedElastic());
    }

    @Override
    public void close() throws IOException {
        server.stop(true);
    }

    private void at(Step step, ServerSession session) throws IOException {
        if (interference.cuts(step, session.getUsername())) {
            session.close(true);
            throw new IOException("Cut at " + step);
        }
    }

    private final class Steps implements SftpEventListener {
        @Override
        public void opening(ServerSession session, String remote, Handle handle) throws IOException {
            at(
                    handle instanceof DirectoryHandle
                            ? Step.BEFORE_LIST
                            : writes(handle) ? Step.BEFORE_WRITE : Step.BEFORE_READ,
                    session);
        }

        @Override
        public void written(
                ServerSession session,
                String remote,
                FileHandle handle,
                long offset,
                byte[] data,
                int from,
                int length,
                Throwable thrown)
                throws IOException {
            at(Step.AFTER_WRITE, session);
        }

        @Override
        public void read(
                ServerSession session,
                String remote,
                FileHandle handle,
                long offset,
                byte[] data,
                int from,
                int length,
                int read,
                Throwable thrown)
                throws IOException {
            at(Step.AFTER_READ, session);
        }

        @Override
        public void closed(ServerSession session, String remote, Handle handle, Throwable thrown) throws IOException {
            if (handle instanceof FileHandle) {
                at(writes(handle) ? Step.AFTER_CLOSE : Step.AFTER_FETCH, session);
            }
        }

        @Override
        public void moving(ServerSession session, Path from, Path to, Collection<CopyOption> options)
                throws IOException {
            at(Step.BEFORE_RENAME, session);
        }

        @Override
        public void moved(ServerSession session, Path from, Path to, Collection<CopyOption> options, Throwable thrown)
                throws IOException {
            at(Step.AFTER_RENAME, session);
        }

        private boolean writes(Handle handle) {
            return handle.getFile().toString().endsWith(".tmp");
        }
    }
}

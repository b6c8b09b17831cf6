package io.sluice.perf.compare;

import io.sluice.database.DatabaseAddress;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Puts the database a millisecond away, on loopback. Whatever a client sends arrives that much later, and holds up
 * nothing that is sent behind it, so a client that pipelines gains as it would on a real network.
 */
final class Distance implements AutoCloseable {
    private static final int BUFFER_BYTES = 65_536;

    private final ServerSocket listener = new ServerSocket(0, 200, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final ScheduledExecutorService late = Executors.newSingleThreadScheduledExecutor();
    private final DatabaseAddress near;

    Distance(DatabaseAddress near) throws IOException {
        this.near = near;
        background(this::accept);
    }

    DatabaseAddress address() {
        return new DatabaseAddress(
                near.host(), listener.getLocalPort(), near.database(), near.user(), near.password(), near.sslMode());
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
        late.shutdown();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            var server = new Socket(near.host(), near.port());
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            background(() -> delay(client, server));
            background(() -> {
                try (client;
                        server) {
                    return server.getInputStream().transferTo(client.getOutputStream());
                }
            });
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A write fails only once the connection has ended.
    private long delay(Socket client, Socket server) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        long total = 0;
        for (int length; (length = client.getInputStream().read(buffer)) > 0; total += length) {
            byte[] sent = Arrays.copyOf(buffer, length);
            late.schedule(
                    () -> {
                        server.getOutputStream().write(sent);
                        return sent;
                    },
                    1,
                    TimeUnit.MILLISECONDS);
        }
        return total;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each ends when its socket closes.
    private void background(Callable<?> work) {
        threads.submit(work);
    }
}

package io.sluice.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** Passes TCP between a client and a server on loopback, and can cut a connection at a chosen message. */
public final class Relay implements AutoCloseable {
    /** What becomes of the message at which the connection is cut. */
    public enum Cut {
        BEFORE_IT_ARRIVES,
        AFTER_IT_ARRIVES
    }

    private record Trap(Pattern text, Cut cut) {}

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final AtomicReference<Trap> trap = new AtomicReference<>();
    private volatile int target;

    public Relay(int target) throws IOException {
        this.target = target;
        background(this::accept);
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Cuts the next connection on which the client sends text of this pattern. The client never hears the answer. */
    public void cutAt(String pattern, Cut cut) {
        trap.set(new Trap(Pattern.compile(pattern), cut));
    }

    /** New connections go to this port, as they do when a failover moves an address. */
    public void redirect(int port) {
        target = port;
    }

    public boolean hasCut() {
        return trap.get() == null;
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private Void accept() throws IOException {
        while (true) {
            Socket client = listener.accept();
            Socket server;
            try {
                server = new Socket(InetAddress.getLoopbackAddress(), target);
            } catch (IOException targetIsDown) {
                client.close();
                continue;
            }
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            background(() -> forward(client, server));
            background(() -> {
                try (client) {
                    return server.getInputStream().transferTo(client.getOutputStream());
                }
            });
        }
    }

    private Void forward(Socket client, Socket server) throws IOException {
        byte[] buffer = new byte[65_536];
        try (server) {
            for (int length; (length = client.getInputStream().read(buffer)) > 0; ) {
                Trap armed = trap.get();
                boolean sprung = armed != null
                        && armed.text()
                                .matcher(new String(buffer, 0, length, StandardCharsets.ISO_8859_1))
                                .find()
                        && trap.compareAndSet(armed, null);
                if (sprung) {
                    client.close();
                }
                if (!sprung || armed.cut() == Cut.AFTER_IT_ARRIVES) {
                    server.getOutputStream().write(buffer, 0, length);
                }
            }
        }
        return null;
    }

    private static void background(Callable<?> work) {
        // It ends when a socket closes, and the task keeps the exception that says so.
        var thread = new Thread(new java.util.concurrent.FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }
}

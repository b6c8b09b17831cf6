package io.sluice.servers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;

/** Starts the tests' Kafka and Redis: without Docker, unless the Maven profile {@code containers} names a subclass. */
public class Servers {
    public static Servers chosen() {
        try {
            return Class.forName(System.getProperty("sluice.servers", Servers.class.getName()))
                    .asSubclass(Servers.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    public TestServer kafka(Path folder) {
        return new EmbeddedKafka(folder);
    }

    public TestServer redis() {
        return new EmbeddedRedis();
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

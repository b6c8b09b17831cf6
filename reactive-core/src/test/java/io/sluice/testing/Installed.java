package io.sluice.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A server from the machine's own packages, which runs on loopback until it is closed. */
public record Installed(Process process, int port) implements AutoCloseable {
    /** Without the program the test is skipped, or fails under {@code -Dsluice.all-tests=true}. */
    public static Installed start(String program, int port, Path folder, String... arguments) throws IOException {
        Optional<Path> found = Stream.of(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/sbin").split(File.pathSeparator))
                .map(place -> Path.of(place, program))
                .filter(Files::isExecutable)
                .findFirst();
        String advice = "This test needs " + program + " on the PATH.";
        assertThat(found.isPresent() || !Boolean.getBoolean("sluice.all-tests"))
                .as(advice)
                .isTrue();
        assumeTrue(found.isPresent(), advice);
        List<String> command = new ArrayList<>(List.of(found.get().toString()));
        command.addAll(List.of(arguments));
        Path log = folder.resolve(program + "-" + port + ".log");
        var server = new Installed(
                new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start(),
                port);
        Rig.eventually(() -> server.listens() || !server.process.isAlive(), done -> done);
        assertThat(server.process.isAlive()).as(Files.readString(log)).isTrue();
        return server;
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private boolean listens() {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException notYet) {
            return false;
        }
    }
}

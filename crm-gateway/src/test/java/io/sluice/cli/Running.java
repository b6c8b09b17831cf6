package io.sluice.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The command line in a process of its own, as its users run it. */
final class Running implements AutoCloseable {
    private final Process process;
    private final Path output;

    Running(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Sluice.class.getName()));
        command.addAll(List.of(arguments));
        output = Files.createTempFile(folder, "output", ".txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        // The JVM would announce these before the command prints anything.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Runs it to its end, and returns its exit code followed by what it printed. */
    static String toEnd(Path folder, Map<String, String> environment, String... arguments) throws IOException {
        try (var running = new Running(folder, environment, arguments)) {
            return running.process
                            .onExit()
                            .orTimeout(120, TimeUnit.SECONDS)
                            .join()
                            .exitValue() + " " + running.output().strip();
        }
    }

    String output() throws IOException {
        return Files.readString(output);
    }

    Running untilReady() throws IOException {
        await().atMost(Duration.ofMinutes(2)).until(() -> output().contains("Sluice is ready") || !process.isAlive());
        assertThat(output()).contains("Sluice is ready");
        return this;
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().orTimeout(60, TimeUnit.SECONDS).join();
    }
}

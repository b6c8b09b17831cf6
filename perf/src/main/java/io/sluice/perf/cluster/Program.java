package io.sluice.perf.cluster;

import static java.util.Objects.requireNonNull;

import io.sluice.perf.Workbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One long-running command of {@code sluice.jar}, which can be stopped in several ways and started again. */
public final class Program implements AutoCloseable {
    private static final Path JAR = Workbench.ROOT.resolve("crm-gateway/target/sluice.jar");
    private static final Duration PATIENCE = Duration.ofMinutes(3);
    private static final Pattern READY = Pattern.compile("(?s)Sluice is ready|Ctrl-C stops them");

    private static final Pattern HEAP_TOTAL = Pattern.compile("(?m)^Total +\\d+ +(\\d+)");

    private final List<String> command = new ArrayList<>();
    private final Path output;
    private final Path log;
    private volatile @Nullable Process process;
    private boolean closed;

    /** What it logs goes to {@code NAME.log} in the folder, over all its lives. */
    public Program(Path folder, String name, List<String> javaOptions, List<String> arguments) {
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("@" + JAR.resolveSibling("../jvm.options").toAbsolutePath());
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", JAR.toAbsolutePath().toString()));
        command.addAll(arguments);
        output = folder.resolve(name + ".out");
        log = folder.resolve(name + ".log");
    }

    /** Blocks until it is ready. One that exits first, for lack of a database perhaps, is started again. */
    public void start() throws IOException, InterruptedException {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (Process running = launch(); !READY.matcher(output()).find(); ) {
            if (System.nanoTime() - deadline > 0) {
                throw new IOException("It did not start. See " + log);
            }
            if (running.waitFor(100, TimeUnit.MILLISECONDS)) {
                running = launch();
            }
        }
    }

    /** Runs a command that ends by itself, and returns its exit code. */
    int runToEnd() throws IOException, InterruptedException {
        Process running = launch();
        if (!running.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
            kill();
        }
        return running.exitValue();
    }

    /** What this life has printed. */
    public String output() throws IOException {
        return Files.readString(output);
    }

    public boolean alive() {
        return requireNonNull(process).isAlive();
    }

    /** Forces a full collection, which stops it for a moment. What is left is listed by class in {@code NAME.heap}. */
    public double liveHeapMegabytes() throws IOException, InterruptedException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        Path listing = log.resolveSibling(log.getFileName().toString().replace(".log", ".heap"));
        new ProcessBuilder(jcmd, Long.toString(requireNonNull(process).pid()), "GC.class_histogram")
                .redirectOutput(listing.toFile())
                .start()
                .waitFor();
        Matcher total = HEAP_TOTAL.matcher(Files.readString(listing));
        if (!total.find()) {
            throw new IOException("jcmd gave no total. See " + listing);
        }
        return Math.round(Long.parseLong(total.group(1)) / 1e5) / 10.0;
    }

    /** {@code kill -9}. */
    public void kill() {
        requireNonNull(process).destroyForcibly().onExit().join();
    }

    /** SIGTERM. Returns whether it ended in the time that a pod is given. */
    public boolean stop() throws InterruptedException {
        Process running = requireNonNull(process);
        running.destroy();
        boolean ended = running.waitFor(60, TimeUnit.SECONDS);
        kill();
        return ended;
    }

    /** SIGSTOP, and SIGCONT after this long. */
    public void freeze(Duration length) throws IOException, InterruptedException {
        signal("STOP");
        Thread.sleep(length.toMillis());
        signal("CONT");
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (process != null) {
            kill();
        }
    }

    private synchronized Process launch() throws IOException {
        if (closed) {
            throw new IOException("The cluster is closed");
        }
        var builder = new ProcessBuilder(command)
                .directory(requireNonNull(output.getParent()).toFile())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()));
        // Settings that this machine has for a real deployment must not lead a suite there.
        builder.environment().keySet().removeIf(name -> name.matches("(?i)(sluice|spring|server|management)[_.].*"));
        Process started = builder.start();
        process = started;
        endWithThisProcess(started);
        return started;
    }

    /** However this process dies, the pipe to the shell closes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private static void endWithThisProcess(Process child) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "read -r line; kill -9 " + child.pid()).start();
        child.onExit().thenRun(shell::destroyForcibly);
    }

    private void signal(String name) throws IOException, InterruptedException {
        String line = "kill -" + name + " " + requireNonNull(process).pid();
        if (new ProcessBuilder("sh", "-c", line).start().waitFor() != 0) {
            throw new IOException(line + " failed");
        }
    }
}

package io.sluice.banksim;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;

/** An append-only file of JSON lines. Lines that arrive while one write is being forced to disk share the next. */
final class Journal implements AutoCloseable {
    private final FileChannel file;
    private final ExecutorService disk = Executors.newSingleThreadExecutor(task -> {
        var thread = new Thread(task, "bank-journal");
        thread.setDaemon(true);
        return thread;
    });
    private StringBuilder unwritten = new StringBuilder();
    private CompletableFuture<Void> durable = CompletableFuture.completedFuture(null);

    /** Hands each stored line to the reader. A last line that a crash cut short was never answered for, and is dropped. */
    Journal(Path path, Consumer<String> reader) throws IOException {
        Files.createDirectories(path.toAbsolutePath().getParent());
        file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
        long whole = file.size();
        for (var last = ByteBuffer.allocate(1); whole > 0; whole--) {
            if (file.read(last.clear(), whole - 1) == 1 && last.get(0) == '\n') {
                break;
            }
        }
        file.truncate(whole);
        new BufferedReader(Channels.newReader(file, UTF_8)).lines().forEach(reader);
        file.position(whole);
    }

    synchronized void append(String line) {
        if (unwritten.isEmpty()) {
            durable = CompletableFuture.runAsync(this::write, disk);
        }
        unwritten.append(line).append('\n');
    }

    /** Completes once everything appended so far is on disk. */
    synchronized Mono<Void> durable() {
        return Mono.fromFuture(durable, true);
    }

    @Override
    public void close() throws IOException {
        durable().block();
        disk.shutdown();
        file.close();
    }

    private void write() {
        StringBuilder lines;
        synchronized (this) {
            lines = unwritten;
            unwritten = new StringBuilder();
        }
        try {
            for (ByteBuffer bytes = UTF_8.encode(lines.toString()); bytes.hasRemaining(); ) {
                file.write(bytes);
            }
            file.force(false);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

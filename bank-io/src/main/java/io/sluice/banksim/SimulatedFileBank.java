package io.sluice.banksim;

import io.sluice.channel.ChannelConfig;
import io.sluice.sftp.SftpSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A bank that takes pain.001 files from an SFTP server's folder, and puts its reports and statements in another. */
public final class SimulatedFileBank extends SimulatedBank {
    public static final String NAME = "filebank";

    private static final Logger LOG = LoggerFactory.getLogger(SimulatedFileBank.class);
    private static final String FIRMS_ACCOUNT = "900000000009";
    private static final Duration PAUSE = NEWS_PAUSE.multipliedBy(2);

    private final Path sluiceKey;
    private final KeyPair hostKey;
    private final Path incoming;
    private final Path taken;
    private final FileDesk desk;
    private final SftpDoor door;
    private final ScheduledExecutorService clerk = Executors.newSingleThreadScheduledExecutor(task -> {
        var thread = new Thread(task, "file-bank");
        thread.setDaemon(true);
        return thread;
    });

    /** Its files and keys are kept in the folder. Port 0 picks a free one. */
    @SuppressWarnings("FutureReturnValueIgnored") // Closing it ends the work.
    public SimulatedFileBank(BankBook book, Path folder, InstantSource clock, int port) throws IOException {
        super(NAME, book);
        BankKeys keys = BankKeys.in(folder.resolve("keys"));
        Path root = Files.createDirectories(folder.resolve(NAME)).toAbsolutePath();
        sluiceKey = keys.sshKey("sluice-at-" + NAME);
        hostKey = SftpSettings.privateKey(keys.sshKey(NAME), "");
        incoming = Files.createDirectories(root.resolve("sftp/in"));
        taken = Files.createDirectories(root.resolve("taken"));
        desk = new FileDesk(
                book, clock, Files.createDirectories(root.resolve("sftp/out")), root.resolve("told.jsonl"), account());
        door = new SftpDoor(
                root.resolve("sftp"),
                hostKey,
                SftpSettings.privateKey(sluiceKey, "").getPublic(),
                port);
        clerk.scheduleWithFixedDelay(this::work, 0, PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public String account() {
        return FIRMS_ACCOUNT + "-";
    }

    @Override
    public SftpDoor listener() {
        return door;
    }

    @Override
    public void close() throws IOException {
        clerk.shutdown();
        try {
            clerk.awaitTermination(30, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        desk.close();
        super.close();
    }

    @Override
    Map<String, String> protocolSettings() {
        Map<String, String> settings = new HashMap<>(Map.of(
                "kind",
                ChannelConfig.SFTP,
                "host",
                "127.0.0.1",
                "port",
                Integer.toString(door.port()),
                "user",
                "sluice",
                "private-key",
                sluiceKey.toString(),
                "host-key",
                PublicKeyEntry.toString(hostKey.getPublic()),
                "upload-folder",
                "/in",
                "download-folder",
                "/out"));
        settings.putAll(Map.of(
                "scheme",
                "fps",
                "payer-name",
                "Demo brokerage",
                "payer-account",
                FIRMS_ACCOUNT,
                "payer-bank",
                "009",
                "match-deposits",
                "true",
                "file-interval",
                "2s",
                "file-quiet",
                "200ms"));
        return settings;
    }

    /** As real banks do, it takes a file away as soon as it has its proper name. */
    private void work() {
        try {
            for (Path file : paymentFiles(taken)) {
                desk.take(file, true);
                Files.delete(file);
            }
            for (Path file : paymentFiles(incoming)) {
                Path own = Files.move(file, taken.resolve(UUID.randomUUID() + ".xml"));
                desk.take(own, false);
                Files.delete(own);
            }
            desk.publishNews();
        } catch (IOException | RuntimeException e) {
            LOG.warn("The simulated file bank failed: {}", e.toString());
        }
    }

    private static List<Path> paymentFiles(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".xml")).toList();
        }
    }
}

package io.sluice.datafolder;

import io.sluice.database.FolderLock;
import io.sluice.keys.Secret;
import io.sluice.storage.vault.ServiceKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Map;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The folder that {@code --data-dir} names. Only its owner can read what is in it. */
public record DataFolder(Path path) {
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(SerializationFeature.INDENT_OUTPUT)
            .build();

    /** Made at random the first time that a folder is used. */
    public record Secrets(String databasePassword, String auditKey, String encryptionKey, String tokenSecret) {
        public ServiceKeys keys() {
            return new ServiceKeys(Secret.parse(auditKey), Secret.parse(encryptionKey));
        }
    }

    /** The file {@code demo.json}, which is there while the demo is ready. */
    public record Ready(String url, String consoleUrl, String databaseUrl, Map<String, String> tokens) {}

    /** Takes the folder for this process until the result is closed, or the process dies. */
    public AutoCloseable claim() throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new IOException(path + " is not a folder.");
        }
        Files.createDirectories(
                path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        FolderLock lock = FolderLock.take(path);
        Files.deleteIfExists(readyFile());
        return () -> {
            try (lock) {
                Files.deleteIfExists(readyFile());
            }
        };
    }

    public Secrets secrets() throws IOException {
        if (!Files.exists(secretsFile())) {
            String password = HexFormat.of().formatHex(Secret.random().hmac(new byte[0]));
            var fresh = new Secrets(
                    password,
                    Secret.random().encoded(),
                    Secret.random().encoded(),
                    Secret.random().encoded());
            write(secretsFile(), JSON.writeValueAsString(fresh));
        }
        return JSON.readValue(secretsFile(), Secrets.class);
    }

    public void announce(Ready ready) throws IOException {
        write(readyFile(), JSON.writeValueAsString(ready));
    }

    public Ready ready() throws IOException {
        if (!Files.exists(readyFile())) {
            throw new IOException("No demo is running in " + path + ". Start one with `sluice demo`.");
        }
        return JSON.readValue(readyFile(), Ready.class);
    }

    public Secret auditKey() throws IOException {
        return secrets().keys().audit();
    }

    /** The file appears whole or not at all, with mode 600. */
    public static void write(Path file, String text) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".new");
        Files.deleteIfExists(partial);
        Files.createFile(partial, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.writeString(partial, text + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private Path secretsFile() {
        return path.resolve("secrets.json");
    }

    private Path readyFile() {
        return path.resolve("demo.json");
    }
}

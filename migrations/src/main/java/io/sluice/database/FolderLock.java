package io.sluice.database;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Keeps a folder to one process. The operating system lets go of it when that process dies, however it dies. */
public final class FolderLock implements java.io.Closeable {
    private final FileChannel file;

    private FolderLock(FileChannel file) {
        this.file = file;
    }

    public static FolderLock take(Path folder) throws IOException {
        FileChannel file =
                FileChannel.open(folder.resolve("owner.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        IOException inUse = new IOException(folder + " is in use by another running Sluice.");
        try {
            if (file.tryLock() != null) {
                return new FolderLock(file);
            }
        } catch (OverlappingFileLockException e) {
            inUse.initCause(e);
        }
        file.close();
        throw inUse;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

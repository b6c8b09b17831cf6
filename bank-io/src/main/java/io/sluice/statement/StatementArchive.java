package io.sluice.statement;

import io.sluice.decision.Rejection;
import io.sluice.table.BadFile;
import io.sluice.table.FileKind;
import io.sluice.table.TableFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** A zip of statements. Each is unpacked in turn to one private file, so no name in the archive ever becomes a path. */
final class StatementArchive {
    private static final int MAX_FILES = 10_000;

    /** Reads one unpacked file, and says whether it speaks for every currency. */
    interface Member {
        boolean read(Path file) throws IOException;
    }

    private StatementArchive() {}

    /** Returns whether all its files speak for every currency. One bad file refuses the archive. */
    static boolean read(Path file, Member reader) throws IOException {
        Path unpacked = Files.createTempFile("sluice-", ".member");
        try (ZipFile zip = FileKind.openArchive(file)) {
            boolean everyCurrency = true;
            for (ZipEntry member : members(zip)) {
                try {
                    unpack(zip, member, unpacked);
                    everyCurrency &= reader.read(unpacked);
                } catch (Rejection bad) {
                    throw new Rejection(
                            bad.code(), bad.field(), "In " + BadFile.quote(member.getName()) + ": " + bad.getMessage());
                }
            }
            return everyCurrency;
        } finally {
            Files.deleteIfExists(unpacked);
        }
    }

    /** Without what macOS and Windows add to a folder. */
    private static List<? extends ZipEntry> members(ZipFile zip) {
        if (zip.size() > MAX_FILES) {
            throw BadFile.tooLarge("The archive has more than 10,000 files. Split it.");
        }
        List<? extends ZipEntry> members = zip.stream()
                .filter(member -> !member.isDirectory()
                        && !member.getName().matches("(?:.*/)?(?:\\..*|Thumbs\\.db|desktop\\.ini)"))
                .sorted(Comparator.comparing(ZipEntry::getName))
                .toList();
        if (members.isEmpty()) {
            throw BadFile.because("The archive is empty.");
        }
        members.forEach(member -> TableFile.mustNotBeTooLarge(member.getSize()));
        TableFile.mustNotBeTooLarge(
                members.stream().mapToLong(ZipEntry::getSize).sum());
        return members;
    }

    /** The archive's directory can lie about a size. */
    private static void unpack(ZipFile zip, ZipEntry member, Path target) throws IOException {
        var checksum = new CRC32();
        boolean whole;
        try (InputStream bytes = new CheckedInputStream(zip.getInputStream(member), checksum);
                OutputStream out = Files.newOutputStream(target)) {
            whole = IOUtils.copyLarge(bytes, out, 0, member.getSize() + 1) == member.getSize();
        } catch (ZipException | EOFException e) {
            whole = false;
        }
        if (!whole || checksum.getValue() != member.getCrc()) {
            throw BadFile.because("The file is damaged.");
        }
    }
}

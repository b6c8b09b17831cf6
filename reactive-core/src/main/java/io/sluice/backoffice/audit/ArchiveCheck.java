package io.sluice.backoffice.audit;

import io.sluice.keys.Secret;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.Block;
import io.sluice.storage.archive.CarriedPostings;
import io.sluice.storage.archive.ProcedureRows;
import io.sluice.storage.sql.BulkSession;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** The archives follow each other up to the sealed edge, and each file is there and as it was sealed. */
public final class ArchiveCheck {
    private ArchiveCheck() {}

    /** A nightly check looks for every file, and reads the one whose turn it is. Any other reads them all. */
    static void run(Snapshot snapshot, Secret auditKey, Findings findings, Verifier.Meter meter) {
        List<Archive> archives = Archive.all(snapshot.session());
        Checkpoint lastNight = snapshot.slice() == null ? null : snapshot.lastCheckpoint();
        IntPredicate toRead = number -> lastNight == null
                || number == TradingDay.dateAt(lastNight.madeAt()).toEpochDay() % archives.size() + 1;
        long end = walk(snapshot.session(), auditKey, archives, toRead, findings, meter);
        snapshot.each(
                "SELECT DISTINCT archive FROM archive_block WHERE archive NOT IN (SELECT number FROM archive)",
                cells -> findings.add(
                        "archive_block has rows of archive %d, which does not exist".formatted(cells.int4())));
        long edge = snapshot.edge() == null ? 0 : snapshot.edge().highest(Part.BATCHES);
        if (edge != end) {
            findings.add("History is sealed as archived up to batch %d, and the archives end at batch %d"
                    .formatted(edge, end));
        }
    }

    /** Reads one file from the disk, and holds it against its seals and against what the database has of its period. */
    public static List<String> ofFile(
            BulkSession snapshot, Secret auditKey, Archive archive, long afterBatch, Verifier.Meter meter) {
        List<String> findings = new ArrayList<>();
        Path folder = folder(snapshot);
        long read = 0;
        long procedures = 0;
        try {
            for (Block block : Block.of(snapshot, archive)) {
                List<ProcedureRows> copies = block.open(folder, auditKey);
                compareWithLive(snapshot, archive, copies, findings);
                read += block.length();
                procedures += copies.size();
                meter.at("Archive " + archive.number(), read, archive.bytes());
            }
            if (read != archive.bytes() || procedures != archive.procedures()) {
                findings.add("Archive %s has %d Procedures, and its blocks in archive_block have %d"
                        .formatted(archive.name(), archive.procedures(), procedures));
            }
        } catch (Block.Unreadable fault) {
            findings.add(String.valueOf(fault.getMessage()));
        }
        if (!CarriedPostings.digest(snapshot, afterBatch, archive.batchId()).equals(archive.carried())) {
            findings.add("Archive %s: a posting that gives a balance at its end was changed, added or removed"
                    .formatted(archive.name()));
        }
        return findings;
    }

    /** Returns the last archived batch. */
    private static long walk(
            BulkSession snapshot,
            Secret auditKey,
            List<Archive> archives,
            IntPredicate toRead,
            Findings findings,
            Verifier.Meter meter) {
        int number = 0;
        long afterBatch = 0;
        for (Archive archive : archives) {
            File file = Archive.file(folder(snapshot), archive.name()).toFile();
            if (archive.number() != number + 1) {
                findings.add("The archive before %s is missing from the table archive".formatted(archive.name()));
            } else if (!archive.sealFits(snapshot, auditKey)) {
                findings.add("Archive %s was changed or added: its seal does not match".formatted(archive.name()));
            } else if (!file.isFile()) {
                findings.add("Archive %s: the file %s is missing".formatted(archive.name(), file));
            } else if (file.length() != archive.bytes()) {
                findings.add("Archive %s: the file %s has %d bytes, and was sealed with %d"
                        .formatted(archive.name(), file, file.length(), archive.bytes()));
            } else if (toRead.test(archive.number())) {
                ofFile(snapshot, auditKey, archive, afterBatch, meter).forEach(findings::add);
            }
            number = archive.number();
            afterBatch = archive.batchId();
        }
        return afterBatch;
    }

    /** The chain no longer vouches for Flows of archived time, so the file says how many each Procedure had. */
    private static void compareWithLive(
            BulkSession snapshot, Archive archive, List<ProcedureRows> copies, List<String> findings) {
        Map<Long, Integer> live = new HashMap<>();
        snapshot.each(
                "SELECT id, version FROM procedure WHERE id = ANY(?)",
                cells -> live.put(cells.int8(), cells.int4()),
                (Object) copies.stream().mapToLong(ProcedureRows::id).toArray());
        for (ProcedureRows copy : copies) {
            Integer version = live.get(copy.id());
            long filed = ProcedureRows.number(copy.procedure(), "version");
            if (version == null && archive.broughtBack()) {
                findings.add("Procedure %d is missing, though archive %s has been brought back"
                        .formatted(copy.id(), archive.name()));
                return;
            }
            if (version != null && version < filed) {
                findings.add("Procedure %d has %d Flows, and had %d when archive %s was made"
                        .formatted(copy.id(), version, filed, archive.name()));
            }
        }
    }

    private static Path folder(BulkSession snapshot) {
        return Archive.folder(snapshot).orElse(Path.of(""));
    }
}

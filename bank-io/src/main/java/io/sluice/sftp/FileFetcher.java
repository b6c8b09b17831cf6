package io.sluice.sftp;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.backoffice.statements.StatementPreview;
import io.sluice.bank.BankAnswer;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.pain002.Pain002;
import io.sluice.pain002.StatusReports;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.ReportFinding;
import io.sluice.rules.cash.paymentfile.FileTrouble;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.sftp.BankFolders.Entry;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.FetchedFileTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.sshd.sftp.common.SftpConstants;
import org.apache.sshd.sftp.common.SftpException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes one bank's status reports, intraday reports and statements from its folder, each once. It blocks. */
final class FileFetcher {
    private static final Logger LOG = LoggerFactory.getLogger(FileFetcher.class);

    private final Reconciler reconciler;
    private final Duration quiet;
    private final String channel;

    /** When this node first saw each file as it now is, by {@link System#nanoTime}. */
    private final Map<Entry, Long> firstSeen = new ConcurrentHashMap<>();

    /** These are tried again when they change, or after a restart, which is what a change of settings takes. */
    private final Set<Entry> unusable = ConcurrentHashMap.newKeySet();

    private volatile List<String> lastListed = List.of();

    FileFetcher(Reconciler reconciler, Duration quiet) {
        this.reconciler = reconciler;
        this.quiet = quiet;
        this.channel = reconciler.channel().name();
    }

    /** The keys of what the folder held in this node's last round. */
    List<String> lastListed() {
        return lastListed;
    }

    /**
     * Returns whether a file is waiting to have stayed the same for long enough.
     *
     * @param takenBefore keys that the database has just shown to be taken
     */
    boolean run(BankFolders bank, Set<String> takenBefore) throws IOException {
        List<Entry> listed = bank.list();
        long now = System.nanoTime();
        List<String> keys = listed.stream().map(Entry::key).toList();
        lastListed = keys;
        Set<String> taken = takenBefore.containsAll(keys)
                ? takenBefore
                : Set.copyOf(requireNonNull(
                        FetchedFileTable.known(reconciler.database().readers(), channel, keys)
                                .block()));
        unusable.retainAll(Set.copyOf(listed));
        List<Entry> fresh = listed.stream()
                .filter(entry -> !taken.contains(entry.key()) && !unusable.contains(entry))
                .toList();
        firstSeen.keySet().retainAll(Set.copyOf(fresh));
        fresh.forEach(entry -> firstSeen.putIfAbsent(entry, now));
        List<Entry> whole = fresh.stream()
                .filter(entry -> now - firstSeen.getOrDefault(entry, now) >= quiet.toNanos())
                .toList();
        for (Entry entry : whole) {
            take(bank, entry);
        }
        return whole.size() < fresh.size();
    }

    private void take(BankFolders bank, Entry entry) throws IOException {
        Path file = Files.createTempFile("sluice-", ".fetched");
        try {
            if (bank.fetch(entry, file)) {
                // Taking a file is safe to repeat, so it is recorded afterwards.
                String digest = Pain002.digest(file);
                Statements database = reconciler.database().background();
                if (!Boolean.TRUE.equals(
                        FetchedFileTable.hasContent(database, channel, digest).block())) {
                    apply(entry, file);
                }
                reconciler
                        .engine()
                        .submit(new CloseCase(caseId(entry), "It has been read now."))
                        .block();
                FetchedFileTable.add(
                                database,
                                channel,
                                entry.key(),
                                digest,
                                reconciler.clock().instant())
                        .block();
            }
        } catch (SftpException refused) {
            if (refused.getStatus() != SftpConstants.SSH_FX_PERMISSION_DENIED) {
                throw refused;
            }
            setAside(entry, "The server does not let Sluice read it.");
        } catch (Rejection refused) {
            if (refused.code() == Rejection.Code.UNAVAILABLE) {
                throw refused;
            }
            setAside(entry, String.valueOf(refused.getMessage()));
        } finally {
            Files.deleteIfExists(file);
        }
    }

    private void apply(Entry entry, Path file) throws IOException {
        if (Pain002.is(file)) {
            new StatusReports(reconciler.engine(), reconciler.database())
                    .take(channel, Pain002.read(file), Actor.SYSTEM)
                    .block();
            return;
        }
        List<StatementPart> parts =
                StatementPreview.of(reconciler.reader(), file).parts();
        List<LocalDate> days = parts.stream()
                .flatMap(part -> Stream.of(part.firstDay(), part.lastDay()))
                .filter(Objects::nonNull)
                .toList();
        if (days.isEmpty()) {
            return;
        }
        Instant now = reconciler.clock().instant();
        LocalDate last = Collections.min(List.of(Collections.max(days), TradingDay.dateAt(now)));
        // A table does not say when it was made, and must not speak for the rest of its day because it is fetched late.
        Instant written = entry.modified().isAfter(now) || entry.modified().isBefore(TradingDay.beginningOf(last))
                ? null
                : entry.modified();
        reconciler
                .reconcile(
                        file,
                        new Reconciliation.Request(
                                channel,
                                Collections.min(List.of(Collections.min(days), last)),
                                last,
                                ChannelConfig.SFTP,
                                written,
                                true,
                                entry.name()),
                        id -> {})
                .block();
    }

    private void setAside(Entry entry, String why) {
        String name = Digits.masked(Objects.toString(BankAnswer.storable(entry.name(), 200), ""));
        LOG.warn("A file from {} was not used, and has a case", channel);
        reconciler
                .engine()
                .submit(new ReportFinding(
                        caseId(entry),
                        new Case.Finding(
                                CaseKind.BANK_FILE,
                                CaseKind.BANK_FILE.priority(),
                                FileTrouble.BANK_FILE_UNUSED.with(channel, name, why),
                                null,
                                null,
                                channel)))
                .block();
        unusable.add(entry);
    }

    private CaseId caseId(Entry entry) {
        return CaseId.of(CaseKind.BANK_FILE, channel + ":" + entry.key());
    }
}

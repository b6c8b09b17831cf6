package io.sluice.sftp;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.bank.BankAnswer;
import io.sluice.decision.Rejection;
import io.sluice.pain001.FileMaker;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.cash.paymentfile.FileTrouble;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.FileWork;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Does the operator's part on one {@code sftp} channel, a round at a time. */
public final class FileExchange {
    private static final Logger LOG = LoggerFactory.getLogger(FileExchange.class);

    /**
     * When the next round is due, on the business clock.
     *
     * @param failingSince null if this one went well
     */
    public record Round(Instant next, @Nullable Instant failingSince) {}

    private final Reconciler reconciler;
    private final CurrentSettings currentSettings;
    private final SftpSettings settings;
    private final FileSender sender;
    private final FileFetcher fetcher;

    /** It blocks. Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public FileExchange(Reconciler reconciler, CurrentSettings currentSettings) {
        this.reconciler = reconciler;
        this.currentSettings = currentSettings;
        settings = SftpSettings.of(reconciler.channel());
        sender = new FileSender(
                new FileMaker(reconciler.engine(), reconciler.database(), reconciler.vault(), reconciler.channel()),
                currentSettings,
                settings.version());
        fetcher = new FileFetcher(reconciler, settings.quiet());
    }

    /** The case that a channel has while its rounds keep failing. */
    public static CaseId troubleOf(String channel) {
        return CaseId.of(CaseKind.NOT_SENT, "files:" + channel);
    }

    public String channel() {
        return reconciler.channel().name();
    }

    /** It blocks. */
    public Round round(@Nullable Instant failingSince) {
        Instant began = reconciler.clock().instant();
        try {
            return new Round(began.plus(exchange()), null);
        } catch (IOException | RuntimeException failure) {
            if (Thread.currentThread().isInterrupted()) {
                // This node is stopping, or has lost the lease. That is no trouble of the bank's.
                return new Round(began, failingSince);
            }
            Instant since = failingSince == null || failingSince.isAfter(began) ? began : failingSince;
            String why = describe(failure);
            if (failingSince == null) {
                LOG.warn("Exchanging files with {} failed, and will be tried again: {}", channel(), why);
            }
            if (failure instanceof BankFolders.WrongHostKey
                    || !began.isBefore(
                            since.plus(requireNonNull(currentSettings.read().block())
                                    .timings()
                                    .unsentCase()))) {
                reconciler
                        .engine()
                        .submit(new OpenCase(
                                troubleOf(channel()),
                                new Case.Finding(
                                        CaseKind.NOT_SENT,
                                        CaseKind.NOT_SENT.priority(),
                                        FileTrouble.EXCHANGE_FAILING.with(channel(), Times.format(since), why),
                                        null,
                                        null,
                                        channel())))
                        .block();
            }
            return new Round(began.plus(settings.interval()), since);
        }
    }

    private Duration exchange() throws IOException {
        boolean moreToSend;
        boolean moreToFetch;
        FileWork work;
        try (var bank = new BankFolders(settings)) {
            work = requireNonNull(FileWork.read(
                            reconciler.database().readers(), channel(), fetcher.lastListed(), troubleOf(channel()))
                    .block());
            try {
                moreToSend = work.toSend() && sender.run(bank);
            } catch (IOException | RuntimeException unsent) {
                // A file that cannot be sent must not keep the bank's answers to the others away.
                try {
                    fetcher.run(bank, work.taken());
                } catch (IOException | RuntimeException unfetched) {
                    unsent.addSuppressed(unfetched);
                }
                throw unsent;
            }
            moreToFetch = fetcher.run(bank, work.taken());
        }
        if (work.caseOpen()) {
            reconciler
                    .engine()
                    .submit(new CloseCase(troubleOf(channel()), "Files are being exchanged again."))
                    .block();
        }
        return moreToSend
                ? Duration.ZERO
                : moreToFetch ? Collections.min(List.of(settings.quiet(), settings.interval())) : settings.interval();
    }

    /** A server's words may quote a path, and a path an account's number. */
    private static String describe(Exception failure) {
        boolean worded = failure instanceof IOException
                || failure instanceof UncheckedIOException
                || failure instanceof Rejection;
        return Digits.masked(Objects.toString(
                BankAnswer.storable(worded ? failure.getMessage() : null, 300),
                failure.getClass().getSimpleName()));
    }
}

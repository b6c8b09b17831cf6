package io.sluice.sftp;

import static java.util.Objects.requireNonNull;

import io.sluice.pain001.FileMaker;
import io.sluice.pain001.Pain001;
import io.sluice.rules.cash.paymentfile.FileProgress;
import io.sluice.rules.cash.paymentfile.FileUpload;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.PaymentFileTable;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import reactor.core.publisher.Mono;

/** Files what is ready on one channel, and uploads each file once. It blocks. */
record FileSender(FileMaker maker, CurrentSettings currentSettings, Pain001.Version version) {
    /** After this many, the bank's answers get their turn. */
    private static final int FILES_AT_ONCE = 10;

    /** Returns whether more is waiting. Nothing new is filed while a file cannot be sent, so that it can still be stopped. */
    boolean run(BankFolders bank) throws IOException {
        String channel = maker.channel().name();
        for (FileProgress progress :
                await(PaymentFileTable.unsent(maker.database().readers(), channel))) {
            PaymentFile file = await(PaymentFileTable.find(maker.database().readers(), List.of(progress.file())))
                    .get(0);
            if (progress.stage() != FileProgress.Stage.RENAMING) {
                upload(bank, file);
            } else if (bank.has(temporaryName(file, progress.attempt()))) {
                release(bank, file, progress.attempt());
            } else {
                // Banks take files away, so that the file is not there under its own name either proves nothing.
                submit(new FileUpload.End(file, progress.attempt(), false));
            }
        }
        long after = 0;
        for (int files = 0; files < FILES_AT_ONCE; ) {
            List<Procedure> waiting = await(maker.waiting(after));
            if (waiting.isEmpty()
                    || await(currentSettings.read()).pausedChannels().contains(channel)) {
                return false;
            }
            Created<PaymentFile> made = maker.make(
                            new Caller(
                                    FileUpload.OPERATOR, null, UUID.randomUUID().toString()),
                            waiting,
                            "By SFTP.")
                    .block();
            if (made != null) {
                upload(bank, made.value());
                files++;
            }
            if (waiting.size() < FileMaker.MAX_PAYMENTS) {
                return false;
            }
            after = waiting.get(waiting.size() - 1).id().value();
        }
        return true;
    }

    private void upload(BankFolders bank, PaymentFile file) throws IOException {
        FileUpload.Attempt attempt = submit(new FileUpload.Begin(file)).orElse(null);
        if (attempt != null) {
            if (attempt.number() > 1) {
                bank.remove(temporaryName(file, attempt.number() - 1));
            }
            bank.write(
                    temporaryName(file, attempt.number()),
                    Pain001.write(file, attempt.withheld(), version, attempt.payees(), maker.vault()));
            release(bank, file, attempt.number());
        }
    }

    private void release(BankFolders bank, PaymentFile file, int attempt) throws IOException {
        String temporary = temporaryName(file, attempt);
        if (submit(new FileUpload.Rename(file, attempt))) {
            bank.release(temporary, file.messageId());
            submit(new FileUpload.End(file, attempt, false));
        } else {
            submit(new FileUpload.End(file, attempt, bank.remove(temporary)));
        }
    }

    private static String temporaryName(PaymentFile file, int attempt) {
        return file.messageId() + "-" + attempt + ".tmp";
    }

    private <R> R submit(Command<R> command) {
        return await(maker.engine().submit(command));
    }

    private static <T> T await(Mono<T> answer) {
        return requireNonNull(answer.block());
    }
}

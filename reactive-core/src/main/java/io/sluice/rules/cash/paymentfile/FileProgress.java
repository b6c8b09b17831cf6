package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNullElse;

import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a payment file has come on its way to the bank. One that a person carries has none until the bank speaks of it.
 *
 * @param attempt counts the uploads that were begun, and names each one's temporary file
 * @param withheld payments that were stopped before the file was sent, and are not in what the bank has
 * @param dueAt when it was made, for as long as Sluice has yet to send it
 */
public record FileProgress(
        PaymentFile.Id file,
        int revision,
        String channel,
        Stage stage,
        int attempt,
        List<ProcedureId> withheld,
        @Nullable Instant dueAt)
        implements Document {
    /** In order. */
    public enum Stage {
        /** Certainly unsent. It may be being written under a temporary name. */
        MADE,
        /** The temporary file is whole, and may have been renamed. */
        RENAMING,
        /** It is never uploaded again. */
        SENT,
        /** The bank has reported on it. */
        ACKNOWLEDGED,
        /** Every payment was withheld. */
        ABANDONED
    }

    public static Document.Id<FileProgress> key(PaymentFile.Id file) {
        return new Document.Id<>(FileProgress.class, file.toString());
    }

    public static FileProgress unsaved(PaymentFile file) {
        return new FileProgress(file.id(), 0, file.channel(), Stage.MADE, 0, List.of(), null);
    }

    static FileProgress of(Decision decision, PaymentFile file) {
        return requireNonNullElse(decision.find(key(file.id())), unsaved(file));
    }

    static void queue(Decision decision, PaymentFile file) {
        decision.put(
                key(file.id()),
                new FileProgress(file.id(), 1, file.channel(), Stage.MADE, 0, List.of(), file.createdAt()));
    }

    @Override
    public Document.Id<FileProgress> key() {
        return key(file);
    }

    /** Whether it is Sluice's to upload, and certainly has not been. */
    boolean unsent() {
        return stage == Stage.ABANDONED || (stage == Stage.MADE && dueAt != null);
    }

    FileProgress nextAttempt(Decision decision, List<ProcedureId> without) {
        var next = new FileProgress(file, revision + 1, channel, Stage.MADE, attempt + 1, without, dueAt);
        decision.put(key(), next);
        return next;
    }

    void moveTo(Decision decision, Stage next) {
        if (next != stage) {
            decision.put(
                    key(),
                    new FileProgress(
                            file,
                            revision + 1,
                            channel,
                            next,
                            attempt,
                            withheld,
                            next == Stage.MADE || next == Stage.RENAMING ? dueAt : null));
        }
    }
}

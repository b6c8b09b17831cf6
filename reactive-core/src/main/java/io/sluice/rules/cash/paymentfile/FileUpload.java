package io.sluice.rules.cash.paymentfile;

import io.sluice.rules.cash.paymentfile.FileProgress.Stage;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The steps in which Sluice sends a file by itself. Renaming the temporary file is the one moment at which it is sent, and
 * only the node whose attempt is the recorded one may do that, so one that has been overtaken sends nothing.
 */
public final class FileUpload {
    /** Who makes and owns such files. Starting a transfer on such a channel takes a supervisor. */
    public static final Actor OPERATOR = Actor.of(Actor.SYSTEM.name(), Role.SUPERVISOR);

    private FileUpload() {}

    /** What to write, and under which attempt. */
    public record Attempt(int number, List<ProcedureId> withheld, Map<BankAccountId, BankAccount> payees) {}

    /** Records an attempt. Empty if the file is not to be written, now or ever. */
    public record Begin(PaymentFile file) implements Command<Optional<Attempt>> {
        @Override
        public List<Key<?>> needs() {
            return FileStanding.facts(file);
        }

        @Override
        public Optional<Attempt> decide(Decision decision) {
            FileStanding standing = FileStanding.of(decision, file);
            FileProgress progress = standing.progress();
            if (progress.stage() != Stage.MADE || paused(decision, file)) {
                return Optional.empty();
            }
            if (mayHaveBeenSent(standing)) {
                progress.moveTo(decision, Stage.SENT);
                decision.add(file.entry("assumed_sent", Actor.SYSTEM, decision.now()));
                return Optional.empty();
            }
            List<ProcedureId> withheld = stopped(decision, standing);
            FileProgress begun = progress.nextAttempt(decision, withheld);
            if (withheld.size() == file.payments().size()) {
                begun.moveTo(decision, Stage.ABANDONED);
                noteWithheld(decision, file, withheld);
                return Optional.empty();
            }
            return Optional.of(new Attempt(begun.attempt(), withheld, standing.payees(decision, withheld)));
        }
    }

    /** Asks to rename an attempt's temporary file, for the first time or again. If the answer is no, that file must be removed. */
    public record Rename(PaymentFile file, int attempt) implements Command<Boolean> {
        @Override
        public List<Key<?>> needs() {
            return FileStanding.facts(file);
        }

        @Override
        public Boolean decide(Decision decision) {
            FileStanding standing = FileStanding.of(decision, file);
            FileProgress progress = standing.progress();
            boolean may = progress.dueAt() != null
                    && progress.attempt() == attempt
                    && !paused(decision, file)
                    && !mayHaveBeenSent(standing)
                    && progress.withheld().containsAll(stopped(decision, standing));
            if (may) {
                progress.moveTo(decision, Stage.RENAMING);
            }
            return may;
        }
    }

    /**
     * Records what became of a temporary file that was to be renamed.
     *
     * @param removed Sluice has removed it, which proves that it was not renamed. If it is merely gone, it was.
     */
    public record End(PaymentFile file, int attempt, boolean removed) implements Command.Internal<Boolean> {
        @Override
        public List<Key<?>> needs() {
            return List.of(FileProgress.key(file.id()));
        }

        @Override
        public Boolean decide(Decision decision) {
            FileProgress progress = FileProgress.of(decision, file);
            if (progress.stage() != Stage.RENAMING || progress.attempt() != attempt) {
                return false;
            }
            if (removed) {
                // A new number, so that nobody can still ask to rename the old file.
                progress.nextAttempt(decision, List.of());
            } else {
                progress.moveTo(decision, Stage.SENT);
                decision.add(file.entry("sent", Actor.SYSTEM, decision.now()));
                noteWithheld(decision, file, progress.withheld());
            }
            return true;
        }
    }

    private static boolean paused(Decision decision, PaymentFile file) {
        Settings settings = Settings.of(decision);
        return settings.pausedChannels().contains(file.channel())
                || settings.lostTimes().stream()
                        .anyMatch(lost -> lost.open() && lost.channel().equals(file.channel()));
    }

    /** A restore may have lost the record of its upload. It puts each payment in doubt, and the bank may know them. */
    private static boolean mayHaveBeenSent(FileStanding standing) {
        return standing.withdrawals().stream()
                .map(withdrawal -> BankProgress.of(withdrawal).bank)
                .anyMatch(leg ->
                        leg.conflictSince(standing.file().createdAt()) || leg.finalWord() != null || leg.shownPaid());
    }

    /** Those that people have settled or are about to, and those that the last check has turned against. */
    private static List<ProcedureId> stopped(Decision decision, FileStanding standing) {
        List<ProcedureId> stopped = new ArrayList<>();
        decision.each(standing.withdrawals(), withdrawal -> {
            if (withdrawal.state() != State.TRANSFER_MANUAL
                    || withdrawal.reviewId() != null
                    || OutgoingProgress.of(withdrawal).giveBackReview != null
                    || Readiness.failsLastCheck(Draft.of(decision, withdrawal))) {
                stopped.add(withdrawal.id());
            }
        });
        return stopped;
    }

    private static void noteWithheld(Decision decision, PaymentFile file, List<ProcedureId> withheld) {
        if (!withheld.isEmpty()) {
            decision.add(file.entry(
                    "withheld",
                    Actor.SYSTEM,
                    withheld.stream().map(ProcedureId::toString).collect(Collectors.joining(", ")),
                    decision.now()));
        }
    }
}

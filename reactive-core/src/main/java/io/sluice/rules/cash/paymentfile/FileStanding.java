package io.sluice.rules.cash.paymentfile;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A payment file with what has become of it.
 *
 * @param withdrawals in the order of its payments
 */
public record FileStanding(PaymentFile file, FileProgress progress, List<Procedure> withdrawals) {
    /** Of a file as a whole. */
    public enum FileState {
        /** Nothing shows that the bank has it. */
        CREATED,
        AT_BANK,
        PAID,
        PARTLY_PAID,
        REJECTED
    }

    /** Of one payment. */
    public enum PaymentState {
        PENDING,
        PAID,
        REJECTED,
        RETURNED
    }

    static FileStanding of(Decision decision, PaymentFile file) {
        decision.need(facts(file));
        if (!file.alterations(decision::find).isEmpty()) {
            throw Rejection.illegal(
                    "This file was altered in the database, so it is not given out. Run `sluice verify`.");
        }
        return new FileStanding(
                file,
                FileProgress.of(decision, file),
                file.payments().stream()
                        .map(payment -> decision.get(payment.procedureId()))
                        .toList());
    }

    static List<Key<?>> facts(PaymentFile file) {
        return Stream.<Key<?>>concat(
                        Stream.of(FileProgress.key(file.id())),
                        file.payments().stream().map(PaymentFile.Payment::procedureId))
                .toList();
    }

    public static PaymentState stateOf(Procedure withdrawal) {
        return switch (withdrawal.decided()) {
            case TRANSFER_MANUAL -> PaymentState.PENDING;
            case TRANSFER_DONE, WAITING_TRADE -> PaymentState.PAID;
            case TRANSFER_REVERSED -> PaymentState.RETURNED;
            default -> PaymentState.REJECTED;
        };
    }

    public FileState state() {
        if (count(PaymentState.PENDING) > 0) {
            return atBank() ? FileState.AT_BANK : FileState.CREATED;
        }
        long rejected = count(PaymentState.REJECTED);
        return rejected == 0
                ? FileState.PAID
                : rejected == withdrawals.size() ? FileState.REJECTED : FileState.PARTLY_PAID;
    }

    /** Why nobody may take it to the bank now, or null if they may. */
    public @Nullable String whyNotToUpload() {
        for (Procedure withdrawal : withdrawals) {
            if (stateOf(withdrawal) == PaymentState.REJECTED || stateOf(withdrawal) == PaymentState.RETURNED) {
                return "Procedure %s in this file has been given back to the customer, so the file must not go to the bank."
                        .formatted(withdrawal.id());
            }
        }
        if (progress.attempt() > 0 || progress.dueAt() != null) {
            return "Sluice uploads this file itself, so nobody else may.";
        }
        return atBank() ? "The bank has this file, so it must not be uploaded again." : null;
    }

    /** The bank accounts that it pays. */
    Map<BankAccountId, BankAccount> payees(Decision decision, List<ProcedureId> withheld) {
        Map<BankAccountId, BankAccount> payees = new HashMap<>();
        for (PaymentFile.Payment payment : file.payments()) {
            if (!withheld.contains(payment.procedureId())) {
                payees.put(
                        payment.payee(),
                        Payees.of(decision, payment.procedureId()).mustBeUnaltered());
            }
        }
        return payees;
    }

    private boolean atBank() {
        return progress.stage() == FileProgress.Stage.SENT
                || progress.stage() == FileProgress.Stage.ACKNOWLEDGED
                || count(PaymentState.PAID) > 0
                || withdrawals.stream()
                        .map(one -> BankProgress.of(one).bank)
                        .anyMatch(leg -> leg.answered() || leg.shownPaid());
    }

    private long count(PaymentState state) {
        return withdrawals.stream().filter(one -> stateOf(one) == state).count();
    }
}

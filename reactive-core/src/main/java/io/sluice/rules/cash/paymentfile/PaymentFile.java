package io.sluice.rules.cash.paymentfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The withdrawals that one operator pays with one file. It never changes, so every download gives the same bytes.
 *
 * @param payers by currency code: the firm's account that pays
 */
public record PaymentFile(
        Id id, String channel, String operator, Instant createdAt, Map<String, Payer> payers, List<Payment> payments) {

    /** A file's id comes from its request's idempotency key, so a repeat finds the first. */
    public record Id(UUID value) implements Key<PaymentFile> {
        public static Id of(Caller caller) {
            return new Id(UUID.nameUUIDFromBytes(caller.key().toString().getBytes(UTF_8)));
        }

        /** The id that Sluice 0.1.0 gave a file whose key came in quotes. */
        public static Id asOnceStored(Caller caller) {
            return of(new Caller(caller.actor(), null, RepeatedRequests.asOnceStored(caller.idempotencyKey())));
        }

        @Override
        public String toString() {
            return value.toString();
        }
    }

    /**
     * The firm's own account.
     *
     * @param bank its BIC or clearing code
     */
    public record Payer(String name, SealedNumber number, String bank) {}

    AuditEntry entry(String action, Actor actor, Instant now) {
        return new AuditEntry(AuditEntry.Topic.PAYMENT_FILE, id.toString(), action, actor.name(), null, now, terms());
    }

    /**
     * In words, each payment that is not what its withdrawal says. The file's own row has no seal, and their vouchers do.
     *
     * @param withdrawals gives null if there is no such Procedure
     */
    public List<String> alterations(Function<ProcedureId, @Nullable Procedure> withdrawals) {
        Set<ProcedureId> seen = new HashSet<>();
        return payments.stream()
                .filter(payment ->
                        !seen.add(payment.procedureId()) || !agrees(payment, withdrawals.apply(payment.procedureId())))
                .map(payment -> "its payment of %s to bank account %s is not what Procedure %s put into it"
                        .formatted(payment.amount(), payment.payee(), payment.procedureId()))
                .toList();
    }

    private boolean agrees(Payment payment, @Nullable Procedure withdrawal) {
        return withdrawal != null
                && withdrawal.progress() instanceof WithdrawalProgress progress
                && id.value().equals(progress.paymentFile)
                && payment.payee().equals(withdrawal.terms().bankAccountId())
                && payment.amount().equals(withdrawal.terms().amount())
                && payment.reference().equals(withdrawal.voucher().bankRef());
    }

    /** What each line of its history says of it. {@code verify} holds its row to them. */
    public Map<String, Object> terms() {
        return Map.of(
                "channel",
                channel,
                "procedure_ids",
                payments.stream()
                        .map(payment -> payment.procedureId().toString())
                        .toList());
    }

    /** One withdrawal, as it stood when it went into the file. */
    public record Payment(
            ProcedureId procedureId, String reference, Money amount, BankAccountId payee, LocalDate date) {}
}

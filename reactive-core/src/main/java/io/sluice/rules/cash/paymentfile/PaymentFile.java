package io.sluice.rules.cash.paymentfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.Filing;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The withdrawals that one operator pays with one file. It never changes, so every download gives the same bytes.
 *
 * @param payers by currency code: the firm's account that pays
 * @param format null for a file of Sluice 0.1.0, which is still written as it was then
 * @param leftOut the withdrawals that were waiting and did not go in
 */
public record PaymentFile(
        Id id,
        String channel,
        String operator,
        Instant createdAt,
        Map<String, Payer> payers,
        List<Payment> payments,
        Filing.@Nullable Format format,
        List<LeftOut> leftOut) {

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
    public record Payer(
            String name,
            SealedNumber number,
            String bank,
            @Nullable Address address) {}

    /** A withdrawal that a file does not hold, and why. */
    public record LeftOut(ProcedureId procedureId, Why why) {}

    /** What keeps a waiting withdrawal out of a file. */
    public enum Why {
        /** A request about it waits for approval. */
        AWAITS_APPROVAL,
        /** The bank may have paid it. */
        MAY_BE_PAID,
        NEEDS_REVIEW,
        /** Its account is suspended, or someone in it is on the blacklist. */
        FAILED_LAST_CHECK,
        PAYEE_INCOMPLETE
    }

    /** The payments that one account makes on one day. A bank may answer for them, and book them, as one. */
    public record Block(String reference, List<Payment> payments) {}

    /** What the bank knows it by. */
    public String messageId() {
        return format == null ? id.toString().replace("-", "") : FileReferences.of(id);
    }

    /** Each keeps its reference, whatever is withheld. */
    public List<Block> blocks(List<ProcedureId> withheld) {
        return blocks().stream()
                .map(block -> new Block(
                        block.reference(),
                        block.payments().stream()
                                .filter(payment -> !withheld.contains(payment.procedureId()))
                                .toList()))
                .filter(block -> !block.payments().isEmpty())
                .toList();
    }

    public List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        for (List<Payment> alike : payments.stream()
                .collect(Collectors.groupingBy(
                        payment -> payment.date() + " " + payment.amount().ccy(), TreeMap::new, Collectors.toList()))
                .values()) {
            int number = blocks.size() + 1;
            blocks.add(new Block(
                    format == null ? messageId().substring(0, 28) + "-" + number : FileReferences.ofBlock(id, number),
                    alike));
        }
        return blocks;
    }

    AuditEntry entry(String action, Actor actor, Instant now) {
        return entry(action, actor, null, now);
    }

    AuditEntry entry(String action, Actor actor, @Nullable String remark, Instant now) {
        return new AuditEntry(AuditEntry.Topic.PAYMENT_FILE, id.toString(), action, actor.name(), remark, now, terms());
    }

    /**
     * In words, each payment that is not what its withdrawal says. The file's own row has no seal, and their vouchers do.
     *
     * @param withdrawals gives null if there is no such Procedure
     */
    public List<String> alterations(Function<ProcedureId, @Nullable Procedure> withdrawals) {
        return alterations(withdrawals, id -> false);
    }

    /** The same, leaving out the payments whose withdrawals have been archived. */
    public List<String> alterations(
            Function<ProcedureId, @Nullable Procedure> withdrawals, Predicate<ProcedureId> archived) {
        Set<ProcedureId> seen = new HashSet<>();
        return payments.stream()
                .filter(payment -> !archived.test(payment.procedureId()))
                .filter(payment ->
                        !seen.add(payment.procedureId()) || !agrees(payment, withdrawals.apply(payment.procedureId())))
                .map(payment -> "its payment of %s to bank account %s is not what Procedure %s put into it"
                        .formatted(payment.amount(), payment.payee(), payment.procedureId()))
                .toList();
    }

    private boolean agrees(Payment payment, @Nullable Procedure withdrawal) {
        return withdrawal != null
                && withdrawal.progress() instanceof OutgoingProgress progress
                && id.value().equals(progress.paymentFile)
                && payment.payee().equals(Payees.idOf(withdrawal))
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

    /**
     * One withdrawal, as it stood when it went into the file.
     *
     * @param date on which the bank is asked to pay
     * @param addressed its payee had an address then
     */
    public record Payment(
            ProcedureId procedureId,
            String reference,
            Money amount,
            BankAccountId payee,
            LocalDate date,
            boolean addressed) {}
}

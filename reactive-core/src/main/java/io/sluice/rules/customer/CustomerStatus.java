package io.sluice.rules.customer;

import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.OutsideFunds;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is true to tell a customer of one Procedure. Its state gives the words, unless the bank's evidence or something in
 * its way has made them doubtful. A promise of a date holds only until that date is over.
 *
 * @param overdue takes its place from {@code overdueFrom}; both are null if it promises no date
 */
public record CustomerStatus(
        Message message,
        @Nullable Message overdue,
        @Nullable Instant overdueFrom) {
    /** These stop a payment until a person has acted. The customer is not told which it is. */
    private static final Set<Attention> HOLDING_IT_UP =
            EnumSet.of(Attention.ACCOUNT_SUSPENDED, Attention.PAYEE_INCOMPLETE, Attention.PAYEE_RETIRED);

    public static CustomerStatus of(Procedure procedure) {
        CustomerMessage doubt = doubt(procedure);
        CustomerMessage instead = doubt != null ? doubt : OutsideFunds.awaited(procedure);
        Message message =
                instead != null ? instead.with() : procedure.terms().lifecycle().whereabouts(procedure);
        // Each message that promises a date has it as its argument.
        CustomerMessage late = message.arguments().isEmpty() ? null : whenLate(CustomerMessage.of(message));
        if (late == null) {
            return new CustomerStatus(message, null, null);
        }
        LocalDate due = LocalDate.parse(message.arguments().get(0));
        Voucher.Holder holder = procedure.voucher().holder();
        Market market = holder == null ? Market.HK : holder.market();
        boolean missedCutOff =
                procedure.progress().flags.contains(Attention.STUCK) && due.equals(procedure.transactionDate());
        return new CustomerStatus(
                message,
                late.with(due),
                missedCutOff
                        ? Instant.MIN
                        : due.plusDays(1).atStartOfDay(market.zone()).toInstant());
    }

    public Message at(Instant now) {
        return overdue != null && overdueFrom != null && !now.isBefore(overdueFrom) ? overdue : message;
    }

    private static @Nullable CustomerMessage doubt(Procedure procedure) {
        List<Attention> flags = procedure.progress().flags;
        BankProgress.Doubt doubt = procedure.progress() instanceof BankProgress atBank ? atBank.doubt : null;
        if (doubt == BankProgress.Doubt.DISPUTED || flags.contains(Attention.BANK_CONTRADICTION)) {
            return CustomerMessage.DISPUTED;
        }
        if (doubt == BankProgress.Doubt.CORRECTED) {
            return CustomerMessage.CORRECTED;
        }
        return doubt != null || !Collections.disjoint(flags, HOLDING_IT_UP) ? CustomerMessage.BEING_CHECKED : null;
    }

    private static @Nullable CustomerMessage whenLate(CustomerMessage promise) {
        return switch (promise) {
            case WITHDRAWAL_DUE -> CustomerMessage.WITHDRAWAL_LATE;
            case WITHDRAWAL_SENT -> CustomerMessage.WITHDRAWAL_UNCONFIRMED;
            case PULL_DUE -> CustomerMessage.PULL_LATE;
            default -> null;
        };
    }
}

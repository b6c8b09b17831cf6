package io.sluice.backoffice.statements;

import io.sluice.money.Money;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One booked movement on a bank's statement. Text that the file does not give is empty.
 *
 * @param time the bank's local time, if the file gives one
 * @param amount negative for a debit
 * @param reference the one that the account's owner gave
 * @param details the payments of a batch entry, which add up to it; empty for any other
 */
public record StatementEntry(
        LocalDate date,
        @Nullable LocalTime time,
        Money amount,
        String reference,
        String bankReference,
        String narrative,
        String counterparty,
        List<StatementEntry> details) {

    /** The reference to show: the owner's, or else the bank's. */
    public String anyReference() {
        return reference.isEmpty() ? bankReference : reference;
    }
}

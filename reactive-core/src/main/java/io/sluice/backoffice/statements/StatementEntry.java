package io.sluice.backoffice.statements;

import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.LineMark;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One booked movement on a bank's statement. Text that the file does not give is empty.
 *
 * @param time if the file gives one. With the date it is Hong Kong's, where the file names its zone.
 * @param amount negative for a debit
 * @param reference the one that the account's owner gave
 * @param details the payments and the charge of a batch entry, which add up to it; empty for any other
 */
public record StatementEntry(
        LocalDate date,
        @Nullable LocalTime time,
        Money amount,
        String reference,
        String bankReference,
        String narrative,
        String counterparty,
        Clues clues,
        List<StatementEntry> details) {

    /**
     * What else helps to tell an entry from others.
     *
     * @param balance the running balance after it, in minor units
     * @param entryReference camt's NtryRef, which is an id at some banks and a row number at others
     * @param writtenDate the date in the file's own zone, if that is another day than in Hong Kong
     * @param counterpartyBank its BIC or clearing code
     */
    public record Clues(
            @Nullable Long balance,
            String counterpartyAccount,
            String entryReference,
            @Nullable LocalDate writtenDate,
            String counterpartyBank,
            Set<LineMark> marks) {
        public Clues(
                @Nullable Long balance,
                String counterpartyAccount,
                String entryReference,
                @Nullable LocalDate writtenDate) {
            this(balance, counterpartyAccount, entryReference, writtenDate, "", Set.of());
        }

        /** With nothing but marks. */
        public static Clues of(Set<LineMark> marks) {
            return new Clues(null, "", "", null, "", marks);
        }

        public static final Clues NONE = new Clues(null, "", "", null);
    }

    /** The reference to show: the owner's, or else the bank's. */
    public String anyReference() {
        return reference.isEmpty() ? bankReference : reference;
    }
}

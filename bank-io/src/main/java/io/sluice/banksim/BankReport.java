package io.sluice.banksim;

import io.sluice.bank.Mandate;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Something that a simulated bank has to say unasked: about a transfer, or about a mandate.
 *
 * @param sequence counts the bank's reports from 1
 * @param booking the transfer as it stood then
 * @param customer set if the report tells what the customer did at the bank
 */
record BankReport(
        int sequence,
        LocalDate date,
        @Nullable Booking booking,
        @Nullable BankCustomer customer,
        @Nullable Mandate mandate) {}

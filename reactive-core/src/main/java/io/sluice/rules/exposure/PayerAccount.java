package io.sluice.rules.exposure;

import io.sluice.bank.SealedNumber;
import org.jspecify.annotations.Nullable;

/**
 * The bank account that money came from, as the firm's bank gave it.
 *
 * @param bankCode null if the bank did not say where it is held
 */
public record PayerAccount(SealedNumber number, @Nullable String bankCode, boolean iban) {}

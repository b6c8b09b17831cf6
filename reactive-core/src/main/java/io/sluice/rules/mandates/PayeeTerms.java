package io.sluice.rules.mandates;

import static java.util.Objects.requireNonNullElse;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a correction can change of a bank account. Its number is not among that: another number is another bank account. */
public record PayeeTerms(
        String holderName,
        @Nullable String bankCode,
        @Nullable Address address,
        boolean retired) {
    public static PayeeTerms of(BankAccount account) {
        return new PayeeTerms(
                account.holderName(), account.bankCode(), account.particulars().address(), account.retired());
    }

    /** By field, as a reviewer reads them. */
    public Map<String, String> inWords() {
        return new TreeMap<>(Map.of(
                "holder_name",
                holderName,
                "bank_code",
                requireNonNullElse(bankCode, "-"),
                "address",
                address == null ? "-" : String.join(", ", address.parts()),
                "status",
                retired ? "retired" : "active"));
    }
}

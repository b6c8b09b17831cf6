package io.sluice.rules.cash.withdrawal;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.Scheme;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankCode;
import org.jspecify.annotations.Nullable;

/** What a payment file must know of a payee. */
public final class PayeeNeeds {
    /** A field of the bank account or the withdrawal, and the words that follow its name. */
    public record Lack(String field, String fault) {}

    private PayeeNeeds() {}

    /** Null if nothing is lacking. With no scheme, a file needs only the payee's bank. */
    public static @Nullable Lack lack(@Nullable Scheme scheme, BankAccount payee, Currency ccy) {
        if (BankCode.find(payee.bankCode()).isEmpty()) {
            return new Lack("bank_code", "of the bank account must be a BIC or a clearing code");
        }
        return lackBesidesBank(scheme, payee, ccy);
    }

    /** The same for a payee whose bank need not be named. */
    public static @Nullable Lack lackBesidesBank(@Nullable Scheme scheme, BankAccount payee, Currency ccy) {
        if (scheme == null) {
            return null;
        }
        Address address = payee.particulars().address();
        if (scheme.needsAddress() && address == null) {
            return new Lack("address", "of the bank account, with town and country, is required");
        }
        if (scheme.needsAddress() && address != null && !scheme.carries(address.town())) {
            return new Lack("address", "of the bank account must name its town in Latin letters");
        }
        if (!scheme.carries(payee.holderName())) {
            return new Lack("holder_name", "of the bank account must be in Latin letters");
        }
        if (scheme == Scheme.SEPA && !payee.particulars().iban()) {
            return new Lack("number", "of the bank account must be an IBAN");
        }
        return scheme == Scheme.SEPA && !ccy.code().equals("EUR") ? new Lack("ccy", "must be EUR") : null;
    }

    /** Refuses what a channel's scheme could not carry. A channel with none may pay by hand, and takes any payee. */
    public static void mustBeMet(ChannelRules channel, BankAccount payee, Currency ccy) {
        Scheme scheme =
                channel.filing() == null ? null : channel.filing().format().scheme();
        Lack lack = scheme == null ? null : lack(scheme, payee, ccy);
        if (lack != null) {
            throw Rejection.invalid(
                    lack.field(), "%s, since %s pays by %s".formatted(lack.fault(), channel.name(), scheme));
        }
    }
}

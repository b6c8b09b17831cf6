package io.sluice.statement;

import io.sluice.backoffice.statements.AccountNumbers;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.ChannelConfig;
import io.sluice.table.BadFile;
import java.util.List;
import java.util.stream.Stream;

/**
 * The bank accounts whose statements a channel takes. One that knows none takes any.
 *
 * @param ignored the firm's other accounts, which a bank may export in the same file
 */
record OwnAccounts(List<String> own, List<String> ignored, String settingPrefix) {
    static final OwnAccounts ANY = new OwnAccounts(List.of(), List.of(), "");

    /** The accounts that it pays from, and those in {@code statement-accounts}. */
    static OwnAccounts of(ChannelConfig channel, String settingPrefix) {
        Stream<String> paying =
                channel.settings().keySet().stream().filter(key -> key.matches("payeraccount(?:[a-z]{3})?"));
        return new OwnAccounts(
                Stream.concat(paying, Stream.of("statement-accounts"))
                        .flatMap(key -> channel.get(key, "", StatementProfile::list).stream())
                        .toList(),
                channel.get("statement-ignored-accounts", "", StatementProfile::list),
                settingPrefix);
    }

    /** Refuses an account that is neither its own nor one to leave out. */
    boolean takes(String account) {
        if (account.isEmpty() || own.stream().anyMatch(number -> AccountNumbers.same(number, account))) {
            return true;
        }
        if (ignored.stream().anyMatch(number -> AccountNumbers.same(number, account))) {
            return false;
        }
        if (own.isEmpty()) {
            return true;
        }
        throw BadFile.because(
                "The statement is of the account %s, which is not this channel's. If it is, add it to %saccounts. To leave it out, add it to %signored-accounts."
                        .formatted(BadFile.quote(SealedNumber.mask(account)), settingPrefix, settingPrefix));
    }

    @Override
    public String toString() {
        return own.size() + " accounts";
    }
}

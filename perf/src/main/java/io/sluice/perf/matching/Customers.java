package io.sluice.perf.matching;

import io.sluice.backoffice.matching.NameIndex;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Particulars;
import io.sluice.runtime.node.Node;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.BankAccountSeal;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Accounts numbered from 1, each made from the seed when it is asked for. One in twenty is the second of its user. */
record Customers(long seed, int accounts) {
    static int userOf(int account) {
        return account % 20 == 0 ? account - 1 : account;
    }

    static boolean oneOfTwo(int account) {
        return account % 20 == 0 || account % 20 == 19;
    }

    static String tradingAccount(int account) {
        return Integer.toString(20_000_000 + 7 * account);
    }

    /** The bank account that the user has registered. */
    static String registered(int account) {
        return Long.toString(400_000_000_000L + 1013L * userOf(account));
    }

    Person holder(int account) {
        return Person.draw(new SplittableRandom(seed * 1_000_000_007L + userOf(account)).split());
    }

    /** Straight into the tables, because the engine would take minutes. They have no history. */
    void load(Node node, String channel) {
        var seal = new BankAccountSeal(node.keys().audit());
        try (var session = new BulkSession(node.database().address())) {
            try (BulkSession.Copy copy = session.copyInto("""
                    account (id, first_id, revision, available, frozen, in_transit, credit_limit, suspended, user_id, trade_acc_id,
                             market, ccy, holder_name, aliases, day_totals)""")) {
                for (int account = 1; account <= accounts; account++) {
                    Person holder = holder(account);
                    String chinese = holder.chinese(holder.mainland());
                    copy.row(
                            account,
                            userOf(account),
                            1,
                            0,
                            0,
                            0,
                            0,
                            false,
                            "user-" + userOf(account),
                            tradingAccount(account),
                            userOf(account) == account ? "HK" : "US",
                            "HKD",
                            holder.mainland() ? chinese : holder.latin(),
                            "[\"" + (holder.mainland() ? holder.latin() : chinese) + "\"]",
                            "in:HKD:20260101=0");
                }
            }
            try (BulkSession.Copy copy = session.copyInto("""
                    bank_account (id, revision, user_id, channel, number_cipher, number_digest, number_masked, holder_name,
                                  mandate, closing, last_notice, seal)""")) {
                IntStream.rangeClosed(1, accounts)
                        .filter(account -> userOf(account) == account)
                        .forEach(user -> {
                            SealedNumber number = node.vault().seal(registered(user));
                            var one = new BankAccount(
                                    new BankAccountId(accounts + user),
                                    1,
                                    "user-" + user,
                                    channel,
                                    number,
                                    holder(user).latin(),
                                    null,
                                    Particulars.NONE,
                                    Mandate.NONE,
                                    false,
                                    0);
                            copy.row(
                                    one.id(),
                                    1,
                                    one.userId(),
                                    channel,
                                    number.cipher(),
                                    number.digest(),
                                    number.masked(),
                                    one.holderName(),
                                    Wire.name(one.mandate()),
                                    false,
                                    0,
                                    seal.of(one));
                        });
            }
            node.startReferencesAt(2L * accounts + 1).block();
            var names = new NameIndex(node.database());
            for (boolean more = true; more; ) {
                more = names.enterSome();
            }
            session.execute("VACUUM ANALYZE account, bank_account, name_key, name_due");
        }
    }
}

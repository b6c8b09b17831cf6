package io.sluice.backoffice.imports;

import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.opening.OpeningDetails;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.procedure.ProcedureKey;
import org.jspecify.annotations.Nullable;

/** One good row of an import. */
public sealed interface ImportRow {

    /** The kinds of row, in the order in which they are applied. */
    public enum Kind {
        ACCOUNT(NewAccount.class),
        HOLD(Hold.class),
        BANK_BALANCE(BankBalance.class),
        BANK_ACCOUNT(PayeeRow.class),
        KEY(UsedKey.class);

        final Class<? extends ImportRow> type;

        Kind(Class<? extends ImportRow> type) {
            this.type = type;
        }
    }

    Kind kind();

    /** What makes it the same thing as a row of this or any other import. */
    ProcedureKey key();

    /** A row that brings money. */
    sealed interface Funded extends ImportRow {
        Money amount();

        OpeningDetails details();

        Account.@Nullable Identity identity();
    }

    /** An account, with what is available in it. */
    record NewAccount(Account.Profile profile, Money amount) implements Funded {
        @Override
        public Kind kind() {
            return Kind.ACCOUNT;
        }

        @Override
        public ProcedureKey key() {
            return new ProcedureKey(
                    identity().tradeAccId(),
                    "opening:" + identity().market() + ":" + identity().ccy());
        }

        @Override
        public OpeningDetails details() {
            return new OpeningDetails(Book.AVAILABLE, amount.minorUnits() < 0, null, null);
        }

        @Override
        public Account.Identity identity() {
            return profile.identity();
        }
    }

    /** Money held in an account, beside what is available. The named service may release it, as may any operator. */
    record Hold(
            Account.Identity identity,
            Money amount,
            DepositDetails.HoldType holdType,
            String applyId,
            @Nullable String service)
            implements Funded {
        @Override
        public Kind kind() {
            return Kind.HOLD;
        }

        @Override
        public ProcedureKey key() {
            return ProcedureKey.hold(applyId);
        }

        @Override
        public OpeningDetails details() {
            return new OpeningDetails(Book.FROZEN, false, holdType, applyId);
        }
    }

    /** What the firm has at a bank. */
    record BankBalance(String channel, Money amount) implements Funded {
        @Override
        public Kind kind() {
            return Kind.BANK_BALANCE;
        }

        @Override
        public ProcedureKey key() {
            return new ProcedureKey(channel, "opening:bank:" + amount.ccy());
        }

        @Override
        public OpeningDetails details() {
            return new OpeningDetails(Book.bank(channel), amount.minorUnits() < 0, null, null);
        }

        @Override
        public Account.@Nullable Identity identity() {
            return null;
        }
    }

    /** A customer's bank account. */
    record PayeeRow(
            String userId,
            String channel,
            SealedNumber number,
            String holderName,
            @Nullable String bankCode,
            @Nullable Particulars particulars,
            Mandate mandate)
            implements ImportRow {
        @Override
        public Kind kind() {
            return Kind.BANK_ACCOUNT;
        }

        @Override
        public ProcedureKey key() {
            return new ProcedureKey(userId, "payee:" + channel + ":" + number.digest());
        }
    }

    /** A {@code task_id} or {@code transaction_id} that must not move money again. */
    record UsedKey(ProcedureKey key) implements ImportRow {
        @Override
        public Kind kind() {
            return Kind.KEY;
        }
    }
}

package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The columns of {@code procedure} that never change, as they are stored and sealed. An id of 0 stands for none. */
public record VoucherRow(
        Instant createdAt,
        long accountId,
        long bankAccountId,
        long amount,
        long fee,
        String bizType,
        String ccy,
        @Nullable String channel,
        @Nullable String userId,
        @Nullable String tradeAccId,
        @Nullable String market,
        @Nullable String businessKey,
        @Nullable String details,
        @Nullable String payeeName,
        @Nullable String bankRef,
        String source,
        String caller,
        @Nullable String callerAddress) {

    public static final Columns<VoucherRow> COLUMNS = new Columns<VoucherRow>()
            .time("created_at", VoucherRow::createdAt)
            .optionalId("account_id", VoucherRow::accountId)
            .optionalId("bank_account_id", VoucherRow::bankAccountId)
            .int8("amount", VoucherRow::amount)
            .int8("fee", VoucherRow::fee)
            .text("biz_type", VoucherRow::bizType)
            .text("ccy", VoucherRow::ccy)
            .text("channel", VoucherRow::channel)
            .text("user_id", VoucherRow::userId)
            .text("trade_acc_id", VoucherRow::tradeAccId)
            .text("market", VoucherRow::market)
            .text("business_key", VoucherRow::businessKey)
            .text("details", VoucherRow::details)
            .text("payee_name", VoucherRow::payeeName)
            .text("bank_ref_id", VoucherRow::bankRef)
            .text("source", VoucherRow::source)
            .text("caller", VoucherRow::caller)
            .text("caller_address", VoucherRow::callerAddress);

    public static VoucherRow of(Voucher voucher) {
        Terms terms = voucher.terms();
        Voucher.Holder holder = voucher.holder();
        return new VoucherRow(
                voucher.createdAt(),
                terms.accountId() == null ? 0 : terms.accountId().value(),
                terms.bankAccountId() == null ? 0 : terms.bankAccountId().value(),
                terms.amount().minorUnits(),
                terms.fee(),
                Wire.name(terms.bizType()),
                terms.amount().ccy().code(),
                terms.channel(),
                holder == null ? null : holder.userId(),
                holder == null ? null : holder.tradeAccId(),
                holder == null ? null : holder.market().name(),
                terms.businessKey(),
                terms.details().equals(WithdrawalDetails.PLAIN) ? null : StoredJson.write(terms.details()),
                voucher.payeeName(),
                voucher.bankRef(),
                Wire.name(voucher.source()),
                voucher.caller(),
                voucher.callerAddress());
    }

    public static VoucherRow read(Cells cells) {
        return new VoucherRow(
                cells.time(),
                cells.int8(),
                cells.int8(),
                cells.int8(),
                cells.int8(),
                cells.text(),
                cells.text(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.optionalText(),
                cells.text(),
                cells.text(),
                cells.optionalText());
    }

    public Voucher voucher() {
        BizType type = Wire.parse(BizType.class, bizType);
        var terms = new Terms(
                type,
                accountId == 0 ? null : new AccountId(accountId),
                new Money(amount, Currency.of(ccy)),
                fee,
                channel,
                bankAccountId == 0 ? null : new BankAccountId(bankAccountId),
                businessKey,
                details == null
                        ? WithdrawalDetails.PLAIN
                        : StoredJson.read(details, Catalogue.lifecycle(type).detailsType()));
        Voucher.Holder holder = userId == null
                ? null
                : new Voucher.Holder(userId, requireNonNull(tradeAccId), Market.valueOf(requireNonNull(market)));
        return new Voucher(
                terms,
                holder,
                payeeName,
                bankRef,
                Wire.parse(Voucher.Source.class, source),
                caller,
                callerAddress,
                createdAt);
    }
}

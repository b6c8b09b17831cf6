package io.sluice.bankwire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.bankwire.Messages.Initiation;
import io.sluice.bankwire.Messages.MandateChange;
import io.sluice.bankwire.Messages.ReportHead;
import io.sluice.bankwire.Messages.ReportKind;
import io.sluice.bankwire.Messages.Status;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * An authenticated message from a bank, and what it means to Sluice.
 *
 * @param text how it is kept, once account numbers are masked
 * @param proof what is kept after the text, as it is; empty if the protocol has no signature worth keeping
 */
public record Received(JsonNode message, String text, String proof) {
    public static Received of(JsonNode message) {
        return new Received(message, Messages.JSON.writeValueAsString(message), "");
    }

    public <T> T as(Class<T> type) {
        return Messages.read(message, type);
    }

    /** A report's number, unless even that cannot be read. */
    public OptionalLong sequence() {
        return message.path("sequence").asLongOpt();
    }

    /** Reads it as a report. One that cannot be read still gives a notice, so that a person sees it and others can pass. */
    public Notice notice() {
        try {
            ReportHead head = as(ReportHead.class);
            return switch (Wire.parse(ReportKind.class, head.kind())) {
                case STATUS -> {
                    Status status = as(Status.class);
                    yield new Notice.Status(status.reference(), answer(status, null, null));
                }
                case DEPOSIT -> initiated(Transfer.Direction.DEPOSIT);
                case WITHDRAWAL -> initiated(Transfer.Direction.WITHDRAWAL);
                case MANDATE -> mandateChanged(head.sequence());
            };
        } catch (RuntimeException unreadable) {
            return new Notice.Status(
                    "unreadable report "
                            + (sequence().isPresent()
                                    ? sequence().getAsLong()
                                    : UUID.nameUUIDFromBytes(text.getBytes(UTF_8))),
                    new BankAnswer(BankResult.UNKNOWN, null, null, null, null, null, null, kept(null)));
        }
    }

    BankAnswer answer(Status status, @Nullable String sent, @Nullable String ourNumber) {
        BankResult result = StatusCode.classify(status.code());
        Money amount = null;
        try {
            if (status.amount() != null) {
                amount = Money.parse(status.amount(), Currency.of(String.valueOf(status.ccy())));
            }
        } catch (IllegalArgumentException unreadable) {
            result = BankResult.UNKNOWN;
        }
        return new BankAnswer(
                result,
                status.bankReference(),
                status.requestId(),
                amount,
                status.accountNumber() == null ? null : SealedNumber.mask(status.accountNumber()),
                status.message() == null ? null : masked(status.message(), ourNumber),
                sent,
                kept(ourNumber));
    }

    private Notice initiated(Transfer.Direction direction) {
        Initiation asked = as(Initiation.class);
        return new Notice.Initiated(
                direction,
                requireNonNull(asked.bankReference()),
                customer(asked.accountNumber(), asked.holderName(), null),
                Objects.toString(asked.tradeAccId(), ""),
                Objects.toString(asked.market(), ""),
                Money.parse(asked.amount(), Currency.of(asked.ccy())),
                kept(null));
    }

    private Notice mandateChanged(long sequence) {
        MandateChange change = as(MandateChange.class);
        return new Notice.MandateChanged(
                customer(change.accountNumber(), change.holderName(), change.bankCode()),
                change.tradeAccId(),
                Wire.parse(Mandate.class, change.state()),
                sequence);
    }

    private static Payee customer(String number, @Nullable String name, @Nullable String bankCode) {
        return new Payee(requireNonNull(number), Objects.toString(name, ""), bankCode);
    }

    private String kept(@Nullable String ourNumber) {
        return masked(text, ourNumber) + proof;
    }

    private String masked(String words, @Nullable String ourNumber) {
        return Payee.maskIn(
                Payee.maskIn(words, ourNumber),
                message.path(Messages.ACCOUNT_NUMBER).asString(""));
    }

    @Override
    public String toString() {
        return kept(null);
    }
}

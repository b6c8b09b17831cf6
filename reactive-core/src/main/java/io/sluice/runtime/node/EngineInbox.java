package io.sluice.runtime.node;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.Inbox;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.cash.withdrawal.BankWithdrawal;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.mandates.MandateNotice;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.runtime.continuity.Continuity;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.vault.NumberVault;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Turns a bank's notices into commands. Account numbers are sealed here, before the rules see them. */
record EngineInbox(Engine engine, NumberVault vault, Continuity continuity, ChannelRules rules) implements Inbox {
    private static final int MAX_NAME_LENGTH = 255;

    @Override
    public Mono<Void> store(Notice notice) {
        return Mono.defer(() -> {
            Command<?> command = command(notice);
            return engine.submit(command)
                    .flatMap(known ->
                            known.equals(false) && command instanceof BankReported report && report.reference() != null
                                    ? continuity.bankNamed(rules, report.reference())
                                    : Mono.empty())
                    .onErrorResume(
                            Recall::failedOnFile,
                            failure -> engine.submit(unusable(said(notice) + ". " + failure.getMessage()))
                                    .then());
        });
    }

    /** All that a person needs to act on a notice about a transfer, with account numbers masked. */
    private static String said(Notice notice) {
        if (notice instanceof Notice.Status status) {
            BankAnswer answer = status.answer();
            return "transfer %s, which it reports as %s: %s"
                    .formatted(
                            name(status.reference() != null ? status.reference() : answer.transferRef()),
                            Wire.name(answer.result()),
                            Objects.toString(answer.received(), ""));
        }
        return notice instanceof Notice.Initiated initiated
                ? "transfer %s of %s".formatted(name(initiated.transferRef()), initiated.amount())
                : "a mandate";
    }

    /** A notice that could never be stored must not hold up those behind it, so it becomes a case. */
    private Command<?> command(Notice notice) {
        if (notice instanceof Notice.Status status) {
            String reference = BankAnswer.storable(status.reference(), MAX_NAME_LENGTH);
            return new BankReported(rules.name(), reference, status.answer());
        }
        if (notice instanceof Notice.Initiated initiated) {
            return initiated(initiated);
        }
        var changed = (Notice.MandateChanged) notice;
        Payee customer = changed.customer();
        SealedNumber number = seal(customer);
        return number == null || changed.mandate() == Mandate.NONE
                ? unusable("a mandate for " + name(changed.tradeAccId()) + ", in its notice " + changed.sequence())
                : new MandateNotice(
                        rules.name(),
                        number,
                        name(customer.holderName()),
                        BankAnswer.storable(customer.bankCode(), MAX_NAME_LENGTH),
                        BankAnswer.storable(changed.tradeAccId(), MAX_NAME_LENGTH),
                        changed.mandate(),
                        changed.sequence());
    }

    private Command<?> initiated(Notice.Initiated notice) {
        boolean deposit = notice.direction() == Transfer.Direction.DEPOSIT;
        var words = new BankAnswer(
                deposit ? BankResult.PAID : BankResult.ACCEPTED,
                notice.transferRef(),
                null,
                notice.amount(),
                null,
                null,
                null,
                notice.received());
        if (words.transferRef() == null || notice.amount().minorUnits() <= 0) {
            return unusable("a transfer with no reference or no amount: " + words.received());
        }
        // A number that cannot be read matches no bank account and no blacklist entry.
        SealedNumber number = Objects.requireNonNullElse(seal(notice.customer()), new SealedNumber("", "", ""));
        Account.Identity account = Market.find(notice.market())
                .map(market -> new Account.Identity(
                        name(notice.tradeAccId()), market, notice.amount().ccy()))
                .orElse(null);
        return deposit
                ? new BankDeposit(
                        rules.name(),
                        account,
                        number,
                        BankAnswer.storable(notice.customer().holderName().strip(), MAX_NAME_LENGTH),
                        words)
                : new BankWithdrawal(rules.name(), account, number, words);
    }

    private @Nullable SealedNumber seal(Payee customer) {
        try {
            return vault.seal(customer.number());
        } catch (IllegalArgumentException unreadable) {
            return null;
        }
    }

    private OpenCase unusable(String what) {
        CaseKind kind = CaseKind.UNMATCHED_REPORT;
        String summary = "The bank sent a notice that cannot be used, about " + what;
        return new OpenCase(
                CaseId.of(kind, rules.name() + ":" + what),
                new Case.Finding(kind, kind.priority(), summary, null, null, rules.name()));
    }

    private static String name(@Nullable String text) {
        return Objects.requireNonNullElse(BankAnswer.storable(text, MAX_NAME_LENGTH), "");
    }
}

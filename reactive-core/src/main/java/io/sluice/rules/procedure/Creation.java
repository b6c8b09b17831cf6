package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Creates a Procedure once, however often it is asked for. */
public final class Creation {
    private final Decision decision;
    private final Caller caller;
    private final Terms terms;
    private final List<ProcedureKey> businessKeys = new ArrayList<>(2);
    private @Nullable Procedure first;

    /** Looks for an earlier request with this idempotency key. */
    public Creation(Decision decision, Caller caller, Terms terms) {
        this(decision, caller, terms, earlier -> earlier.terms().equals(terms));
    }

    /** The same, for a kind of Procedure with its own idea of the same content. */
    public Creation(Decision decision, Caller caller, Terms terms, Predicate<Procedure> sameContent) {
        this.decision = decision;
        this.caller = caller;
        this.terms = terms;
        mustBeInRange("amount", terms.amount().minorUnits(), terms.bizType() == BizType.OPENING ? 0 : 1);
        mustBeInRange("fee", terms.fee(), 0);
        ProcedureId earlier = decision.find(caller.key());
        if (earlier != null) {
            first = decision.get(earlier);
            if (!sameContent.test(first)) {
                throw RepeatedRequests.keyReused("Procedure " + earlier);
            }
        }
    }

    private void mustBeInRange(String field, long minorUnits, long least) {
        if (minorUnits < least || minorUnits > Money.MAX_MINOR_UNITS) {
            Money most = new Money(Money.MAX_MINOR_UNITS, terms.amount().ccy());
            throw Rejection.invalid(field, "must be from " + most.ccy().format(least) + " to " + most.decimal());
        }
    }

    /** Adds a key that no other Procedure may have. One that has it with the same terms is the first. */
    public void uniqueBy(String field, ProcedureKey key) {
        uniqueBy(field, key, holder -> holder.terms().equals(terms));
    }

    public void uniqueBy(String field, ProcedureKey key, Predicate<Procedure> sameContent) {
        ProcedureId earlier = first == null ? decision.find(key) : null;
        if (earlier == null) {
            businessKeys.add(key);
            return;
        }
        Procedure holder = decision.get(earlier);
        if (!sameContent.test(holder)) {
            throw duplicate(field, earlier);
        }
        answerWith(holder);
    }

    /** Makes an existing Procedure the answer to this request, and to its repeats. */
    public void answerWith(Procedure existing) {
        first = existing;
        decision.put(caller.key(), existing.id());
    }

    public static Rejection duplicate(String field, ProcedureId earlier) {
        return new Rejection(
                Rejection.Code.DUPLICATE_BUSINESS_KEY,
                field,
                field + " already belongs to Procedure " + earlier + ", with other content");
    }

    /** The answer, if this request is a repeat. */
    public @Nullable Created<Procedure> repeat() {
        return first == null ? null : new Created<>(first, false);
    }

    /** The account that the terms name, checked against their currency. */
    public Account account() {
        return account(decision, "account_id", requireNonNull(terms.accountId()), terms.amount());
    }

    public static Account account(Decision decision, String field, AccountId id, Money amount) {
        Account account = decision.getOrReject(id, () -> Rejection.invalid(field, "names no account"));
        if (!account.ccy().equals(amount.ccy())) {
            throw Rejection.invalid("ccy", "must be the account's currency, " + account.ccy());
        }
        return account;
    }

    /** A side must be an account in the terms' currency, or a clearing account that is configured for this caller. */
    public void mustReach(String field, Side side) {
        mustReach(field, side, terms.amount());
    }

    /** Money may also be paid into {@code fees}. Only a refund takes it out again. */
    public void mustReachPayee(String field, Side side, Money amount) {
        if (!side.book().equals(Book.FEES)) {
            mustReach(field, side, amount);
        }
    }

    /** The same for one of several amounts, which need not be in the terms' currency. */
    public void mustReach(String field, Side side, Money amount) {
        if (side.accountId() != null) {
            account(decision, field, side.accountId(), amount);
            return;
        }
        mustBeConfigured(decision, field, side, caller.actor().name());
    }

    /** A clearing account is touched only by the services that are listed for it. */
    public static void mustBeConfigured(Decision decision, String field, Side side, String service) {
        Set<String> services = Settings.of(decision).clearing().get(side.book());
        if (services == null) {
            throw Rejection.invalid(field, "names no account, and no configured clearing account");
        }
        if (!services.contains(service)) {
            throw Rejection.forbidden(side + " is not configured for this service.");
        }
    }

    /** For a request that has no way to end rejected. */
    public static void mustBeOpen(Decision decision, @Nullable AccountId id) {
        if (id != null && decision.get(id).closed()) {
            throw Rejection.illegal("Account " + id + " is closed.");
        }
    }

    /** The bank account that the terms name. It must be the same user's. */
    public BankAccount bankAccount() {
        return bankAccount(decision, account(), requireNonNull(terms.bankAccountId()));
    }

    public static BankAccount bankAccount(Decision decision, Account account, BankAccountId id) {
        BankAccount bankAccount = decision.find(id);
        if (bankAccount == null
                || !bankAccount.userId().equals(account.profile().userId())) {
            throw notTheirBankAccount();
        }
        if (bankAccount.retired()) {
            throw Rejection.invalid("bank_account_id", "names a bank account that has been retired");
        }
        return bankAccount.mustBeUnaltered();
    }

    public static Rejection notTheirBankAccount() {
        return Rejection.invalid("bank_account_id", "names no bank account of this account's user");
    }

    /** An automatic channel serves only its own bank accounts, and only under an open mandate. */
    public static void mustServe(ChannelRules channel, BankAccount bankAccount) {
        if (!channel.name().equals(bankAccount.channel())) {
            throw Rejection.invalid("channel", "must be the bank account's own, or a manual one");
        }
        if (bankAccount.mandate() != Mandate.OPEN) {
            throw Rejection.invalid(
                    "bank_account_id", "has no open mandate: it is " + Wire.name(bankAccount.mandate()));
        }
    }

    /** Writes the first Flow. Saving the draft runs the Procedure as far as it can go. */
    public Draft start(@Nullable String payeeName, @Nullable String remark) {
        var id = new ProcedureId(decision.newId());
        Account.Profile profile = terms.accountId() == null ? null : account().profile();
        Voucher.Holder holder = profile == null
                ? null
                : new Voucher.Holder(
                        profile.userId(),
                        profile.identity().tradeAccId(),
                        profile.identity().market());
        String bankRef = terms.channel() == null
                ? null
                : Settings.of(decision).channel(terms.channel()).reference(id.value());
        Instant now = decision.now();
        String name = caller.actor().name();
        var voucher = new Voucher(terms, holder, payeeName, bankRef, caller.source(), name, caller.address(), now);
        LocalDate date = Settings.of(decision)
                .calendar()
                .transactionDay(holder == null ? Market.HK : holder.market(), now, null)
                .date();
        State initial = terms.lifecycle().initial();
        var draft = new Draft(
                decision,
                new Procedure(
                        id,
                        voucher,
                        initial,
                        0,
                        0,
                        now,
                        date,
                        null,
                        null,
                        null,
                        terms.lifecycle().newProgress()));
        draft.progress().outside = OutsideFunds.begin(decision, terms);
        draft.append(null, new Draft.Cause(name, remark, null));
        DayCount.set(draft, terms.lifecycle().countsAtOnce(draft));
        Party.addAll(decision, id, terms);
        decision.put(caller.key(), id);
        businessKeys.forEach(key -> decision.put(key, id));
        return draft;
    }
}

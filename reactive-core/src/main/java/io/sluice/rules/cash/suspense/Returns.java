package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.bank.Scheme;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.withdrawal.BankDays;
import io.sluice.rules.cash.withdrawal.PayeeNeeds;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.restore.LostPayments;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A return to a payer on its way out. Like a withdrawal it has one owner, and is checked once more just before it is paid. */
public final class Returns {
    /** Sluice never calls a bank about a return, and only hears what became of one. */
    enum AtBank implements BankRole {
        ROLE;

        @Override
        public boolean sending(Draft draft) {
            return false;
        }

        @Override
        public boolean beforeSending(Draft draft) {
            return draft.state() == State.MANUAL_CONFIRM || draft.state() == State.DEDUCT_DONE;
        }

        @Override
        public ChannelRules.@Nullable Polling polling(ChannelRules channel) {
            return null;
        }

        /** A return that fails its check is not rejected. It waits for a person, since its money stays where it is. */
        @Override
        public @Nullable Reason lastCheck(Draft draft) {
            return null;
        }

        @Override
        public boolean mayRepeatLost(Draft draft) {
            return false;
        }
    }

    private Returns() {}

    public static boolean is(Draft draft) {
        return draft.terms().bizType() == BizType.RETURN_TO_PAYER;
    }

    public static boolean failsLastCheck(Draft draft) {
        try {
            mustPassLastCheck(draft);
            return false;
        } catch (Rejection turnedAgainst) {
            return true;
        }
    }

    /** What a payment file needs and its payee lacks. Null if nothing. */
    public static PayeeNeeds.@Nullable Lack lack(Draft draft, @Nullable Scheme scheme) {
        BankAccount payee = Payees.of(draft.decision(), draft.id());
        Name name = Name.of(payee.holderName());
        if (name.blank() || name.masked()) {
            return new PayeeNeeds.Lack("holder_name", "of the payer is not known in full");
        }
        Currency ccy = draft.terms().amount().ccy();
        return payee.bankCode() == null && requireNonNull(payee(draft.terms())).sameWay()
                ? PayeeNeeds.lackBesidesBank(scheme, payee, ccy)
                : PayeeNeeds.lack(scheme, payee, ccy);
    }

    static CaseBookingDetails.@Nullable Payee payee(Terms terms) {
        return ((CaseBookingDetails) terms.details()).payee();
    }

    static void start(Draft draft) {
        LostPayments.mustBeChecked(draft);
        mustPassLastCheck(draft);
        BookingProgress.of(draft).owner = draft.cause().operator();
    }

    /** One that is ready has until the cut-off of the next trading day to be started. */
    static @Nullable Instant watch(Draft draft) {
        BankDays.keep(draft);
        Instant ready = draft.stateSince();
        Instant deadline = draft.settings()
                .calendar()
                .transactionDay(Market.HK, ready, TradingDay.dateAt(ready).plusDays(1))
                .cutOff();
        return Flags.raiseAt(draft, deadline, Attention.STUCK, Trouble.CUT_OFF_MISSED.with());
    }

    private static void mustPassLastCheck(Draft draft) {
        new CaseMoney(draft.decision(), draft.terms()).mustStillHold();
        if (!draft.progress().approved.containsAll(draft.lifecycle().blacklistHits(draft))) {
            throw Rejection.illegal(
                    "Someone in it has been blacklisted since it was approved, so it must not be paid.");
        }
    }
}

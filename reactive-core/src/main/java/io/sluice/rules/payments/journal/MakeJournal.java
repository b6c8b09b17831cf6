package io.sluice.rules.payments.journal;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.UnsettledCash;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a journal. One that lacks funds is still created, and ends rejected.
 *
 * @param orderId only finds it, as do those of its legs
 */
public record MakeJournal(Caller caller, @Nullable String orderId, JournalDetails details)
        implements Command<Created<Procedure>> {
    private static final int MOST_LEGS = 1000;

    public static void mustHaveRoomFor(int legs) {
        if (legs == 0 || legs > MOST_LEGS) {
            throw Rejection.invalid("legs", "must list from 1 to " + MOST_LEGS + " legs");
        }
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(details.otherAccounts());
        keys.add(caller.key());
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustHave(Grant.PAYMENTS);
        List<Leg> legs = details.legs();
        mustHaveRoomFor(legs.size());
        if (legs.stream().anyMatch(Leg::force)) {
            caller.actor().mustHave(Grant.CREDIT);
        }
        List<AccountId> accounts = details.otherAccounts();
        decision.need(accounts);
        var creation = new Creation(
                decision,
                caller,
                new Terms(BizType.JOURNAL, ownAccount(decision, accounts), total(), 0, null, null, orderId, details));
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        for (int index = 0; index < legs.size(); index++) {
            mustBeSound(creation, index, legs.get(index));
        }
        Stake.all(legs).forEach(stake -> UnsettledCash.mustHaveRoom(decision, stake.side(), stake.dated()));
        decision.need(accounts.stream().map(id -> decision.get(id).firstId()).toList());
        Draft draft = creation.start(null, null);
        JournalDays.count(draft);
        Stream.concat(Stream.of(orderId), legs.stream().map(Leg::orderId))
                .filter(Objects::nonNull)
                .forEach(draft::foundBy);
        return new Created<>(draft.save(), true);
    }

    /** The account that it is listed under. A journal of several users is none of theirs. */
    private static @Nullable AccountId ownAccount(Decision decision, List<AccountId> accounts) {
        long users = accounts.stream()
                .map(decision::find)
                .filter(Objects::nonNull)
                .map(account -> account.profile().userId())
                .distinct()
                .count();
        return users == 1 ? accounts.get(0) : null;
    }

    /** What its legs come to in the currency of the first that has a customer. */
    private Money total() {
        List<Leg> legs = details.legs();
        Currency ccy = legs.stream()
                .filter(leg -> leg.accountId() != null)
                .findFirst()
                .orElse(legs.get(0))
                .amount()
                .ccy();
        Map<Currency, Long> totals = new HashMap<>();
        for (Leg leg : legs) {
            Money amount = leg.amount();
            if (totals.merge(amount.ccy(), amount.minorUnits(), Long::sum) > Money.MAX_MINOR_UNITS) {
                throw Rejection.invalid(
                        "legs", "must come to at most " + new Money(Money.MAX_MINOR_UNITS, amount.ccy()));
            }
        }
        return new Money(totals.getOrDefault(ccy, 0L), ccy);
    }

    private static void mustBeSound(Creation creation, int index, Leg leg) {
        try {
            if (leg.from().accountId() != null && leg.to().accountId() != null) {
                throw Rejection.invalid(
                        "to_account_id",
                        "must be a clearing account or fees: a leg has a customer on one side at most");
            }
            creation.mustReach("from_account_id", leg.from(), leg.amount());
            creation.mustReachPayee("to_account_id", leg.to(), leg.amount());
            if (leg.from().equals(leg.to())) {
                throw Rejection.invalid("to_account_id", "must differ from from_account_id");
            }
            if (leg.force()) {
                TransferDetails.mustBeForceable(leg.from(), leg.to());
            }
            UnsettledCash.mustReachCustomer(leg.to(), leg.withdrawableOn());
        } catch (Rejection refused) {
            throw Leg.refusal(index, refused);
        }
    }
}

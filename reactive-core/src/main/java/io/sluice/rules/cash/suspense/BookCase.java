package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An operator asks to move some of a case's money. A supervisor must approve. */
public record BookCase(Caller caller, BizType bizType, Money amount, CaseBookingDetails details)
        implements Command<Created<Procedure>> {

    private static final String BANK = Book.bank("").name();

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>();
        Stream.of(details.from().accountId(), details.to().accountId())
                .filter(Objects::nonNull)
                .forEach(keys::add);
        keys.addAll(List.of(details.caseId(), caller.key()));
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustBe(Role.OPERATOR);
        String channel = bizType == BizType.RETURN_TO_PAYER ? channelOf(details.to()) : null;
        var creation = new Creation(
                decision, caller, new Terms(bizType, details.mainAccount(), amount, 0, channel, null, null, details));
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        mustExist(decision, "from", details.from());
        mustExist(decision, bizType == BizType.ALLOCATE ? "account_id" : "to", details.to());
        if (details.from().equals(details.to())) {
            throw Rejection.invalid("to", "must differ from from");
        }
        if (channel != null && Settings.of(decision).channel(channel).automatic()) {
            throw Rejection.invalid("channel", "must be a manual one, since an operator pays it");
        }
        Case found = decision.getOrReject(details.caseId(), () -> Rejection.invalid("case_id", "names no case"));
        mustHold(found);
        CaseOrigin.mustAllow(decision, found, details, bizType);
        Draft draft = creation.start(null, details.remark());
        Suspense.change(decision, found, 0, amount.minorUnits(), "Procedure " + draft.id() + " claims " + amount + ".");
        return new Created<>(draft.save(), true);
    }

    private void mustHold(Case found) {
        Case.Item item = found.item();
        if (item == null || !found.isOpen()) {
            throw Rejection.invalid("case_id", "must name an open case that has money to settle");
        }
        boolean sameOnStatements = !item.onSuspense()
                && item.open().asReconciled().ccy().equals(amount.asReconciled().ccy());
        if (!item.open().ccy().equals(amount.ccy()) && !sameOnStatements) {
            throw Rejection.invalid(
                    "ccy", "must be the case's currency, " + item.open().ccy());
        }
        if (!CaseBooking.goesTheRightWay(details, item)) {
            String way = !item.onSuspense()
                    ? "has no money in suspense, so only an adjustment that leaves suspense alone can settle it"
                    : item.open().minorUnits() > 0
                            ? "has money in suspense, so the money must come from there"
                            : "owes money to suspense, so only an adjustment to suspense can settle it";
            throw Rejection.invalid("case_id", way);
        }
        if (amount.minorUnits() > item.unclaimed()) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS,
                    "amount",
                    "amount is more than the " + amount.ccy().format(item.unclaimed()) + " that this case still holds");
        }
    }

    private void mustExist(Decision decision, String field, Side side) {
        if (side.accountId() != null) {
            Creation.account(decision, field, side.accountId(), amount);
        } else if (channelOf(side) != null) {
            Settings.of(decision).bankOrReject(requireNonNull(channelOf(side)));
        } else if (!side.book().equals(Book.SUSPENSE)
                && !side.book().equals(Book.FEES)
                && !Settings.of(decision).clearing().containsKey(side.book())) {
            throw Rejection.invalid(field, "must be an account's id, suspense, fees, bank:CHANNEL or clearing:NAME");
        }
    }

    private static @Nullable String channelOf(Side side) {
        String name = side.book().name();
        return name.startsWith(BANK) ? name.substring(BANK.length()) : null;
    }
}

package io.sluice.rules.payments.transfer;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Unsettled;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.UnsettledCash;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a transfer. One that lacks funds is still created, and ends rejected.
 *
 * @param orderId only finds it: an order may have several transfers
 */
public record MakeTransfer(
        Caller caller, Money amount, @Nullable String orderId, TransferDetails details)
        implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(4);
        Stream.of(details.from().accountId(), details.to().accountId())
                .filter(Objects::nonNull)
                .forEach(keys::add);
        keys.add(caller.key());
        if (details.authorisationId() != null) {
            keys.add(Authorisation.key(details.authorisationId()));
        }
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustHave(Grant.PAYMENTS);
        if (details.force()) {
            caller.actor().mustHave(Grant.CREDIT);
        }
        var creation = new Creation(
                decision,
                caller,
                new Terms(BizType.TRANSFER, details.mainAccount(), amount, 0, null, null, orderId, details));
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        creation.mustReach("from_account_id", details.from());
        creation.mustReachPayee("to_account_id", details.to(), amount);
        if (details.from().equals(details.to())) {
            throw Rejection.invalid("to_account_id", "must differ from from_account_id");
        }
        if (details.hold() && details.from().accountId() == null) {
            throw Rejection.invalid("hold", "needs a customer's account to freeze, and a clearing account is none");
        }
        if (details.force()) {
            TransferDetails.mustBeForceable(details.from(), details.to());
        }
        if (details.force() && details.hold()) {
            throw Rejection.invalid("force", "does not go with hold. Give it with the hold's capture");
        }
        UnsettledCash.mustReachCustomer(details.to(), details.withdrawableOn());
        UnsettledCash.mustHaveRoom(decision, details.to(), Unsettled.of(details.withdrawableOn(), amount.minorUnits()));
        if (details.expiresAt() != null
                && (!details.hold() || !details.expiresAt().isAfter(decision.now()))) {
            throw Rejection.invalid("expires_at", "goes only with hold, and must be in the future");
        }
        if (details.authorisationId() != null) {
            Authorisation given = decision.find(Authorisation.key(details.authorisationId()));
            if (given == null || !given.covers(details)) {
                throw Rejection.invalid(
                        "authorisation_id", "names no authorisation from this account to this merchant");
            }
        }
        Draft draft = creation.start(null, null);
        if (details.hold()) {
            TransferProgress.of(draft).holdUntil = Objects.requireNonNullElseGet(
                    details.expiresAt(),
                    () -> decision.now().plus(Settings.of(decision).timings().hold()));
        }
        if (orderId != null) {
            draft.foundBy(orderId);
        }
        return new Created<>(draft.save(), true);
    }
}

package io.sluice.rules.cash.move;

import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operator asks to move money from one of the firm's bank accounts to another. A supervisor must approve.
 *
 * @param surplus what may leave the segregated bank accounts, in minor units; null unless this move takes money out of them
 */
public record MakeBankMove(
        Caller caller,
        Money amount,
        String fromChannel,
        BankMove.Details details,
        @Nullable Long surplus) implements Command<Created<Procedure>> {
    @Override
    public List<Key<?>> needs() {
        return List.of(caller.key());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustBe(Role.OPERATOR);
        var creation = new Creation(
                decision, caller, new Terms(BizType.BANK_MOVE, null, amount, 0, fromChannel, null, null, details));
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        mustBeBank(decision, "from_channel", fromChannel);
        mustBeBank(decision, "to_channel", details.toChannel());
        if (fromChannel.equals(details.toChannel())) {
            throw Rejection.invalid("to_channel", "must differ from from_channel");
        }
        if (surplus != null && amount.minorUnits() > surplus) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS,
                    "amount",
                    "amount is more than the " + amount.ccy().format(surplus)
                            + " by which the segregated accounts exceed what customers are owed");
        }
        Draft draft = creation.start(null, details.remark());
        MoveProgress.of(draft).drawsSurplus = surplus != null;
        return new Created<>(draft.save(), true);
    }

    private static void mustBeBank(Decision decision, String field, String channel) {
        List<String> banks = Settings.of(decision).channels().values().stream()
                .filter(one -> one.splits() == null)
                .map(ChannelRules::name)
                .toList();
        if (!banks.contains(channel)) {
            throw Rejection.invalid(field, "must be one of " + String.join(", ", banks));
        }
    }
}

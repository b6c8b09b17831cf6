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
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Settings;
import java.util.List;

/** An operator asks to move money from one of the firm's bank accounts to another. A supervisor must approve. */
public record MakeBankMove(Caller caller, Money amount, String fromChannel, BankMove.Details details)
        implements Command<Created<Procedure>> {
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
        return new Created<>(creation.start(null, details.remark()).save(), true);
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

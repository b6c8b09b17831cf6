package io.sluice.rules.procedure.bank;

import io.sluice.bank.BankAnswer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.CallAnswered;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import java.util.ArrayList;
import java.util.List;

/** A call to the bank has come back, with an answer or without. */
public record BankAnswered(TransferCall call, BankAnswer answer) implements Command.Internal<Procedure>, CallAnswered {
    @Override
    public Procedure procedure() {
        return call.procedure();
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(call.procedure().terms().accounts());
        keys.add(call.procedure().id());
        return keys;
    }

    @Override
    public Procedure decide(Decision decision) {
        Draft draft = Draft.of(decision, decision.get(call.procedure().id()));
        new BankAnswers(draft).answer(call.kind(), call.number(), answer);
        return draft.save();
    }
}

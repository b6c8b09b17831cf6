package io.sluice.procedure;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankCall;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import java.util.ArrayList;
import java.util.List;

/** A call to the bank has come back, with an answer or without. */
public record BankAnswered(BankCall.ForTransfer call, BankAnswer answer) implements Command.Internal<Procedure> {
    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(call.procedure().terms().accounts());
        keys.add(call.procedure().id());
        return keys;
    }

    @Override
    public List<Procedure> remembered() {
        return List.of(call.procedure());
    }

    @Override
    public Procedure decide(Decision decision) {
        Draft draft = Draft.of(decision, decision.get(call.procedure().id()));
        new BankHearing(draft).answer(call.kind(), call.number(), answer);
        return draft.save();
    }
}

package io.sluice.assetsystem;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.rules.procedure.StepCall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Makes the calls to the asset system that this node's commits have recorded, and turns the answers into commands. */
public final class StepCaller implements AutoCloseable {
    /** So that a step on which the asset system breaks down does not hold up those that travel with it. */
    private static final int ALONE_EVERY = 3;

    private final FundsClient client;
    private volatile boolean closed;

    public StepCaller(FundsClient.Address address) {
        this.client = new FundsClient(address);
    }

    /** Steps that shared a commit share a request. */
    public void call(List<StepCall> calls, Consumer<Command<?>> record) {
        List<StepCall> together = new ArrayList<>();
        for (StepCall call : calls) {
            if (call.attempt() % ALONE_EVERY == 0) {
                send(List.of(call), record);
            } else {
                together.add(call);
            }
        }
        for (int from = 0; from < together.size(); from += FundsMessages.MOST_STEPS) {
            send(together.subList(from, Math.min(together.size(), from + FundsMessages.MOST_STEPS)), record);
        }
    }

    /** What has no answer yet is asked again, by whichever node takes its job. */
    @Override
    public void close() {
        closed = true;
        client.close();
    }

    private void send(List<StepCall> calls, Consumer<Command<?>> record) {
        client.send(calls.stream().map(FundsMessages.Order::of).toList()).subscribe(answers -> {
            for (int index = 0; index < calls.size() && !closed; index++) {
                record.accept(new StepAnswered(calls.get(index), answers.get(index)));
            }
        });
    }
}

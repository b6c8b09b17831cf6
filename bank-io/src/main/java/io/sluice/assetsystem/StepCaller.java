package io.sluice.assetsystem;

import io.sluice.rules.funds.StepCall;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.procedure.StepAnswered;
import io.sluice.runtime.engine.Engine;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the calls to the asset system that this node's commits have recorded, and turns the answers into commands. */
public final class StepCaller implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StepCaller.class);

    /** So that a step on which the asset system breaks down does not hold up those that travel with it. */
    private static final int ALONE_EVERY = 3;

    private final Engine engine;
    private final FundsClient client;
    private volatile boolean closed;

    public StepCaller(Engine engine, FundsClient.Address address) {
        this.engine = engine;
        this.client = new FundsClient(address);
        engine.afterCommit(this::callAfter);
    }

    /** What has no answer yet is asked again, by whichever node takes its job. */
    @Override
    public void close() {
        closed = true;
        client.close();
    }

    /** Steps that shared a commit share a request. */
    private void callAfter(Facts facts) {
        List<StepCall> together = new ArrayList<>();
        for (StepCall call : facts.effects(StepCall.class)) {
            if (call.attempt() % ALONE_EVERY == 0) {
                call(List.of(call));
            } else {
                together.add(call);
            }
        }
        for (int from = 0; from < together.size(); from += FundsMessages.MOST_STEPS) {
            call(together.subList(from, Math.min(together.size(), from + FundsMessages.MOST_STEPS)));
        }
    }

    private void call(List<StepCall> calls) {
        if (closed) {
            return;
        }
        client.send(calls.stream().map(FundsMessages.Order::of).toList()).subscribe(answers -> {
            for (int index = 0; index < calls.size() && !closed; index++) {
                engine.submit(new StepAnswered(calls.get(index), answers.get(index)))
                        .subscribe(
                                null,
                                failure ->
                                        LOG.warn("The asset system's answer was not recorded: {}", failure.toString()));
            }
        });
    }
}

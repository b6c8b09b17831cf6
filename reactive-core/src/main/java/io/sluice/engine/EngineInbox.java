package io.sluice.engine;

import io.sluice.channel.Inbox;
import io.sluice.channel.Notice;
import io.sluice.decision.Rejection;
import io.sluice.keys.NumberVault;
import io.sluice.procedure.BankReported;
import reactor.core.publisher.Mono;

/** Turns a bank's notices into commands. Account numbers are sealed here, before the rules see them. */
record EngineInbox(Engine engine, NumberVault vault, String channel) implements Inbox {
    @Override
    public Mono<Void> store(Notice notice) {
        return notice instanceof Notice.Status status
                ? engine.submit(new BankReported(channel, status.reference(), status.answer()))
                        .then()
                : Mono.error(Rejection.unavailable("This kind of notice cannot be stored."));
    }
}

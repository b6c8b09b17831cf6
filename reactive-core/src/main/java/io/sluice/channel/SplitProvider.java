package io.sluice.channel;

import io.sluice.bank.BankAnswer;
import java.time.LocalDate;
import java.util.List;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** An outside provider that carries out splits and their refunds. Its calls keep the rules of {@link Channel}. */
public interface SplitProvider {
    /** One order as the provider says that it has carried it out. */
    record Done(String reference, List<SplitOrder.Line> lines) {}

    Mono<BankAnswer> submit(SplitOrder order);

    Mono<BankAnswer> query(SplitOrder order);

    /** Everything that it carried out on one Hong Kong day. */
    Flux<Done> done(LocalDate day);
}

package io.sluice.assetsystem;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.bank.BankResult;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.keys.Secret;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.procedure.StepCall;
import io.sluice.signedrest.RestClient;
import java.net.URI;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Sends steps to the asset system, once. */
public final class FundsClient implements AutoCloseable {
    private static final int CONNECTIONS = 64;

    /** Where the asset system is, and the key that both sides sign with. */
    public record Address(URI url, Secret secret) {}

    private final RestClient rest;

    public FundsClient(Address address) {
        rest = new RestClient(
                "funds", address.url(), address.secret(), CONNECTIONS, StepCall.TIMEOUT, FundsMessages.DIALECT);
    }

    /** One answer for each step, in their order. It never fails: whatever cannot be believed is no answer. */
    public Mono<List<StepAnswer>> send(List<FundsMessages.Order> steps) {
        return Mono.defer(() -> rest.call(
                        HttpMethod.POST,
                        FundsMessages.DIALECT.transfers(),
                        Messages.JSON.writeValueAsBytes(new FundsMessages.Request(steps))))
                .timeout(StepCall.TIMEOUT)
                .map(body -> read(steps, Messages.read(body, FundsMessages.Reply.class)))
                .onErrorResume(failure -> Mono.just(Collections.nCopies(steps.size(), StepAnswer.none(why(failure)))));
    }

    @Override
    public void close() {
        rest.close();
    }

    private static List<StepAnswer> read(List<FundsMessages.Order> steps, FundsMessages.Reply reply) {
        Map<String, StepAnswer> byId = new HashMap<>();
        if (reply.answers() != null) {
            for (FundsMessages.Answer answer : reply.answers()) {
                if (answer != null && answer.id() != null) {
                    byId.merge(
                            answer.id(),
                            meaning(answer),
                            (one, other) ->
                                    one.outcome() == other.outcome() ? one : StepAnswer.none("It gave two outcomes."));
                }
            }
        }
        return steps.stream()
                .map(step -> byId.getOrDefault(step.id(), StepAnswer.none("Its answer left this step out.")))
                .toList();
    }

    private static StepAnswer meaning(FundsMessages.Answer answer) {
        return switch (String.valueOf(answer.outcome())) {
            case "done" -> StepAnswer.DONE;
            case "refused" ->
                StepAnswer.refused(FundsMessages.INSUFFICIENT_FUNDS.equals(answer.reasonCode()), answer.reason());
            default -> StepAnswer.none("Its outcome was neither done nor refused.");
        };
    }

    private static String why(Throwable failure) {
        if (failure instanceof NoAnswer none) {
            return none.result() == BankResult.NOT_SENT ? "No connection could be made." : none.getMessage() + ".";
        }
        return "No answer came in time.";
    }
}

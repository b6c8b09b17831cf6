package io.sluice.perf.gatling;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/**
 * The customers and the split rule that a run works with.
 *
 * @param payers by channel; they can withdraw
 * @param debtors those on channels that only collect
 */
record Marketplace(
        Map<String, List<AccountHolder>> payers,
        List<AccountHolder> debtors,
        String merchant,
        String rule,
        String provider) {
    private static final int SIDE_BY_SIDE = 32;

    static Marketplace open(
            Target target, List<String> channels, List<String> debitChannels, String provider, int each) {
        String run = "load-" + UUID.randomUUID();
        Function<String, List<AccountHolder>> open = channel -> requireNonNull(Flux.range(0, each)
                .flatMap(
                        number -> AccountHolder.open(
                                target.service(), run + "-" + channel + "-" + number, channel, Behaviour.PAYS),
                        SIDE_BY_SIDE)
                .collectList()
                .block());
        Map<String, List<AccountHolder>> payers = new LinkedHashMap<>();
        channels.forEach(channel -> payers.put(channel, open.apply(channel)));
        String merchant =
                requireNonNull(AccountHolder.openAccount(target.service(), run + "-merchant", run + "-merchant")
                        .block());
        String rule = AccountHolder.openAccount(target.service(), run + "-platform", run + "-platform")
                .flatMap(platform -> target.admin()
                        .create(
                                "/v1/split-rules",
                                Map.of(
                                        "name",
                                        run,
                                        "shares",
                                        List.of(
                                                Map.of("account_id", platform, "percent", "12"),
                                                Map.of("account_id", merchant, "percent", "88")))))
                .delayUntil(proposed -> approve(
                        target.supervisor(),
                        "/v1/reviews/" + proposed.get("review_id").asString()))
                .map(proposed -> proposed.get("id").asString())
                .block();
        return new Marketplace(
                payers,
                debitChannels.stream()
                        .flatMap(channel -> open.apply(channel).stream())
                        .toList(),
                merchant,
                requireNonNull(rule),
                provider);
    }

    AccountHolder payer(String channel) {
        return any(requireNonNull(payers.get(channel)));
    }

    AccountHolder anyPayer() {
        return payer(any(List.copyOf(payers.keySet())));
    }

    AccountHolder anyDebtor() {
        return debtors.isEmpty() ? anyPayer() : any(debtors);
    }

    private static <T> T any(List<T> all) {
        return all.get(ThreadLocalRandom.current().nextInt(all.size()));
    }

    private static Mono<JsonNode> approve(ApiClient supervisor, String review) {
        return supervisor
                .get(review)
                .flatMap(open -> supervisor.create(
                        review + "/actions/approve",
                        Map.of("version", open.get("version").asInt(), "remark", "Load test")));
    }
}

package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import io.sluice.splitprovider.SplitProviderKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import reactor.core.publisher.Flux;
import tools.jackson.databind.JsonNode;

/**
 * What the API and the banks say, with no look into the database.
 *
 * @param balances by user: what is available, in the asset system if their funds are outside
 * @param leftBehind accounts with a freeze in the asset system, or with money that has not been passed on to it
 * @param bankAnswers what a bank has answered about a Procedure, which is fetched only for the few that need it
 */
record Evidence(
        List<Standing> procedures,
        List<Booking> bookings,
        Map<String, Long> balances,
        List<String> leftBehind,
        List<String> graveCases,
        Function<Standing, List<String>> bankAnswers) {

    /** A line in a bank's own book. */
    record Booking(long amount, String state, int submissions) {}

    static Evidence gather(Cluster cluster) {
        ApiClient api = cluster.caller(0, Role.VIEWER);
        Map<String, Long> balances = new HashMap<>();
        List<String> leftBehind = new ArrayList<>();
        for (JsonNode account : all(api.list("/v1/accounts?limit=1000"))) {
            JsonNode balance = account.get("balance");
            if (account.get("funds").asString().equals("outside")) {
                balance = requireNonNull(cluster.bankCounter()
                        .flatMap(counter -> counter.get(
                                "/sandbox/funds/" + account.get("id").asString()))
                        .block());
                if (AccountHolder.minorUnits(balance.get("frozen")) != 0
                        || AccountHolder.minorUnits(account.at("/balance/available")) != 0) {
                    leftBehind.add(account + " has " + balance + " in the asset system");
                }
            }
            balances.merge(
                    account.get("user_id").asString(), AccountHolder.minorUnits(balance.get("available")), Long::sum);
        }
        return new Evidence(
                all(api.list("/v1/procedures?limit=1000").map(Standing::of)),
                all(Flux.fromIterable(SimulatedBanks.NAMES)
                        .concatWithValues(SplitProviderKind.NAME, SimulatedFileBank.NAME)
                        .concatMap(bank -> cluster.bankCounter()
                                .flatMapMany(
                                        counter -> counter.list("/sandbox/banks/" + bank + "/transfers?limit=1000")))
                        .map(line -> new Booking(
                                AccountHolder.minorUnits(line.get("amount")),
                                line.get("state").asString(),
                                line.get("submissions").asInt()))),
                balances,
                leftBehind,
                all(api.list("/v1/cases?state=open")
                        .filter(open -> open.get("priority").asString().equals("P0")
                                || Set.of("unmatched_report", "dead_letter")
                                        .contains(open.get("kind").asString()))
                        .map(JsonNode::toString)),
                procedure -> all(api.list("/v1/procedures/" + procedure.id() + "/bank-messages?limit=1000")
                        .map(message -> message.get("result").asString())));
    }

    private static <T> List<T> all(Flux<T> items) {
        return requireNonNull(items.collectList().block());
    }
}

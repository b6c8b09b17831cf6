package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import io.sluice.splitprovider.SplitProviderKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The one user whom everybody pays: into its first account, or by a rule that splits between its two. */
record Merchant(String account, String rule) {
    static final String USER = "merchant";

    static Merchant open(Cluster cluster) {
        ApiClient service = cluster.caller(0, Role.SERVICE);
        String shop =
                requireNonNull(AccountHolder.openAccount(service, USER, "shop").block());
        String agent =
                requireNonNull(AccountHolder.openAccount(service, USER, "agent").block());
        var shares = List.of(Map.of("account_id", shop, "percent", "88"), Map.of("account_id", agent, "percent", "12"));
        JsonNode proposed = requireNonNull(cluster.caller(0, Role.ADMIN)
                .create("/v1/split-rules", Map.of("name", "Commission", "shares", shares))
                .block());
        String review = "/v1/reviews/" + proposed.get("review_id").asString();
        ApiClient supervisor = cluster.caller(0, Role.SUPERVISOR);
        supervisor
                .get(review)
                .flatMap(open -> supervisor.create(
                        review + "/actions/approve", Map.of("version", open.get("version"), "remark", "Agreed")))
                .block();
        return new Merchant(shop, proposed.get("id").asString());
    }

    Map<String, String> transfer(Order order) {
        Map<String, String> body = payment(order);
        body.put("to_account_id", account);
        return body;
    }

    Map<String, String> split(Order order) {
        Map<String, String> body = payment(order);
        body.putAll(Map.of("rule_id", rule, "order_id", "order-" + order.amount() + "-a"));
        if (order.kind().inBankBook) {
            body.put("channel", SplitProviderKind.NAME);
        }
        return body;
    }

    private static Map<String, String> payment(Order order) {
        return new HashMap<>(Map.of(
                "from_account_id",
                order.customer().account(),
                "amount",
                AccountHolder.decimal(order.amount()),
                "ccy",
                AccountHolder.CCY));
    }
}

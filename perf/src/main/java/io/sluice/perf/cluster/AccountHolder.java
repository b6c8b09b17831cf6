package io.sluice.perf.cluster;

import io.sluice.banksim.Behaviour;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Map;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** An account with money in it, and a bank account whose mandate is open. */
public record AccountHolder(String user, String account, String bankAccount, String channel, String number) {
    public static final String CCY = "HKD";

    /** In minor units. It is below the amount at which a deposit is reviewed. */
    public static final long OPENING = 100_000_000;

    /** The caller has the role {@code service}. */
    public static Mono<AccountHolder> open(ApiClient service, String user, String channel, Behaviour behaviour) {
        return open(service, user, channel, behaviour, false);
    }

    /** With outside funds, the asset system has its opening deposit by the time that this completes. */
    public static Mono<AccountHolder> open(
            ApiClient service, String user, String channel, Behaviour behaviour, boolean outside) {
        String number = "77665544" + behaviour.ending();
        Mono<String> bankAccount = service.create(
                        "/v1/bank-accounts",
                        Map.of(
                                "user_id",
                                user,
                                "channel",
                                channel,
                                "number",
                                number,
                                "holder_name",
                                "Holder",
                                "bank_code",
                                "004"))
                .filter(registered -> registered.get("mandate").asString().matches("open|none"))
                .repeatWhenEmpty(600, empty -> empty.delayElements(Duration.ofMillis(200)))
                .map(registered -> registered.get("id").asString());
        return openAccount(service, user, user, outside)
                .zipWhen(account -> bankAccount, (account, id) -> new AccountHolder(user, account, id, channel, number))
                .delayUntil(customer -> service.create("/v1/deposits", customer.report(OPENING))
                        .filter(deposit -> deposit.get("status").asString().equals("end_ok"))
                        .repeatWhenEmpty(600, empty -> empty.delayElements(Duration.ofMillis(200))));
    }

    /** An empty account. Gives its id. */
    public static Mono<String> openAccount(ApiClient service, String user, String tradingAccount) {
        return openAccount(service, user, tradingAccount, false);
    }

    private static Mono<String> openAccount(ApiClient service, String user, String tradingAccount, boolean outside) {
        return service.create(
                        "/v1/accounts",
                        Map.of(
                                "user_id",
                                user,
                                "trade_acc_id",
                                tradingAccount,
                                "market",
                                "HK",
                                "ccy",
                                CCY,
                                "holder_name",
                                "Holder",
                                "funds",
                                outside ? "outside" : "sluice"))
                .map(account -> account.get("id").asString());
    }

    public static String decimal(long minorUnits) {
        return BigDecimal.valueOf(minorUnits, 2).toPlainString();
    }

    public static long minorUnits(JsonNode decimal) {
        return new BigDecimal(decimal.asString()).movePointRight(2).longValueExact();
    }

    /** The body of a withdrawal, or of a deposit that is pulled. */
    public Map<String, String> order(long amount) {
        return Map.of("account_id", account, "bank_account_id", bankAccount, "amount", decimal(amount), "ccy", CCY);
    }

    /** The body of a deposit that has arrived. */
    public Map<String, String> report(long amount) {
        return Map.of(
                "account_id",
                account,
                "amount",
                decimal(amount),
                "ccy",
                CCY,
                "channel",
                "manual",
                "transaction_id",
                user + "/" + amount);
    }
}

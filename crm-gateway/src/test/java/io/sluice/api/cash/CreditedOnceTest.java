package io.sluice.api.cash;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CreditedOnceTest extends CreditSteps {
    /** The day's statement must have all the channel's credits, so every order shares one. */
    @Test
    void oneCreditInThreeFormatsAndAReportIsCreditedOnceInEveryOrderOnTwoNodes() {
        List<String> orders = Stream.of("ARS", "ASR", "RAS", "RSA", "SAR", "SRA")
                .flatMap(files ->
                        IntStream.rangeClosed(0, 3).mapToObj(at -> files.substring(0, at) + "D" + files.substring(at)))
                .toList();
        Map<String, Customer> payers = new LinkedHashMap<>();
        Map<String, Paid> credits = new LinkedHashMap<>();
        for (String order : orders) {
            Customer payer = customer();
            payers.put(order, payer);
            credits.put(
                    order,
                    new Paid(
                            "FPS200000" + (10 + credits.size()),
                            Integer.toString(100 + credits.size()),
                            payer.name(),
                            payer.number(),
                            "Funds"));
        }

        for (boolean afterStatement : List.of(false, true)) {
            if (afterStatement) {
                upload(other.service, camt053(credits.values().toArray(Paid[]::new)));
            }
            for (int step = 0; step < 3; step++) {
                Map<Character, List<String>> due = new HashMap<>();
                for (String order : orders) {
                    String steps = order.split("S", -1)[afterStatement ? 1 : 0];
                    if (step < steps.length()) {
                        due.computeIfAbsent(steps.charAt(step), kind -> new ArrayList<>())
                                .add(order);
                    }
                }
                Function<Character, Stream<Paid>> of =
                        kind -> due.getOrDefault(kind, List.of()).stream().map(credits::get);
                if (due.containsKey('A')) {
                    upload(one.service, of.apply('A').map(CreditSteps::mt910).collect(Collectors.joining()));
                }
                if (due.containsKey('R')) {
                    upload(other.service, camt052(of.apply('R').toArray(Paid[]::new)));
                }
                due.getOrDefault('D', List.of())
                        .forEach(order -> report(one, payers.get(order), credits.get(order), ""));
            }
        }

        orders.forEach(order -> assertThat(balance(payers.get(order)))
                .as(order)
                .isEqualTo(credits.get(order).amount() + ".00"));
        assertThat(queue()).isEmpty();
    }

    @Test
    void reportsUnderOtherIdsThatRaceTheFileOnAnotherNodeCreditNothingTwice() {
        Map<Customer, Paid> credits = new LinkedHashMap<>();
        for (int count = 10; count < 22; count++) {
            Customer payer = customer();
            credits.put(payer, new Paid("FPS300000" + count, "500", payer.name(), payer.number(), ""));
        }
        List<Customer> payers = List.copyOf(credits.keySet());
        report(other, payers.get(0), credits.get(payers.get(0)), "OWN");

        var file = CompletableFuture.runAsync(
                () -> upload(one.service, camt052(credits.values().toArray(Paid[]::new))));
        payers.subList(1, 11).forEach(payer -> report(other, payer, credits.get(payer), "OWN"));
        file.join();
        JsonNode late = report(other, payers.get(11), credits.get(payers.get(11)), "OWN")
                .expect(201);

        assertThat(payers).extracting(CreditSteps::balance).containsOnly("500.00");
        assertThat(one.viewer
                        .get("/v1/reviews/" + late.get("review_id").asString())
                        .get("reasons")
                        .toString())
                .contains("possible_duplicate");
    }

    @Test
    void aLaterFileMayBringWhatTheFirstLacked() {
        Customer payer = customer();
        upload(one.service, camt052(new Paid("FPS40000001", "100", "", "", "")));
        assertThat(balance(payer)).isEqualTo("0.00");

        upload(one.service, camt053(new Paid("FPS40000001", "100", "", payer.number(), "")));

        assertThat(balance(payer)).isEqualTo("100.00");
        assertThat(cases("&state=open")).isEmpty();
    }

    @Test
    void oneMovementThatIsStoredTwiceIsCreditedOnce() {
        Customer payer = customer();
        upload(one.service, mt910(new Paid("1", "100", payer.name(), payer.number(), "")));
        fleet.clock.advance(Duration.ofDays(1));

        upload(one.service, camt052(new Paid("FPS50000001", "100", payer.name(), payer.number(), "")));

        assertThat(balance(payer)).isEqualTo("100.00");
        assertThat(queue()).extracting(credit -> credit.get("why").asString()).containsExactly("possible_duplicate");
    }

    /** Under the bank's own id with this before it. It may be refused as a duplicate. */
    private Api.Reply report(Sandbox node, Customer payer, Paid paid, String prefix) {
        Api.Reply reply = node.service.post(
                "/v1/deposits",
                Sandbox.arrival(payer.account(), paid.amount(), prefix + paid.id(), "channel", channel),
                "Idempotency-Key",
                paid.id());
        assertThat(reply.status()).as(reply.text()).isIn(201, 409);
        return reply;
    }
}

package io.sluice.api.procedures;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.JsonNode;

class RepeatsTest {
    private final Sandbox sandbox = Sandbox.shared();
    private final Sandbox.Holder holder = sandbox.holder("airstar", "1234", "1000.00");
    private final String key = UUID.randomUUID().toString();

    @Test
    void twentyConcurrentRequestsWithOneKeyMakeOneProcedure() {
        List<Api.Reply> replies = Flux.range(0, 20)
                .flatMap(n -> Mono.fromCallable(() -> withdraw(sandbox.service, key, holder.amount("100.00")))
                        .subscribeOn(Schedulers.boundedElastic()))
                .collectList()
                .block();

        assertThat(replies).extracting(Api.Reply::status).containsOnlyOnce(201).containsOnly(200, 201);
        assertThat(replies.stream().map(reply -> id(reply.json())).distinct()).hasSize(1);
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/0.00");
    }

    @Test
    void theSameContentCountsHoweverItIsSpelledAndOtherContentIsRefused() {
        JsonNode first = withdraw(sandbox.service, key, holder.amount("100.00")).expect(201);

        assertThat(withdraw(sandbox.service, key, holder.amount("100", "fee", 0, "channel", "airstar"))
                        .expect(200))
                .isEqualTo(first);
        withdraw(sandbox.service, key, holder.amount("100.01")).refused(422, "idempotency_key_reused");
        sandbox.service
                .post("/v1/deposits", holder.amount("100.00"), "Idempotency-Key", key)
                .refused(422, "idempotency_key_reused");
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/0.00");
    }

    @Test
    void aKeyBelongsToItsCaller() throws IOException {
        Api other = sandbox.as(
                Actor.of("other service", Role.SERVICE), Instant.now().plusSeconds(600));

        withdraw(sandbox.service, key, holder.amount("100.00")).expect(201);
        withdraw(other, key, holder.amount("100.00")).expect(201);

        assertThat(sandbox.balance(holder)).isEqualTo("800.00/0.00/0.00");
    }

    @Test
    void aBusinessKeyStopsARepeatUnderAnotherIdempotencyKey() {
        JsonNode first = withdraw(sandbox.service, key, holder.amount("100.00", "task_id", key))
                .expect(201);

        assertThat(id(withdraw(sandbox.service, key + 2, holder.amount("100.00", "task_id", key))
                        .expect(200)))
                .isEqualTo(id(first));
        withdraw(sandbox.service, key + 3, holder.amount("5.00", "task_id", key))
                .refused(409, "duplicate_business_key");
        withdraw(sandbox.service, key + 2, holder.amount("5.00")).refused(422, "idempotency_key_reused");
        assertThat(sandbox.balance(holder)).isEqualTo("900.00/0.00/0.00");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bank_ref_id", "transfer_ref_id"})
    void aReportOfAPullIsNoSecondDeposit(String reference) {
        JsonNode pull = sandbox.service.create("/v1/deposits", holder.amount("100.00"));
        var report = holder.amount(
                "100.00", "bank_account_id", null, "channel", "airstar", "transaction_id", pull.get(reference));

        assertThat(id(sandbox.service
                        .post("/v1/deposits", report, "Idempotency-Key", key)
                        .expect(200)))
                .isEqualTo(id(pull));
        assertThat(sandbox.balance(holder)).isEqualTo("1100.00/0.00/0.00");
    }

    @Test
    void registeringAgainReturnsTheFirst() {
        String user = holder.userId();
        var account = body("user_id", user, "trade_acc_id", user, "market", 1, "ccy", "HKD", "holder_name", "Holder");
        var bankAccount =
                body("user_id", user, "channel", "airstar", "number", "7766-5544-1234", "holder_name", "Holder");

        assertThat(id(sandbox.service.post("/v1/accounts", account).expect(200)))
                .isEqualTo(holder.account());
        assertThat(id(sandbox.service.post("/v1/bank-accounts", bankAccount).expect(200)))
                .isEqualTo(holder.bankAccount());
        sandbox.service
                .post("/v1/accounts", Api.with(account, "user_id", "other"))
                .refused(409, "duplicate_business_key");
    }

    private static Api.Reply withdraw(Api caller, String key, Map<String, Object> request) {
        return caller.post("/v1/withdrawals", request, "Idempotency-Key", key, "Prefer", "wait=20");
    }
}

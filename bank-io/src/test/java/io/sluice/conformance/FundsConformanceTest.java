package io.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.assetsystem.FundsClient;
import io.sluice.assetsystem.FundsMessages;
import io.sluice.bankwire.Messages;
import io.sluice.keys.Secret;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.signedrest.RestSigning;
import java.math.BigDecimal;
import java.net.URI;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** Asset systems with the mistakes that a firm is likely to make. */
class FundsConformanceTest {
    private enum Mistake {
        NONE,
        SIGNS_WRONGLY,
        TRUSTS_ANYONE,
        FORGETS_IDS,
        FORGETS_REFUSALS,
        DEDUCTS_WITHOUT_A_FREEZE,
        ANSWERS_ONE_STEP
    }

    private final RestSigning signing = new RestSigning(Secret.random());
    private final Map<String, FundsMessages.Answer> answered = new HashMap<>();
    private final Set<String> freezes = new HashSet<>();
    private BigDecimal available = BigDecimal.ZERO;

    @ParameterizedTest
    @CsvSource({
        "NONE, ''",
        "SIGNS_WRONGLY, it answers a signed request",
        "TRUSTS_ANYONE, a request that is signed with another key",
        "FORGETS_IDS, a credit and a debit count once",
        "FORGETS_REFUSALS, a refusal stands",
        "DEDUCTS_WITHOUT_A_FREEZE, a deduction takes",
        "ANSWERS_ONE_STEP, each step of a request"
    })
    void theCheckForEachMistakeFails(Mistake mistake, String check) {
        DisposableServer server = HttpServer.create()
                .host("127.0.0.1")
                .handle((request, response) -> RestSigning.body(request.receive())
                        .flatMap(body -> {
                            String given = request.requestHeaders().get("Sluice-Signature");
                            if (mistake != Mistake.TRUSTS_ANYONE
                                    && !given.equals(signing.request(
                                            "POST",
                                            "/funds/steps",
                                            request.requestHeaders().get("Sluice-Time"),
                                            body))) {
                                return response.status(401).send();
                            }
                            byte[] reply = Messages.JSON.writeValueAsBytes(new FundsMessages.Reply(
                                    Messages.JSON.readValue(body, FundsMessages.Request.class).steps().stream()
                                            .limit(mistake == Mistake.ANSWERS_ONE_STEP ? 1 : FundsMessages.MOST_STEPS)
                                            .map(step -> take(step, mistake))
                                            .toList()));
                            return response.header(
                                            "Sluice-Signature",
                                            signing.answer(mistake == Mistake.SIGNS_WRONGLY ? "" : given, 200, reply))
                                    .sendByteArray(Mono.just(reply))
                                    .then();
                        }))
                .bindNow();
        try {
            List<String> failed = FundsConformance.run(
                            new FundsClient.Address(URI.create("http://127.0.0.1:" + server.port()), signing.secret()),
                            new FundsConformance.TestAccount("1", "user", "trader", "HK"),
                            Money.parse("1.00", Currency.of("HKD")))
                    .stream()
                    .filter(finding -> finding.grade() == Conformance.Grade.FAILED)
                    .map(Conformance.Finding::check)
                    .toList();
            assertThat(failed).hasSize(mistake == Mistake.NONE ? 0 : 1).allMatch(name -> name.startsWith(check));
        } finally {
            server.disposeNow();
        }
    }

    private synchronized FundsMessages.Answer take(FundsMessages.Order step, Mistake mistake) {
        FundsMessages.Answer known = answered.get(step.id());
        if (known != null
                && mistake != Mistake.FORGETS_IDS
                && (mistake != Mistake.FORGETS_REFUSALS || known.outcome().equals("done"))) {
            return known;
        }
        var amount = new BigDecimal(step.amount());
        boolean takes = Set.of("freeze", "debit").contains(step.kind());
        boolean stood = freezes.remove(step.freezeId());
        boolean done = takes
                ? available.compareTo(amount) >= 0
                : !step.kind().equals("deduct") || stood || mistake == Mistake.DEDUCTS_WITHOUT_A_FREEZE;
        if (done && takes) {
            available = available.subtract(amount);
            freezes.add(step.id());
        } else if (step.kind().equals("credit") || (step.kind().equals("release") && stood)) {
            available = available.add(amount);
        }
        answered.put(
                step.id(),
                new FundsMessages.Answer(
                        step.id(), done ? "done" : "refused", done ? null : "insufficient_funds", null));
        return answered.get(step.id());
    }
}

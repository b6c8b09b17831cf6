package io.sluice.signedrest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.keys.Secret;
import io.sluice.lines.Channels;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.MandateCall;
import io.sluice.rules.mandates.Particulars;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.vault.NumberVault;
import io.sluice.testing.Rig;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import reactor.netty.http.server.HttpServerResponse;

/** The REST client against servers on loopback that misbehave. */
class RestClientTest {
    private static final RestSigning SIGNING = new RestSigning(Secret.random());
    private static final Transfer TRANSFER = new Transfer(
            "REF000000001",
            Transfer.Direction.WITHDRAWAL,
            Rig.hkd("1.00"),
            new Payee("776655441234", "Holder", null),
            LocalDate.of(2027, 3, 1),
            null);
    private static final String PAID = "{\"code\":\"PAID\",\"reference\":\"REF000000001\"}";

    private final AtomicInteger requests = new AtomicInteger();
    private final Set<Object> connections = ConcurrentHashMap.newKeySet();

    /** Is given the answer to fill in, and the request's signature. */
    private volatile BiFunction<HttpServerResponse, String, Mono<Void>> bank = signed(200, PAID);

    private final DisposableServer server = HttpServer.create()
            .host("127.0.0.1")
            .handle((request, response) -> request.receive().then().then(Mono.defer(() -> {
                requests.incrementAndGet();
                connections.add(request.remoteAddress());
                return bank.apply(response, request.requestHeaders().get("Airstar-Signature"));
            })))
            .bindNow();
    private final Line line = Channels.open(List.of(new ChannelConfig(
                    "bank",
                    Map.of(
                            "kind",
                            "airstar",
                            "url",
                            "http://127.0.0.1:" + server.port(),
                            "secret",
                            SIGNING.secret().encoded(),
                            "breaker-pause",
                            "1h"))))
            .lines()
            .get(0);

    @AfterEach
    void stop() {
        line.channel().close();
        server.disposeNow();
    }

    @Test
    void aResetOnAPooledConnectionIsUnknownAndIsNotSentAgain() {
        Rig.eventually(
                this::submit, answer -> answer.result() == BankResult.PAID && requests.get() > connections.size());
        int before = requests.get();
        bank = (response, signature) -> Mono.fromRunnable(() -> response.withConnection(connection -> {
            connection.channel().config().setOption(io.netty.channel.ChannelOption.SO_LINGER, 0);
            connection.channel().close().addListener(closed -> {});
        }));

        assertThat(submit().result()).isEqualTo(BankResult.UNKNOWN);
        assertThat(requests).hasValue(before + 1);
    }

    static Stream<Arguments> answersNotToBelieve() {
        BiFunction<HttpServerResponse, String, Mono<Void>> unsigned =
                (response, signature) -> response.sendString(Mono.just(PAID)).then();
        BiFunction<HttpServerResponse, String, Mono<Void>> replayed =
                (response, signature) -> signed(200, PAID).apply(response, "an earlier one");
        return Stream.of(
                Arguments.of("unsigned", unsigned),
                Arguments.of("signed for another request", replayed),
                Arguments.of("a 503", signed(503, PAID)),
                Arguments.of("a redirect", signed(307, PAID)),
                Arguments.of("oversized", signed(200, PAID + " ".repeat(RestSigning.MAX_BODY_BYTES))),
                Arguments.of("not JSON", signed(200, "<paid/>")),
                Arguments.of("with an unknown code", signed(200, PAID.replace("PAID", "SETTLED"))),
                Arguments.of("with two codes", signed(200, PAID.replace("{", "{\"code\":\"REFUSED\","))),
                Arguments.of("about another reference", signed(200, PAID.replace("1", "2"))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("answersNotToBelieve")
    void anAnswerThatCannotBeBelievedIsUnknown(String what, BiFunction<HttpServerResponse, String, Mono<Void>> answer) {
        assertThat(submit().result()).isEqualTo(BankResult.PAID);
        bank = answer;

        BankAnswer heard = submit();

        assertThat(heard.result()).as(what).isEqualTo(BankResult.UNKNOWN);
        assertThat(heard.sent()).contains("****1234").doesNotContain("77665544");
        assertThat(requests).hasValue(2);
    }

    @Test
    void aRefusedConnectionIsNotSent() {
        server.disposeNow();

        assertThat(submit().result()).isEqualTo(BankResult.NOT_SENT);
    }

    @Test
    void aHangingBankTripsTheBreaker() {
        bank = (response, signature) -> Mono.never();
        var vault = new NumberVault(Secret.random());
        var switchboard = new Switchboard(List.of(new Line(line.channel(), line.gate(), Duration.ofSeconds(2))), vault);
        var call = new MandateCall(new BankAccount(
                new BankAccountId(1),
                1,
                "user",
                "bank",
                vault.seal("776655441234"),
                "Holder",
                null,
                Particulars.NONE,
                Mandate.PENDING,
                false,
                0));

        for (int count = 0; count < 20; count++) {
            assertThat(switchboard.takePermit("bank", false)).isTrue();
        }
        assertThat(line.gate().tripped()).isFalse();
        for (int count = 0; count < 20; count++) {
            switchboard.call(call, System.nanoTime(), command -> {});
        }

        Rig.eventually(switchboard::idle, idle -> idle);
        assertThat(line.gate().tripped()).isTrue();
        assertThat(switchboard.takePermit("bank", true)).isFalse();
        assertThat(requests).hasValueBetween(1, 20);
    }

    private BankAnswer submit() {
        return line.channel().submit(TRANSFER).block(Duration.ofSeconds(20));
    }

    private static BiFunction<HttpServerResponse, String, Mono<Void>> signed(int status, String body) {
        return (response, signature) -> response.status(status)
                .header("Airstar-Signature", SIGNING.answer(signature, status, body.getBytes(UTF_8)))
                .header("Location", "/transfers")
                .sendString(Mono.just(body))
                .then();
    }
}

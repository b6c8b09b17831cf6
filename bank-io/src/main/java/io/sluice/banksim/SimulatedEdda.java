package io.sluice.banksim;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.sluice.bankwire.Messages;
import io.sluice.edda.EddaKind;
import io.sluice.keys.Secret;
import io.sluice.runtime.engine.Loop;
import io.sluice.signedrest.RestSigning;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.netty.http.client.HttpClient;

/** The bank's side of the {@code edda} protocol. It calls back with each report until Sluice has taken it. */
public final class SimulatedEdda extends SimulatedBank {
    private static final int CALLBACKS_AT_ONCE = 16;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

    private final String prefix;
    private final RestSigning signing;
    private final Teller teller;
    private final RestCounter counter;
    private final Listener listener;
    private final HttpClient http = HttpClient.newConnection().disableRetry(true);
    private final Loop callbacks;
    private volatile @Nullable String sluiceUrl;

    /** Port 0 picks a free one. */
    public SimulatedEdda(String name, String prefix, BankBook book, Secret secret, int port) {
        super(name, book);
        this.prefix = prefix;
        signing = new RestSigning(secret);
        teller = new Teller(book, false);
        counter = new RestCounter(EddaKind.DIALECT, signing, teller, target -> Optional.empty());
        listener = counter.listen(port);
        callbacks = new Loop("Calling back from " + name, NEWS_PAUSE, this::callBack);
        http.warmup().block();
        callbacks.start();
    }

    @Override
    public boolean takesCustomersTransfers() {
        return false;
    }

    @Override
    public void callBackAt(String url) {
        sluiceUrl = url;
    }

    @Override
    public void close() throws IOException {
        callbacks.close();
        super.close();
    }

    @Override
    Map<String, String> protocolSettings() {
        return counter.settings(EddaKind.NAME, prefix, listener);
    }

    @Override
    Listener listener() {
        return listener;
    }

    private Mono<Boolean> callBack() {
        String url = sluiceUrl;
        if (url == null) {
            return Mono.just(false);
        }
        return book().readReports(
                        log -> log.unsettledAfter(0).limit(CALLBACKS_AT_ONCE).toList())
                .flatMapIterable(reports -> reports)
                .flatMap(report -> post(url, report)
                        .flatMap(taken -> taken
                                ? book().settle(log -> Stream.of(report)).thenReturn(true)
                                : Mono.delay(PAUSE_AFTER_FAILURE).thenReturn(false)))
                .reduce(Boolean::logicalOr);
    }

    private Mono<Boolean> post(String url, BankReport report) {
        byte[] body = Messages.JSON.writeValueAsBytes(teller.word(report));
        String time = RestSigning.now();
        String nonce = UUID.randomUUID().toString();
        return http.headers(headers -> headers.set(HttpHeaderNames.CONTENT_TYPE, "application/json")
                        .set(EddaKind.NONCE_HEADER, nonce)
                        .set(EddaKind.DIALECT.timeHeader(), time)
                        .set(EddaKind.DIALECT.signatureHeader(), signing.callback(nonce, time, body)))
                .post()
                .uri(url + "/callbacks/" + name())
                .send((request, out) -> out.sendByteArray(Mono.just(body)))
                .response()
                .map(answer -> answer.status().code() / 100 == 2)
                .timeout(PATIENCE)
                .onErrorReturn(false);
    }
}

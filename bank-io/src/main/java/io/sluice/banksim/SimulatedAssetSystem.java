package io.sluice.banksim;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.assetsystem.FundsMessages;
import io.sluice.bankwire.Messages;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Wire;
import io.sluice.signedrest.RestSigning;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServer;
import reactor.netty.http.server.HttpServerRequest;

/** The firm's side of the asset system's protocol, on loopback. On request it loses, delays and repeats steps. */
public final class SimulatedAssetSystem implements AutoCloseable {
    /** Longer than a call lasts, so that a step may be carried out after its repeat, and after the steps that follow it. */
    private static final int LONGEST_DELAY_MILLIS = 10_000;

    private enum Mishap {
        LOSES_STEP,
        LOSES_ANSWER,
        DELAYS,
        REPEATS
    }

    private final FundsBook book;
    private final RestSigning signing;
    private final Listener listener;
    private final Map<String, Integer> answersToLose = new ConcurrentHashMap<>();
    private final Map<String, Set<Step.Kind>> refused = new ConcurrentHashMap<>();
    private volatile int mishapPercent;
    private volatile boolean closed;

    /** Its book and its key are kept in the folder. Port 0 picks a free one. */
    public SimulatedAssetSystem(Path folder, int port) throws IOException {
        signing = new RestSigning(BankKeys.in(folder.resolve("keys")).secret("funds"));
        book = new FundsBook(folder.resolve("funds.jsonl"));
        listener = new Listener(
                HttpServer.create()
                        .handle((request, response) -> RestCounter.serve(
                                FundsMessages.DIALECT, signing, request, response, body -> answer(request, body))),
                port);
    }

    public FundsBook book() {
        return book;
    }

    /** The settings that reach it. */
    public Map<String, String> settings() {
        return Map.of(
                "sluice.funds.url",
                "http://127.0.0.1:" + listener.port(),
                "sluice.funds.secret",
                signing.secret().encoded());
    }

    public Mono<Void> outage(Duration length) {
        return listener.outage(length);
    }

    /** It carries out the account's next steps, and keeps this many answers to itself. */
    public void loseAnswers(String accountId, int count) {
        answersToLose.put(accountId, count);
    }

    /** It refuses these kinds of step on the account, whatever its balance. */
    public void refuse(String accountId, Set<Step.Kind> kinds) {
        refused.put(accountId, kinds);
    }

    /** This share of all steps is lost, loses its answer, is carried out late, or comes again later. */
    public void misbehave(int percent) {
        mishapPercent = percent;
    }

    @Override
    public void close() throws IOException {
        closed = true;
        listener.close();
        book.close();
    }

    private Mono<?> answer(HttpServerRequest request, byte[] body) {
        if (!request.method().equals(HttpMethod.POST) || !request.uri().equals(FundsMessages.DIALECT.transfers())) {
            return Mono.empty();
        }
        List<FundsMessages.@Nullable Answer> answers = new ArrayList<>();
        for (FundsMessages.Order step :
                Messages.JSON.readValue(body, FundsMessages.Request.class).steps()) {
            answer(step).ifPresent(answers::add);
        }
        return book.durable().thenReturn(new FundsMessages.Reply(answers));
    }

    private Optional<FundsMessages.Answer> answer(FundsMessages.Order step) {
        ThreadLocalRandom dice = ThreadLocalRandom.current();
        Mishap mishap =
                dice.nextInt(100) < mishapPercent ? Mishap.values()[dice.nextInt(Mishap.values().length)] : null;
        if (mishap == Mishap.DELAYS || mishap == Mishap.REPEATS) {
            Mono.delay(Duration.ofMillis(dice.nextInt(LONGEST_DELAY_MILLIS)))
                    .filter(tick -> !closed)
                    .subscribe(tick -> take(step));
        }
        if (mishap == Mishap.LOSES_STEP || mishap == Mishap.DELAYS) {
            return Optional.empty();
        }
        FundsMessages.Answer answer = take(step);
        Integer left =
                answersToLose.computeIfPresent(step.accountId(), (account, count) -> count == 0 ? null : count - 1);
        return mishap == Mishap.LOSES_ANSWER || left != null ? Optional.empty() : Optional.of(answer);
    }

    private FundsMessages.Answer take(FundsMessages.Order step) {
        return book.take(
                step,
                refused.getOrDefault(step.accountId(), Set.of()).contains(Wire.parse(Step.Kind.class, step.kind())));
    }
}

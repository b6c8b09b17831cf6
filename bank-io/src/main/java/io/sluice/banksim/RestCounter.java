package io.sluice.banksim;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Verb;
import io.sluice.signedrest.RestDialect;
import io.sluice.signedrest.RestSigning;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.http.server.HttpServer;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;

/** The bank's side of signed REST: it checks each request, routes it to the teller, and signs the answer. */
final class RestCounter {
    private static final Pattern STATEMENT = Pattern.compile("/statements/([0-9-]{10})\\?offset=([0-9]{1,9})");

    private final RestDialect dialect;
    private final RestSigning signing;
    private final Teller teller;
    private final Map<String, Verb> posts;
    private final Pattern transfer;
    private final Function<String, Optional<Mono<?>>> otherGets;

    /** The function answers the targets that only this bank has. */
    RestCounter(
            RestDialect dialect, RestSigning signing, Teller teller, Function<String, Optional<Mono<?>>> otherGets) {
        this.dialect = dialect;
        this.signing = signing;
        this.teller = teller;
        this.otherGets = otherGets;
        posts = Map.of(
                dialect.transfers(),
                Verb.SUBMIT,
                "/declines",
                Verb.DECLINE,
                "/mandates",
                Verb.OPEN_MANDATE,
                "/mandates/close",
                Verb.CLOSE_MANDATE);
        transfer = Pattern.compile(dialect.transfers() + "/([A-Z0-9]+)(/refund)?");
    }

    Listener listen(int port) {
        return new Listener(HttpServer.create().handle(this::handle), port);
    }

    Map<String, String> settings(String kind, String prefix, Listener listener) {
        return Map.of(
                "kind",
                kind,
                "prefix",
                prefix,
                "url",
                "http://127.0.0.1:" + listener.port(),
                "secret",
                signing.secret().encoded());
    }

    private Mono<Void> handle(HttpServerRequest request, HttpServerResponse response) {
        return serve(
                dialect,
                signing,
                request,
                response,
                body -> Mono.<Object>defer(() -> route(request.method().name().equals("POST"), request.uri(), body))
                        .onErrorResume(NoAnswer.class, unreadable -> Mono.just(teller.badRequest(null))));
    }

    /** Checks a request's signature, and signs what the function makes of its body. If that is empty, it hangs up. */
    static Mono<Void> serve(
            RestDialect dialect,
            RestSigning signing,
            HttpServerRequest request,
            HttpServerResponse response,
            Function<byte[], Mono<?>> answering) {
        return RestSigning.body(request.receive()).flatMap(body -> {
            String method = request.method().name();
            String time = request.requestHeaders().get(dialect.timeHeader(), "");
            String signature = signing.request(method, request.uri(), time, body);
            if (!RestSigning.matches(signature, request.requestHeaders().get(dialect.signatureHeader()))
                    || !RestSigning.fresh(time)) {
                return response.status(HttpResponseStatus.UNAUTHORIZED).send();
            }
            return answering
                    .apply(body)
                    .map(Messages.JSON::writeValueAsBytes)
                    .map(answer -> response.header(HttpHeaderNames.CONTENT_TYPE, "application/json")
                            .header(dialect.signatureHeader(), signing.answer(signature, 200, answer))
                            .sendByteArray(Mono.just(answer))
                            .then())
                    // It never completes, or the server would race the closing connection to send an empty answer.
                    .defaultIfEmpty(Mono.<Void>never().doFirst(() -> response.withConnection(RestCounter::hangUp)))
                    .flatMap(sending -> sending);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a hang-up.
    private static void hangUp(Connection connection) {
        connection.channel().close();
    }

    /** Empty if the caller is to hear nothing. */
    private Mono<?> route(boolean post, String target, byte[] body) {
        Verb posted = post ? posts.get(target) : null;
        if (posted != null) {
            return teller.answer(posted, Messages.parse(body));
        }
        Matcher one = transfer.matcher(target);
        if (one.matches() && post == (one.group(2) != null)) {
            return teller.answer(post ? Verb.REFUND : Verb.QUERY, Messages.tree(new Messages.Lookup(one.group(1))));
        }
        Matcher statement = STATEMENT.matcher(target);
        if (!post && statement.matches()) {
            var piece = new Messages.StatementRequest(statement.group(1), Integer.parseInt(statement.group(2)));
            return teller.answer(Verb.STATEMENT, Messages.tree(piece));
        }
        Optional<Mono<?>> other = post ? Optional.empty() : otherGets.apply(target);
        return other.orElseGet(() -> Mono.just(teller.badRequest(null)));
    }
}

package io.sluice.signedrest;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.bank.ChannelRules;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Received;
import io.sluice.bankwire.Verb;
import io.sluice.bankwire.WireChannel;
import io.sluice.channel.ChannelConfig;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

/** Gives each request its method and path. */
public abstract class RestChannel extends WireChannel {
    private static final byte[] NO_BODY = {};

    private final String transfers;
    private final RestClient client;

    protected RestChannel(ChannelConfig config, ChannelRules rules, RestDialect dialect) {
        super(rules);
        transfers = dialect.transfers();
        client = new RestClient(config, dialect);
    }

    @Override
    protected final Mono<Received> call(Verb verb, ObjectNode request) {
        Mono<ObjectNode> answer = switch (verb) {
            case SUBMIT -> post(transfers, request);
            case QUERY -> get(transfer(request));
            case REFUND -> client.call(HttpMethod.POST, transfer(request) + "/refund", NO_BODY);
            case DECLINE -> post("/declines", request);
            case OPEN_MANDATE -> post("/mandates", request);
            case CLOSE_MANDATE -> post("/mandates/close", request);
            case STATEMENT ->
                get("/statements/" + request.path("date").asString() + "?offset=" + request.path("offset"));
        };
        return answer.map(Received::of);
    }

    protected final Mono<ObjectNode> get(String target) {
        return client.call(HttpMethod.GET, target, NO_BODY);
    }

    @Override
    public void close() {
        client.close();
    }

    private Mono<ObjectNode> post(String target, ObjectNode request) {
        return client.call(HttpMethod.POST, target, Messages.JSON.writeValueAsBytes(request));
    }

    private String transfer(ObjectNode request) {
        return transfers + "/" + request.path("reference").asString();
    }
}

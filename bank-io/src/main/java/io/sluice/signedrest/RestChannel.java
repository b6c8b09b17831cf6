package io.sluice.signedrest;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.bank.ChannelRules;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Received;
import io.sluice.bankwire.Verb;
import io.sluice.bankwire.WireChannel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Notice;
import io.sluice.channel.ReportSource;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

/** Gives each request its method and path. */
public abstract class RestChannel extends WireChannel {
    private static final byte[] NO_BODY = {};

    /** One of the bank's lists, which is at the path of its name. */
    private record ReportList(String name, Duration interval, RestChannel channel) implements ReportSource {
        @Override
        public Mono<Reports> fetch(@Nullable String cursor) {
            String after = cursor == null ? "" : "?after=" + URLEncoder.encode(cursor, UTF_8);
            return channel.get("/" + name + after).map(answer -> {
                ReportPage page = Messages.read(answer, ReportPage.class);
                List<Notice> notices = page.reports().stream()
                        .map(report -> Received.of(report).notice())
                        .toList();
                return new Reports(notices, page.cursor(), page.more());
            });
        }
    }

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

    protected final ReportSource reportList(String name, Duration interval) {
        return new ReportList(name, interval, this);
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

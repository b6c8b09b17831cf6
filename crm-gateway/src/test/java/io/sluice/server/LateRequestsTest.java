package io.sluice.server;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import io.sluice.sandbox.Api;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.http.codec.ServerCodecConfigurer;
import org.springframework.http.server.reactive.HttpHandler;
import org.springframework.http.server.reactive.ReactorHttpHandlerAdapter;
import org.springframework.web.server.adapter.WebHttpHandlerBuilder;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;

/** Only a race lets a connection outlive a node's context, so this server is made to. */
class LateRequestsTest {
    @Test
    void aRequestThatComesOnceTheContextHasClosedIsSentElsewhere() {
        var context = new AnnotationConfigApplicationContext(LateRequests.class);
        var refusal = new AtomicReference<Rejection>();
        HttpHandler handler = WebHttpHandlerBuilder.webHandler(exchange -> Mono.empty())
                // Made here, because Spring would otherwise read its defaults from a jar on the event loop.
                .codecConfigurer(ServerCodecConfigurer.create())
                .filter(context.getBean(LateRequests.class))
                .exceptionHandler((exchange, failure) -> Mono.fromRunnable(() -> refusal.set((Rejection) failure)))
                .build();
        var adapter = new ReactorHttpHandlerAdapter(handler);
        DisposableServer server =
                HttpServer.create().host("127.0.0.1").handle(adapter).bindNow();
        try {
            var api = new Api("http://127.0.0.1:" + server.port(), null);
            api.send("GET", "/", null);
            assertThat(refusal).hasNullValue();

            context.close();

            assertThat(api.send("GET", "/", null).headers().toString()).contains("close");
            assertThat(refusal.get().code()).isEqualTo(Rejection.Code.UNAVAILABLE);
        } finally {
            server.disposeNow();
        }
    }
}

package io.sluice.api.cash;

import io.sluice.channel.Callbacks;
import io.sluice.decision.Rejection;
import io.sluice.runtime.node.Inboxes;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.signedrest.RestSigning;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** Where banks call back. Each channel authenticates its own bank, so these requests carry no token. */
@RestController
@Hidden
class CallbacksApi {
    private final Inboxes inboxes;
    private final Map<String, Callbacks> byChannel = new HashMap<>();

    CallbacksApi(Switchboard switchboard, Inboxes inboxes) {
        this.inboxes = inboxes;
        for (Line line : switchboard.lines()) {
            line.channel().callbacks().ifPresent(callbacks -> byChannel.put(line.name(), callbacks));
        }
    }

    @PostMapping("/callbacks/{channel}")
    Mono<ResponseEntity<Void>> receiveCallback(@PathVariable String channel, ServerHttpRequest request) {
        Callbacks callbacks = byChannel.get(channel);
        if (callbacks == null) {
            throw Rejection.notFound("channel that takes callbacks");
        }
        // The signature covers the bytes as they were sent, so no codec may touch them.
        return DataBufferUtils.join(request.getBody(), RestSigning.MAX_BODY_BYTES)
                .map(buffer -> {
                    byte[] body = new byte[buffer.readableByteCount()];
                    DataBufferUtils.release(buffer.read(body));
                    return body;
                })
                .defaultIfEmpty(new byte[0])
                .flatMap(body -> callbacks.receive(
                        name -> Optional.ofNullable(request.getHeaders().getFirst(name)), body, inboxes.of(channel)))
                .thenReturn(ResponseEntity.noContent().build());
    }
}

package io.sluice.http;

import io.sluice.backoffice.matching.Spool;
import io.sluice.decision.Rejection;
import java.nio.file.Path;
import java.util.Objects;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import reactor.core.publisher.Mono;

/** A request whose body is a file. */
public final class Upload {
    private Upload() {}

    /** Whoever gets the file must {@link Spool#use} it. */
    public static Mono<Path> spool(ServerHttpRequest request) {
        Spool.mustFit(request.getHeaders().getContentLength());
        if (Objects.toString(request.getHeaders().getFirst(HttpHeaders.CONTENT_TYPE), "")
                .startsWith("multipart/")) {
            throw Rejection.invalid("file", "must be the body itself, not a form. With curl, use --data-binary @FILE");
        }
        return Spool.of(BoundedBodies.asFile(request));
    }
}

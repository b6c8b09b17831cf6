package io.sluice.http;

import static java.util.Objects.requireNonNull;

import io.sluice.auth.Bearer;
import io.sluice.decision.Rejection;
import java.io.ByteArrayOutputStream;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.core.annotation.Order;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.core.io.buffer.DefaultDataBufferFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Bounds the memory that requests' bodies take together. An ordinary body is always read. A large one needs room in a
 * budget until it is answered, and callers with no token have a budget of their own, so they cannot use up the others'.
 */
@Component
@Order(-70) // After the token and the rate limit, which refuse without reading.
final class BoundedBodies implements WebFilter {
    private static final int MAX_BYTES = 1 << 20;
    private static final int ORDINARY_BYTES = 16 * 1024;

    /** A body is held as bytes, then as text, and then in a row on its way to the database. */
    private static final int COPIES = 4;

    /** Two characters of JSON can become an object of this size. */
    private static final int BYTES_PER_VALUE = 100;

    private static final int MOST_FILES = 16;

    private final long budgetBytes = Runtime.getRuntime().maxMemory() / 8;
    private final AtomicLong withToken = new AtomicLong();
    private final AtomicLong withoutToken = new AtomicLong();
    private final Semaphore files = new Semaphore(MOST_FILES);

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        HttpHeaders headers = exchange.getRequest().getHeaders();
        if (headers.getContentLength() <= 0 && !headers.containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return chain.filter(exchange);
        }
        var request = new Request(
                exchange.getRequest(),
                exchange.getAttributes().containsKey(Bearer.class.getName()) ? withToken : withoutToken);
        return chain.filter(exchange.mutate().request(request).build()).doFinally(signal -> request.release());
    }

    /** A body that goes to disk as it comes, and so may be larger than the others. */
    static Flux<byte[]> asFile(ServerHttpRequest request) {
        return request instanceof Request bounded ? bounded.file() : pieces(request);
    }

    /** Copied, because a slice of one byte keeps a whole buffer of the socket's. */
    private static Flux<byte[]> pieces(ServerHttpRequest request) {
        return request.getBody().map(buffer -> {
            byte[] piece = new byte[buffer.readableByteCount()];
            DataBufferUtils.release(buffer.read(piece));
            return piece;
        });
    }

    private final class Request extends ServerHttpRequestDecorator {
        private final AtomicLong budgetUsed;
        private long reservedBytes;
        private boolean released;
        private @Nullable Rejection refusal;

        Request(ServerHttpRequest request, AtomicLong budgetUsed) {
            super(request);
            this.budgetUsed = budgetUsed;
        }

        @Override
        public Flux<DataBuffer> getBody() {
            return Flux.defer(() -> {
                var body = new ByteArrayOutputStream();
                Flux<byte[]> pieces =
                        makeRoom(getHeaders().getContentLength(), 0) ? pieces(getDelegate()) : Flux.empty();
                return pieces.doOnNext(body::writeBytes)
                        .takeWhile(piece -> makeRoom(body.size(), 0))
                        .then(Mono.fromSupplier(() -> whole(body.toByteArray())));
            });
        }

        Flux<byte[]> file() {
            return Flux.using(
                    () -> {
                        if (!files.tryAcquire()) {
                            throw Rejection.unavailable(MOST_FILES + " files are arriving at this node already.");
                        }
                        return files;
                    },
                    permit -> pieces(getDelegate()),
                    Semaphore::release);
        }

        synchronized void release() {
            released = true;
            budgetUsed.addAndGet(-reservedBytes);
        }

        /** Null if it is empty. */
        private synchronized @Nullable DataBuffer whole(byte[] body) {
            long values = 0;
            for (byte character : body) {
                values += character == '{' || character == '[' || character == ',' ? 1 : 0;
            }
            if (!makeRoom(body.length, values)) {
                throw requireNonNull(refusal);
            }
            return body.length == 0 ? null : DefaultDataBufferFactory.sharedInstance.wrap(body);
        }

        /** Returns whether there is room. A refusal stands, since the rest of the body is then not read. */
        private synchronized boolean makeRoom(long length, long values) {
            // One body always fits in an empty budget.
            long cost = Math.min(length * COPIES + values * BYTES_PER_VALUE, budgetBytes);
            if (length > MAX_BYTES) {
                refusal = new Rejection(Rejection.Code.TOO_LARGE, null, "The body is larger than 1 MiB.");
            } else if (refusal == null && !released && cost > Math.max(ORDINARY_BYTES * COPIES, reservedBytes)) {
                reserve(cost - reservedBytes);
            }
            return refusal == null;
        }

        private void reserve(long more) {
            long before = budgetUsed.getAndUpdate(used -> used + more > budgetBytes ? used : used + more);
            if (before + more > budgetBytes) {
                refusal = Rejection.unavailable("This node is reading too many large requests. Nothing was done.");
            } else {
                reservedBytes += more;
            }
        }
    }
}

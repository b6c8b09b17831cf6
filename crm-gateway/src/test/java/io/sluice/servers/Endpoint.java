package io.sluice.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import io.sluice.sandbox.Api;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;

/** An HTTP server on loopback that remembers what it is sent. */
public final class Endpoint implements AutoCloseable {
    /** A request, and the status that it was given. Header names are in lower case. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Call(String path, Map<String, List<String>> headers, byte[] body, int status) {
        public String text() {
            return new String(body, UTF_8);
        }

        public JsonNode json() {
            return Api.JSON.readTree(body);
        }
    }

    /** In place of a status: the request is left unanswered. */
    public static final int SILENCE = 0;

    /** Chooses the status for a path and a body. */
    public volatile BiFunction<String, String, Integer> status = (path, body) -> 200;

    public volatile String answer = "";

    private final Queue<Call> calls = new ConcurrentLinkedQueue<>();
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    public Endpoint() throws IOException {
        server.createContext("/", exchange -> {
            Map<String, List<String>> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            String path = exchange.getRequestURI().getPath();
            byte[] body = exchange.getRequestBody().readAllBytes();
            int given = status.apply(path, new String(body, UTF_8));
            calls.add(new Call(path, headers, body, given));
            if (given != SILENCE) {
                byte[] bytes = answer.getBytes(UTF_8);
                exchange.getResponseHeaders().set("Location", url() + "/elsewhere");
                exchange.sendResponseHeaders(given, bytes.length == 0 ? -1 : bytes.length);
                exchange.getResponseBody().write(bytes);
                exchange.close();
            }
        });
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public List<Call> calls(String path) {
        return calls.stream().filter(call -> call.path().equals(path)).toList();
    }

    /** Waits until it has answered this many with 200. */
    public List<Call> awaitTaken(String path, int count) {
        return Rig.eventually(
                () -> calls(path).stream().filter(call -> call.status() == 200).toList(),
                taken -> taken.size() >= count);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

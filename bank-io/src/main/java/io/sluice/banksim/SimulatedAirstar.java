package io.sluice.banksim;

import static io.sluice.airstar.AirstarProtocol.JSON;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.sluice.airstar.AirstarKind;
import io.sluice.airstar.AirstarProtocol;
import io.sluice.airstar.AirstarProtocol.Instruction;
import io.sluice.airstar.AirstarProtocol.Status;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Transfer;
import io.sluice.decision.Wire;
import io.sluice.keys.Secret;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.http.server.HttpServer;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;

/** The bank's side of the {@code airstar} protocol. */
public final class SimulatedAirstar implements SimulatedBank {
    private static final Pattern TRANSFER = Pattern.compile("/transfers/([A-Z0-9]+)(/refund)?");
    private static final Pattern REPORTS = Pattern.compile("/reports(?:\\?after=([0-9]{1,9}))?");
    private static final int REPORTS_PER_PAGE = 200;
    private static final long CLOCK_SKEW_SECONDS = 300;

    private final BankBook book;
    private final Secret secret;
    private final Listener listener;
    private final AtomicLong requests = new AtomicLong(System.currentTimeMillis() * 1000);

    /** Port 0 picks a free one. */
    public SimulatedAirstar(BankBook book, Secret secret, int port) {
        this.book = book;
        this.secret = secret;
        this.listener = new Listener(HttpServer.create().handle(this::handle), port);
    }

    @Override
    public ChannelConfig channel() {
        return new ChannelConfig(
                "airstar",
                Map.of(
                        "kind",
                        AirstarKind.NAME,
                        "prefix",
                        "ASBBST",
                        "url",
                        "http://127.0.0.1:" + listener.port(),
                        "secret",
                        secret.encoded(),
                        "deduplicates",
                        Boolean.toString(book.deduplicates())));
    }

    @Override
    public BankBook book() {
        return book;
    }

    @Override
    public Mono<Void> outage(Duration length) {
        return listener.outage(length);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        book.close();
    }

    private Mono<Void> handle(HttpServerRequest request, HttpServerResponse response) {
        return AirstarProtocol.body(request.receive()).flatMap(body -> {
            String method = request.method().name();
            String time = request.requestHeaders().get(AirstarProtocol.TIME, "");
            String signature = AirstarProtocol.signRequest(secret, method, request.uri(), time, body);
            if (!AirstarProtocol.matches(signature, request.requestHeaders().get(AirstarProtocol.SIGNATURE))
                    || !time.matches("[0-9]{1,18}")
                    || Math.abs(Long.parseLong(time) - Instant.now().getEpochSecond()) > CLOCK_SKEW_SECONDS) {
                return response.status(HttpResponseStatus.UNAUTHORIZED).send();
            }
            return route(method, request.uri(), body)
                    .map(JSON::writeValueAsBytes)
                    .map(answer -> response.header(HttpHeaderNames.CONTENT_TYPE, "application/json")
                            .header(
                                    AirstarProtocol.SIGNATURE,
                                    AirstarProtocol.signAnswer(secret, signature, 200, answer))
                            .sendByteArray(Mono.just(answer))
                            .then())
                    .defaultIfEmpty(Mono.fromRunnable(() -> response.withConnection(SimulatedAirstar::hangUp)))
                    .flatMap(sending -> sending);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nothing follows a hang-up.
    private static void hangUp(Connection connection) {
        connection.channel().close();
    }

    /** Empty if the caller is to hear nothing. */
    private Mono<?> route(String method, String target, byte[] body) {
        boolean post = method.equals("POST");
        if (post && target.equals("/transfers")) {
            return submit(body);
        }
        if (post && target.matches("/mandates(/close)?")) {
            return Mono.just(new AirstarProtocol.MandateStatus(target.endsWith("/close") ? "closed" : "open"));
        }
        Matcher transfer = TRANSFER.matcher(target);
        if (transfer.matches() && post == (transfer.group(2) != null)) {
            String reference = transfer.group(1);
            return (post ? book.refund(reference) : book.find(reference))
                    .map(found ->
                            found.map(this::status).orElseGet(() -> bare(AirstarProtocol.Code.NOT_FOUND, reference)));
        }
        Matcher reports = REPORTS.matcher(target);
        if (!post && reports.matches()) {
            int after = reports.group(1) == null ? 0 : Integer.parseInt(reports.group(1));
            return book.reports(after, REPORTS_PER_PAGE)
                    .map(page -> new AirstarProtocol.ReportPage(
                            page.stream().map(this::status).toList(),
                            Integer.toString(after + page.size()),
                            page.size() == REPORTS_PER_PAGE));
        }
        return Mono.just(bare(AirstarProtocol.Code.BAD_REQUEST, null));
    }

    private Mono<Status> submit(byte[] body) {
        Booking.Order order;
        try {
            Instruction asked = JSON.readValue(body, Instruction.class);
            order = new Booking.Order(
                    requireNonNull(asked.reference()),
                    Wire.name(Wire.parse(Transfer.Direction.class, asked.direction())),
                    Money.parse(asked.amount(), Currency.of(asked.ccy())).decimal(),
                    asked.ccy(),
                    requireNonNull(asked.accountNumber()));
        } catch (RuntimeException malformed) {
            return Mono.just(bare(AirstarProtocol.Code.BAD_REQUEST, null));
        }
        return book.submit(order).mapNotNull(reply -> switch (reply.reaction()) {
            case ANSWER -> status(reply.booking());
            case BUSY -> bare(AirstarProtocol.Code.BUSY, order.reference());
            case HANG_UP -> null;
        });
    }

    private Status status(Booking booking) {
        Booking.Order order = booking.order();
        AirstarProtocol.Code code = switch (booking.stage()) {
            case UNSEEN -> AirstarProtocol.Code.NOT_FOUND;
            case PROCESSING -> AirstarProtocol.Code.PROCESSING;
            case PAID -> AirstarProtocol.Code.PAID;
            case REFUSED -> AirstarProtocol.Code.REFUSED;
            case TAKEN -> AirstarProtocol.Code.DEBITED_NOT_PAID;
            case RETURNED ->
                order.direction().equals("deposit") ? AirstarProtocol.Code.REFUNDED : AirstarProtocol.Code.RETURNED;
        };
        return new Status(
                code.name(),
                order.reference(),
                booking.bankReference(),
                requestId(),
                order.amount(),
                order.ccy(),
                order.number(),
                code == AirstarProtocol.Code.REFUSED ? "The bank account does not accept this transfer." : null);
    }

    private Status bare(AirstarProtocol.Code code, @Nullable String reference) {
        return new Status(code.name(), reference, null, requestId(), null, null, null, null);
    }

    private String requestId() {
        return Long.toString(requests.incrementAndGet(), Character.MAX_RADIX);
    }
}

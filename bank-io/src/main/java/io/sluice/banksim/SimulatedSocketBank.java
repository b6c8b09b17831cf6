package io.sluice.banksim;

import io.sluice.bankwire.Verb;
import io.sluice.frames.FrameSocket;
import io.sluice.frames.Letter;
import io.sluice.frames.SocketVerb;
import io.sluice.frames.SocketVerb.Listing;
import io.sluice.sm2.Sm2Tls;
import io.sluice.socket.CmbKind;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;
import reactor.netty.resources.LoopResources;
import reactor.netty.tcp.TcpServer;

/** The bank's side of the SM2 socket, as {@code cmb} or as {@code minsheng}. */
public final class SimulatedSocketBank extends SimulatedBank {
    private static final int REQUESTS_AT_ONCE = 1024;
    private static final int REPORTS_PER_PAGE = 200;

    private final String prefix;
    private final BankKeys.Pair keys;
    private final Sm2Tls tls;
    private final Teller teller;
    private final LoopResources thread;
    private final Listener listener;
    private final AtomicReference<@Nullable FrameSocket> current = new AtomicReference<>();

    /** The name is also the kind of channel. Port 0 picks a free one. */
    SimulatedSocketBank(String name, String prefix, BankBook book, BankKeys.Pair keys, int port) {
        super(name, book);
        this.prefix = prefix;
        this.keys = keys;
        tls = keys.banksSide();
        teller = new Teller(book, true);
        thread = LoopResources.create("bank-" + name, 1, true);
        listener = new Listener(
                TcpServer.create()
                        .runOn(thread)
                        .doOnChannelInit(
                                (observer, channel, remote) -> FrameSocket.secure(channel.pipeline(), tls, false))
                        .doOnConnection(this::serve),
                port);
    }

    @Override
    public void close() throws IOException {
        super.close();
        thread.dispose();
    }

    @Override
    Map<String, String> protocolSettings() {
        return Map.of(
                "kind", name(),
                "prefix", prefix,
                "address", "127.0.0.1:" + listener.port(),
                "key", keys.sluiceKey().toString(),
                "certificate", keys.sluiceCertificate().toString(),
                "bank-certificates", keys.bankCertificate().toString());
    }

    @Override
    Listener listener() {
        return listener;
    }

    /** Whatever goes wrong with a connection, the bank hangs up. */
    private void serve(Connection connection) {
        var socket = new FrameSocket(connection, tls);
        Disposable.Swap pushing = Disposables.swap();
        socket.receive()
                .map(FrameSocket.Delivery::letter)
                .switchOnFirst((first, letters) ->
                        first.hasValue() ? open(socket, pushing).thenMany(letters) : letters)
                .flatMap(
                        letter -> answer(letter)
                                .flatMap(answer -> socket.send(letter.answer(answer)))
                                .onErrorComplete(),
                        REQUESTS_AT_ONCE)
                .onErrorComplete()
                .doFinally(signal -> {
                    pushing.dispose();
                    socket.close();
                })
                .subscribe();
    }

    /** A new session displaces the last. Reports from now on are pushed, and earlier ones are Sluice's to catch up on. */
    private Mono<?> open(FrameSocket socket, Disposable.Swap pushing) {
        Optional.ofNullable(current.getAndSet(socket)).ifPresent(FrameSocket::close);
        return book().readReports(ReportLog::last)
                .doOnNext(last -> pushing.update(
                        push(socket, new AtomicInteger(last)).onErrorComplete().subscribe()));
    }

    private Mono<Void> push(FrameSocket socket, AtomicInteger pushed) {
        return book().readReports(log -> log.after(pushed.get(), REPORTS_PER_PAGE))
                .flatMap(news -> {
                    pushed.addAndGet(news.size());
                    return Flux.fromIterable(news)
                            .flatMap(report -> socket.send(Letter.oneWay(SocketVerb.REPORT, teller.word(report)))
                                    .onErrorComplete())
                            .then(Mono.delay(news.size() < REPORTS_PER_PAGE ? NEWS_PAUSE : Duration.ZERO));
                })
                .repeat()
                .then();
    }

    /** Empty if there is no answer. */
    private Mono<?> answer(Letter letter) {
        for (Verb verb : Verb.values()) {
            if (letter.says(verb)) {
                return teller.answer(verb, letter.body());
            }
        }
        boolean byDay = name().equals(CmbKind.NAME);
        long sequence = letter.body().path("sequence").asLong(0);
        if (letter.says(SocketVerb.HEARTBEAT)) {
            return Mono.just(Map.of());
        }
        if (letter.says(SocketVerb.FETCH)) {
            return book().readReports(log -> log.after(sequence - 1, 1))
                    .map(found -> found.isEmpty() ? teller.badRequest(null) : teller.word(found.get(0)));
        }
        if (letter.says(byDay ? SocketVerb.DAY_RECORDS : SocketVerb.UNACKNOWLEDGED)) {
            long after = letter.body().path("after").asLong(0);
            return book().readReports(log -> listing(
                    log.unsettledAfter(after).limit(REPORTS_PER_PAGE + 1).toList(), byDay));
        }
        if (byDay && letter.says(SocketVerb.SIGN_OFF)) {
            String day = letter.body().path("date").asString("");
            return book().settle(log -> log.unsettledAfter(0)
                    .takeWhile(report -> report.date().toString().compareTo(day) <= 0));
        }
        if (!byDay && letter.says(SocketVerb.ACKNOWLEDGE)) {
            return book().settle(log -> log.after(sequence - 1, 1).stream());
        }
        return letter.id() == null ? Mono.empty() : Mono.just(teller.badRequest(null));
    }

    /** The reports are a page and, if there is one, the report after it. */
    private Listing listing(List<BankReport> reports, boolean byDay) {
        if (reports.isEmpty()) {
            return new Listing(List.of(), false, null);
        }
        LocalDate day = reports.get(0).date();
        List<Long> page = reports.stream()
                .takeWhile(report -> !byDay || report.date().equals(day))
                .limit(REPORTS_PER_PAGE)
                .map(report -> (long) report.sequence())
                .toList();
        boolean more = page.size() < reports.size();
        boolean over = (more ? reports.get(page.size()).date() : book().today()).isAfter(day);
        return new Listing(page, more, byDay && over ? day.toString() : null);
    }
}

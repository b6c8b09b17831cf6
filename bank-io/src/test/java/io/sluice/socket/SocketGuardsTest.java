package io.sluice.socket;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Verb;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.frames.FrameItem;
import io.sluice.frames.FrameSocket;
import io.sluice.frames.Letter;
import io.sluice.frames.SignedFrame;
import io.sluice.frames.SocketVerb;
import io.sluice.lines.Adapters;
import io.sluice.sm2.Sm2Identity;
import io.sluice.sm2.Sm2Tls;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;
import reactor.netty.Connection;
import reactor.netty.DisposableServer;
import reactor.netty.resources.LoopResources;
import reactor.netty.tcp.TcpServer;

/** Sluice's end of the socket against a bank on loopback that the test controls byte by byte. */
class SocketGuardsTest {
    private static final Instant FAR_OFF = Instant.parse("2100-01-01T00:00:00Z");
    private static final Sm2Identity SLUICE = Sm2Identity.generate("sluice", FAR_OFF);
    private static final Sm2Identity BANK = Sm2Identity.generate("bank", FAR_OFF);
    private static final Sm2Identity NEXT = Sm2Identity.generate("bank", FAR_OFF);
    private static final Sm2Identity STRANGER = Sm2Identity.generate("bank", FAR_OFF);
    private static final Transfer TRANSFER = new Transfer(
            "REF000000001",
            Transfer.Direction.WITHDRAWAL,
            Rig.hkd("1.00"),
            new Payee("776655441234", "Holder", null),
            LocalDate.of(2027, 3, 1),
            null);

    @TempDir
    Path folder;

    private final Sm2Identity expired =
            Sm2Identity.generate("bank", Instant.now().minusSeconds(60));
    private final List<Connection> connections = new CopyOnWriteArrayList<>();
    private final List<Letter> heard = new CopyOnWriteArrayList<>();
    private final List<Notice> stored = new CopyOnWriteArrayList<>();
    private final LoopResources thread = LoopResources.create("scripted-bank", 1, true);
    private volatile Sm2Tls tls = new Sm2Tls(BANK, List.of(SLUICE.certificate()));
    private volatile Mono<Void> commit = Mono.empty();
    private volatile boolean silent;

    private final DisposableServer bank = TcpServer.create()
            .host("127.0.0.1")
            .runOn(thread)
            .doOnChannelInit((observer, channel, remote) -> FrameSocket.secure(channel.pipeline(), tls, false))
            .doOnConnection(this::serve)
            .bindNow();
    private Channel channel;
    private Disposable held = Disposables.disposed();

    @BeforeEach
    void openChannel() throws IOException {
        SLUICE.write(folder.resolve("sluice.key"), folder.resolve("sluice.crt"));
        trust(BANK, expired);
        channel = Adapters.open(new ChannelConfig(
                "minsheng",
                Map.of(
                        "kind",
                        "minsheng",
                        "address",
                        "127.0.0.1:" + bank.port(),
                        "key",
                        folder.resolve("sluice.key").toString(),
                        "certificate",
                        folder.resolve("sluice.crt").toString(),
                        "bank-certificates",
                        folder.resolve("bank.pem").toString(),
                        "timeout",
                        "2s",
                        "heartbeat",
                        "100ms",
                        "reconnect-pause",
                        "50ms")));
    }

    @AfterEach
    void stop() {
        held.dispose();
        channel.close();
        bank.disposeNow();
        thread.dispose();
    }

    @Test
    void speaksOnlyTheShangMiSuite() {
        var session = connect()
                .channel()
                .pipeline()
                .get(io.netty.handler.ssl.SslHandler.class)
                .engine()
                .getSession();

        assertThat(session.getProtocol() + " " + session.getCipherSuite()).isEqualTo("TLSv1.3 TLS_SM4_GCM_SM3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a stranger", "an expired certificate", "a bank that does not know ours"})
    void nothingIsSaidTo(String whom) {
        tls = switch (whom) {
            case "a stranger" -> new Sm2Tls(STRANGER, List.of(SLUICE.certificate()));
            case "an expired certificate" -> new Sm2Tls(expired, List.of(SLUICE.certificate()));
            default -> new Sm2Tls(BANK, List.of(STRANGER.certificate()));
        };
        hold();

        Rig.eventually(connections::size, attempts -> attempts >= 3);

        assertThat(channel.connected()).isFalse();
        assertThat(channel.submit(TRANSFER).block().result()).isEqualTo(BankResult.NOT_SENT);
        assertThat(heard).isEmpty();
    }

    @Test
    void eitherOfTwoCertificatesPassesAndARotationNeedsNoRestart() throws IOException {
        trust(BANK, NEXT);
        Connection first = connect();

        tls = new Sm2Tls(NEXT, List.of(SLUICE.certificate()));
        first.dispose();
        write(nextConnection(first), deposit(NEXT));

        Rig.eventually(stored::size, count -> count == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"signed by a stranger", "changed", "garbled", "oversized"})
    void aBadFrameEndsTheConnectionAndIsNotStored(String fault) {
        Connection first = connect();
        byte[] frame = deposit(fault.equals("signed by a stranger") ? STRANGER : BANK);
        switch (fault) {
            case "changed" -> frame[new String(frame, StandardCharsets.ISO_8859_1).indexOf("100.00")] = '9';
            case "garbled" -> Arrays.fill(frame, Integer.BYTES, 20, (byte) 0xFF);
            case "oversized" -> ByteBuffer.wrap(frame).putInt(SignedFrame.MAX_BYTES + 1);
            default -> {}
        }

        write(first, frame);
        Connection second = nextConnection(first);

        assertThat(stored).isEmpty();
        write(second, deposit(BANK));
        Rig.eventually(stored::size, count -> count == 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"sequence\":7,\"amount\":\"9.00\"", "\"sequence\":\"x\""})
    void aSignedReportThatCannotBeReadIsKeptForAPersonAndHoldsUpNoOther(String fault) {
        Connection connection = connect();
        FrameItem good = depositReport();
        var bad = new FrameItem(good.text().replace("\"sequence\":1", fault), good.hidden());

        write(connection, SignedFrame.sign(List.of(bad, good), BANK).bytes());

        Rig.eventually(stored::size, count -> count == 2);
        assertThat(stored).hasExactlyElementsOfTypes(Notice.Status.class, Notice.Initiated.class);
        assertThat(((Notice.Status) stored.get(0)).answer().received())
                .contains(fault)
                .doesNotContain("776655441234");
        assertThat(connections).last().isSameAs(connection);
    }

    @Test
    void aReportIsAcknowledgedOnlyOnceItIsCommitted() {
        Sinks.Empty<Void> committed = Sinks.empty();
        commit = committed.asMono();
        write(connect(), deposit(BANK));
        Rig.eventually(stored::size, count -> count == 1);
        long beats = count(SocketVerb.HEARTBEAT);

        Rig.eventually(() -> count(SocketVerb.HEARTBEAT), later -> later >= beats + 2);
        assertThat(count(SocketVerb.ACKNOWLEDGE)).isZero();

        committed.emitEmpty(Sinks.EmitFailureHandler.FAIL_FAST);
        Rig.eventually(() -> count(SocketVerb.ACKNOWLEDGE), count -> count == 1);
    }

    @Test
    void heartbeatsFindAHalfOpenConnectionAndWhatWasInFlightIsUnknown() {
        Connection first = connect();
        silent = true;

        BankAnswer answer = channel.submit(TRANSFER).block(Duration.ofSeconds(20));
        silent = false;
        nextConnection(first);

        assertThat(answer.result()).isEqualTo(BankResult.UNKNOWN);
        assertThat(count(Verb.SUBMIT)).isOne();
    }

    @Test
    void lettingGoOfTheLinkClosesTheSocket() {
        Connection first = connect();

        held.dispose();

        assertThat(channel.connected()).isFalse();
        Rig.eventually(() -> first.channel().isActive(), active -> !active);
    }

    private void serve(Connection connection) {
        var socket = new FrameSocket(connection, tls);
        connections.add(connection);
        socket.receive()
                .map(FrameSocket.Delivery::letter)
                .doOnNext(heard::add)
                .filter(letter -> letter.id() != null && !silent)
                .flatMap(letter -> socket.send(letter.answer(new SocketVerb.Listing(List.of(), false, null)))
                        .onErrorComplete())
                .onErrorComplete()
                .doFinally(signal -> socket.close())
                .subscribe();
    }

    private void hold() {
        held = channel.link()
                .orElseThrow()
                .hold(notice -> Mono.fromRunnable(() -> stored.add(notice)).then(commit), new TestClock())
                .subscribe();
    }

    private Connection connect() {
        hold();
        Rig.eventually(channel::connected, connected -> connected);
        return connections.get(connections.size() - 1);
    }

    private Connection nextConnection(Connection earlier) {
        return Rig.eventually(
                () -> connections.get(connections.size() - 1),
                latest -> !latest.equals(earlier) && channel.connected());
    }

    private long count(Enum<?> verb) {
        return heard.stream().filter(letter -> letter.says(verb)).count();
    }

    private void trust(Sm2Identity... identities) throws IOException {
        var pem = new StringBuilder();
        for (Sm2Identity identity : identities) {
            Path own = Files.createTempDirectory(folder, "bank");
            identity.write(own.resolve("key"), own.resolve("crt"));
            pem.append(Files.readString(own.resolve("crt")));
        }
        Files.writeString(folder.resolve("bank.pem"), pem);
    }

    private static byte[] deposit(Sm2Identity signer) {
        return SignedFrame.sign(List.of(depositReport()), signer).bytes();
    }

    private static FrameItem depositReport() {
        var report = Messages.tree(
                        new Messages.Initiation("B1", "100.00", "HKD", "776655441234", "Holder", "trade", "HK"))
                .put("kind", "deposit")
                .put("sequence", 1);
        return Letter.oneWay(SocketVerb.REPORT, report).item();
    }

    private static void write(Connection connection, byte[] frame) {
        connection.channel().writeAndFlush(Unpooled.wrappedBuffer(frame)).syncUninterruptibly();
    }
}
